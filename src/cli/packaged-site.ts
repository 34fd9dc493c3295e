// The site that the package ships, with more runs.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunFile } from '../build/run-files.ts';
import { buildSite, readCommittedRuns } from '../build/site.ts';
import { distinctRuns } from './added-runs.ts';
import { readSiteFolder, type SiteFiles } from './static-server.ts';

// The same from src/cli/ and from the bundle in command/dist/.
const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function siteWith(added: readonly RunFile[]): { files: SiteFiles; runCount: number } {
  const runs = distinctRuns([...readCommittedRuns(join(PACKAGE_ROOT, 'data/runs')), ...added]);
  const app = readSiteFolder(join(PACKAGE_ROOT, 'command/dist/app'));
  const built = buildSite(runs, String(app.get('index.html')));
  return { files: new Map([...app, ...built]), runCount: runs.length };
}
