// How soon dropped messages give a verdict, what that costs a drag, and the memory for a large file.
import { chromium, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSiteFolder, serveFiles } from '../../src/cli/static-server.ts';
import { findBrowser } from '../browser/support/find-browser.ts';
import { DIST_DIR } from '../browser/support/settings.ts';
import { thisComputer } from '../browser/support/this-computer.ts';
import { TOOLS } from './drag.ts';
import { orderOf } from './orders.ts';

const MESSAGES = 1000;
const REPEATS = 7;
const LARGE_FILE_BYTES = 200e6;
const MEMORY_POLL_MS = 100;

const WATCH = `
  window.verdictMs = new Promise((resolve) => addEventListener('drop', ({ timeStamp }) => {
    const look = () => document.querySelector('.verdict')?.textContent.includes('estimates')
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(look);
    look();
  }, true)), 0`;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const folder = mkdtempSync(join(tmpdir(), 'wirerate-perf-'));
const site = await serveFiles(readSiteFolder(DIST_DIR));
const browser = await chromium.launch({ executablePath: findBrowser(thisComputer()) });

/** With an empty cache, so that the time includes fetching and compiling the module. */
async function frontPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await page.evaluate(WATCH);
  return page;
}

async function msToVerdict(page: Page, path: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  return page.evaluate<number>('verdictMs');
}

/** The tab's process, which holds its workers too. */
async function tabBytes(): Promise<() => number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.flatMap(({ type, id }) => (type === 'renderer' ? id : []));
  const sizes = () => execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return () => 1024 * Math.max(...sizes().trim().split(/\s+/).map(Number));
}

const lines = (from: number) =>
  Array.from({ length: MESSAGES }, (_, number) => `${orderOf(from + number, 7)}\n`).join('');

async function small() {
  const path = join(folder, 'orders.jsonl');
  writeFileSync(path, lines(0));
  console.log(`${MESSAGES} messages of ${Math.round(statSync(path).size / MESSAGES)} bytes`);
  const times = [];
  for (let repeat = 1; repeat <= REPEATS; repeat++) {
    const page = await frontPage();
    times.push(Math.round(await msToVerdict(page, path)));
    if (repeat === REPEATS) {
      await page.evaluate(TOOLS);
      const steps = await page.evaluate<{ frameMs: number }[]>(`drag('Bandwidth', 150, true)`);
      const long = await page.evaluate<number[]>('longTasksMs');
      const frame = median(steps.map(({ frameMs }) => frameMs)).toFixed(1);
      console.log(
        `  a step of the slider meanwhile: ${frame} ms, ${long.length} tasks over 50 ms, the longest ${Math.max(0, ...long)} ms`,
      );
    }
    await page.close();
  }
  console.log(`  from the drop to the verdict: median ${median(times)} ms, of ${times.join(', ')}`);
}

async function large() {
  const path = join(folder, 'large.jsonl');
  for (let from = 0; from === 0 || statSync(path).size < LARGE_FILE_BYTES; from += MESSAGES)
    appendFileSync(path, lines(from));
  const page = await frontPage();
  const bytesNow = await tabBytes();
  const sizes = [bytesNow()];
  const poll = setInterval(() => sizes.push(bytesNow()), MEMORY_POLL_MS);
  try {
    const seconds = (await msToVerdict(page, path)) / 1000;
    await page.getByText('Adding the slowest').waitFor({ timeout: 0 });
    const [before, peak] = [sizes[0], Math.max(...sizes)].map((bytes) => Math.round(bytes / 1e6));
    console.log(
      `${LARGE_FILE_BYTES / 1e6} MB of them: a verdict in ${seconds.toFixed(1)} s. Until every batch size is there, the tab peaks at ${peak} MB, from ${before} MB`,
    );
  } finally {
    clearInterval(poll);
  }
}

try {
  await small();
  await large();
} finally {
  await browser.close();
  await site.close();
  rmSync(folder, { recursive: true });
}
