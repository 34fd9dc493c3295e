// Whether the page keeps memory that it no longer needs.
import type { Browser, CDPSession } from '@playwright/test';
import { openCalculator } from './drag.ts';

/** What V8 keeps about the code that it runs, and the browser's own objects, are not the page's. */
const NOT_THE_PAGES = new Set(['code', 'hidden', 'object shape', 'native', 'synthetic']);

async function objectBytes(devtools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!NOT_THE_PAGES.has(types[type][nodes[at + type]])) bytes += nodes[at + size];
  }
  return bytes;
}

/** After each round. The first loads every view. */
export async function heapAfterRounds(browser: Browser, url: string, rounds: number) {
  const page = await openCalculator(browser, url);
  const devtools = await page.context().newCDPSession(page);
  const heaps = [];
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(`drag('Bandwidth', 2000, false).then(() => changeViews(100))`);
    await page.waitForTimeout(1000);
    // A snapshot collects the garbage first.
    const objects = await objectBytes(devtools);
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    heaps.push({ objectBytes: objects, wholeBytes: usedSize, nodes, listeners: jsEventListeners });
  }
  await page.close();
  return heaps;
}
