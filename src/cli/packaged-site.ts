// The site that the package ships, with the runs that a command line adds.
import { statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readCommittedRuns, readRunFile, visiblePaths, type RunFile } from '../build/run-files.ts';
import { buildSite } from '../build/site.ts';
import { readSnippets } from '../build/snippet-files.ts';
import { shellWord } from '../readers/message-file.ts';
import { UPSTREAM_HARNESS } from '../readers/upstream-run.ts';
import { groupBy } from '../run/group-by.ts';
import { BadFileError } from '../run/problems.ts';
import { CommandError, printable } from './errors.ts';
import { readSiteFolder, type SiteFiles } from './static-server.ts';

// The same from src/cli/ and from the bundle in command/dist/.
const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const RUNNER_FOLDER = join(PACKAGE_ROOT, 'runner');

export const RUNS_FOLDER = join(PACKAGE_ROOT, 'data/runs');

const isJson = (path: string): boolean => extname(path).toLowerCase() === '.json';

function readOrSkip(path: string, pattern?: string): RunFile[] {
  try {
    return [readRunFile(path, { pattern })];
  } catch (error) {
    if (!(error instanceof BadFileError)) throw error;
    console.warn(`Skipped: ${error.message.replaceAll('\n', '\n  ')}`);
    return [];
  }
}

function runsInFolder(folder: string, pattern?: string): RunFile[] {
  const namesakes = groupBy(visiblePaths(folder), (path) => parse(path).name);
  const runs = [...namesakes.values()].flatMap((paths) => {
    // A JSON has the versions and the machine, which its log lacks.
    const fromJson = paths.filter(isJson).flatMap((path) => readOrSkip(path, pattern));
    if (fromJson.length > 0) return fromJson;
    return paths.filter((path) => !isJson(path)).flatMap((path) => readOrSkip(path, pattern));
  });
  if (runs.length === 0) throw new CommandError(`The folder ${folder} holds no usable results.`);
  return runs;
}

export function printNotices({ path, run, notices, naming }: RunFile): void {
  const [first] = naming?.examples ?? [];
  if (naming && first && run.harness.name !== UPSTREAM_HARNESS)
    console.warn(
      printable(
        `${path}: "${first.name}" is read as the crate ${first.entry} on the data set ${first.dataset}. To correct that, change --names ${shellWord(naming.pattern)}`,
      ),
    );
  for (const notice of notices) console.warn(`${path}: ${notice}`);
}

/** An unusable file fails if it is named, and is skipped with a warning if its folder is. */
export function readAddedRuns(paths: readonly string[], pattern?: string): RunFile[] {
  const runs = paths.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? runsInFolder(path, pattern)
      : [readRunFile(path, { pattern })],
  );
  runs.forEach(printNotices);
  return runs;
}

const runsWith = (added: readonly RunFile[]): RunFile[] => [
  ...readCommittedRuns(RUNS_FOLDER),
  ...added,
];

export function siteWith(
  added: readonly RunFile[],
  siteUrl?: string,
): { files: SiteFiles; runCount: number } {
  const runs = runsWith(added);
  const app = readSiteFolder(join(PACKAGE_ROOT, 'command/dist/app'));
  const built = buildSite(runs, String(app.get('index.html')), {
    snippets: readSnippets(RUNNER_FOLDER),
    siteUrl,
  });
  return { files: new Map([...app, ...built]), runCount: new Set(runs.map(({ id }) => id)).size };
}
