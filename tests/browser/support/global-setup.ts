import type { FullConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './find-browser.ts';
import { serveFolder } from './server.ts';
import { DIST_DIR, PORT } from './settings.ts';
import { thisComputer } from './this-computer.ts';

/** Finds a browser and serves the built site. Playwright calls the result when it is done. */
export default async function globalSetup({ projects }: FullConfig): Promise<() => Promise<void>> {
  if (!existsSync(join(DIST_DIR, 'index.html'))) {
    throw new Error(`${DIST_DIR} holds no built site. "npm run test:browser" builds it first.`);
  }
  if (projects.some(({ use }) => use.browserName !== 'firefox')) {
    process.env.CHROME_PATH = findBrowser(thisComputer());
  }
  const site = await serveFolder(DIST_DIR, { port: PORT });
  process.env.WIRERATE_TEST_URL = site.url;
  return site.close;
}
