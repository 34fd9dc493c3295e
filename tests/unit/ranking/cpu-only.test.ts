import { expect, test } from 'vitest';
import { cpuRowsOf } from '../../../src/ranking/cpu-only.ts';
import { slice } from '../../../src/run/slice.ts';
import { demoRun } from '../support/runs.ts';

const run = demoRun({
  a: { serialize: 100, deserialize: 900 },
  b: { serialize: 200, deserialize: 300 },
  c: { serialize: 102 },
});
const ranked = (mode) =>
  cpuRowsOf(run, slice(run.datasets[0], 'all'), mode).map(({ name, rank, ns, tied }) => [
    name,
    rank,
    ns?.value,
    tied,
  ]);

test('without sizes, the least CPU time wins, and near times tie', () => {
  expect(ranked('send')).toEqual([
    ['a', 1, 100, true],
    ['c', 2, 102, true],
    ['b', 3, 200, false],
  ]);
});

test('a round trip adds both times, and a crate that lacks one has no rank', () => {
  expect(ranked('roundtrip')).toEqual([
    ['b', 1, 500, false],
    ['a', 2, 1000, false],
    ['c', undefined, undefined, false],
  ]);
});

test('a wide interval makes no tie of a row that clearly lost', () => {
  const harness = { name: 'own', intervals: { sampling: 'interleaved', method: 'invented' } };
  const rows = Object.entries({ a: [100, 1], b: [130, 1], c: [140, 50] }).map(
    ([entry, [value, margin]]) => ({
      entry,
      figures: [
        { measurement: 'serialize', unit: 'ns', value, low: value - margin, high: value + margin },
      ],
    }),
  );
  const tied = cpuRowsOf({ ...run, harness }, { rows }, 'send').map((row) => row.tied);
  expect(tied).toEqual([false, false, false]);
});
