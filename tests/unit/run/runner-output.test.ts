import { expect, test } from 'vitest';
import { readCommittedRuns, readRunFile } from '../../../src/build/run-files.ts';
import { siteData } from '../../../src/build/site.ts';
import { codecsIn, costRows } from '../../../src/ranking/contenders.ts';
import type { Run } from '../../../src/run/schema.ts';
import { slice } from '../../../src/run/slice.ts';
import { DEFAULT_SETTINGS } from '../../../src/state/settings.ts';

const committed = readCommittedRuns('data/runs');
const defaultId = siteData(committed).index.defaultRun.id;

const BATCHES = [
  ...['1', '4', '16', '64', '256', 'all'],
  ...['4-apart', '16-apart', '64-apart', '256-apart', 'all-apart'],
];

const CODECS = 'none zlib zstd-1 zstd zstd-9 zstd-19 brotli-5 brotli-11 lz4 snappy'.split(' ');
const SLOWEST_CODECS = ['zstd-19', 'brotli-11'];

function expectNoEstimateAndNoSilentGap(run: Run) {
  for (const dataset of run.datasets) {
    const isLone = dataset.id === 'mesh';
    const isReal = ['quakes', 'flights'].includes(dataset.id);
    for (const batch of isLone ? ['1', 'all'] : BATCHES) {
      const figures = slice(dataset, batch);
      const codecs = codecsIn(run, figures.rows);
      const dictionary = batch === '1' && !isLone ? ['zstd-dict'] : [];
      const expected = CODECS.filter((id) => isReal || !SLOWEST_CODECS.includes(id));
      expect(codecs).toEqual([...expected, ...dictionary]);

      const workload = { ...DEFAULT_SETTINGS, mode: 'roundtrip' as const, codecs, batch };
      const { contenders, leftOut } = costRows(run, figures, workload);
      for (const { costs } of contenders) {
        expect(costs.map(({ cpuEstimated }) => cpuEstimated)).toEqual(codecs.map(() => false));
      }
      const accounted = new Set([...contenders, ...leftOut].map(({ entry }) => entry.name));
      expect(accounted).toEqual(new Set(run.entries.map(({ name }) => name)));
    }
  }
}

test('the default run is a full run of the runner, with nothing estimated', () => {
  const { run } = committed.find(({ id }) => id === defaultId);
  expect(run).toMatchObject({
    harness: { name: 'wirerate' },
    machine: { profile: 'release' },
    coverage: 'full',
  });
  expect(run.datasets).toHaveLength(7);
  expectNoEstimateAndNoSilentGap(run);
});

// .ci/run makes this file, since the site's tests need no Rust.
const freshPath = process.env.WIRERATE_RUNNER_OUTPUT;

test.skipIf(!freshPath)('a fresh quick run opens, and does not become the default', () => {
  const fresh = readRunFile(freshPath);
  expectNoEstimateAndNoSilentGap(fresh.run);
  expect(siteData([...committed, fresh]).index.defaultRun.id).toBe(defaultId);
});
