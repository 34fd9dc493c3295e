// Benchmarks the built site, served gzipped on localhost. Name parts to run only those.
import { chromium } from '@playwright/test';
import { readCommittedRuns } from '../../src/build/run-files.ts';
import { siteData } from '../../src/build/site.ts';
import { readSiteFolder, serveFiles } from '../../src/cli/static-server.ts';
import { writeRun } from '../../src/run/write-run.ts';
import { pathOfScenario, SCENARIOS } from '../../src/state/scenarios.ts';
import { findBrowser } from '../browser/support/find-browser.ts';
import { DIST_DIR } from '../browser/support/settings.ts';
import { thisComputer } from '../browser/support/this-computer.ts';
import { crowded } from './crowded-run.ts';
import { timeDrag } from './drag.ts';
import { heapAfterRounds } from './heap.ts';
import { BARE_TABLE, timeLoad } from './load.ts';

const LOAD_REPEATS = 15;
const HEAP_ROUNDS = 4;
const VIEWPORTS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const runs = readCommittedRuns('data/runs');
const defaultId = siteData(runs).index.defaultRun.id;
const site = await serveFiles(new Map([...readSiteFolder(DIST_DIR), ['bare.html', BARE_TABLE]]));
const browser = await chromium.launch({ executablePath: findBrowser(thisComputer()) });

async function load() {
  const link = 'dataset=log&bw=100mbit&cores=1&mode=receive';
  const folder = process.env.WIRERATE_PERF_BASE;
  const base = folder && (await serveFiles(readSiteFolder(folder)));
  const pages = {
    'bare table': `${site.url}bare.html`,
    'front page': site.url,
    'shared link': `${site.url}?run=${defaultId}&${link}`,
    'link to an older run': `${site.url}?run=2025-06-26&dataset=log&bw=100mbit&cores=1`,
    ...Object.fromEntries(
      SCENARIOS.slice(1).map((it) => [it.label, site.url + pathOfScenario(it)]),
    ),
    // Ratios move with the host, so another build is timed in turn with this one.
    ...(base && {
      'front page of the base': base.url,
      'shared link of the base': `${base.url}?${link}`,
    }),
  };
  for (const viewport of VIEWPORTS) {
    const samples = Object.values(pages).map(() => []);
    for (let repeat = 0; repeat < LOAD_REPEATS; repeat++) {
      for (const [index, url] of Object.values(pages).entries()) {
        samples[index].push(await timeLoad(browser, url, viewport));
      }
    }
    const shownMs = samples.map((loads) => median(loads.map((load) => load.shownMs)));
    console.log(`Ranking visible, throttled, at ${viewport.width} px (median of ${LOAD_REPEATS})`);
    Object.keys(pages).forEach((name, index) => {
      const shift = median(samples[index].map((load) => load.shift)).toFixed(3);
      const times = (shownMs[index] / shownMs[0]).toFixed(2);
      console.log(
        `  ${name}: ${shownMs[index].toFixed(0)} ms, ${times} times the bare table, layout shift ${shift}`,
      );
    });
  }
  if (base) await base.close();
}

async function drag() {
  const file = writeRun(crowded(runs.find(({ id }) => id === defaultId).run, 400));
  console.log('A step of a slider, unthrottled (median of 150)');
  for (const [name, opened] of [['default run'], ['400 entries', file]]) {
    for (const slider of ['Bandwidth', 'CPU cores']) {
      const { steps, longTasksMs } = await timeDrag(browser, site.url, slider, opened);
      const [script, frame] = ['scriptMs', 'frameMs'].map((key) =>
        median(steps.map((step) => step[key])).toFixed(1),
      );
      console.log(
        `  ${name}, ${slider}: script ${script} ms, whole frame ${frame} ms, ${longTasksMs.length} tasks over 50 ms`,
      );
    }
  }
}

async function heap() {
  const heaps = await heapAfterRounds(browser, site.url, HEAP_ROUNDS);
  console.log('Heap after each round of 2,000 steps and 100 view changes');
  for (const { objectBytes, wholeBytes, nodes, listeners } of heaps) {
    const [objects, whole] = [objectBytes, wholeBytes].map((bytes) => (bytes / 1e6).toFixed(3));
    console.log(
      `  objects ${objects} MB, with compiled code ${whole} MB, ${nodes} nodes, ${listeners} listeners`,
    );
  }
}

const parts = new Map(Object.entries({ load, drag, heap }));
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : parts.keys()) {
    if (!parts.has(name))
      throw new Error(`Unknown part "${name}". Choose from load, drag and heap.`);
    await parts.get(name)();
  }
} finally {
  await browser.close();
  await site.close();
}
