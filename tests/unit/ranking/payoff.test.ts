import { expect, test } from 'vitest';
import { bandwidthInside } from '../../../src/ranking/bandwidth-ranges.ts';
import { compressionPayoff, compressionRanges } from '../../../src/ranking/payoff.ts';
import { costedIn, demoRun } from '../support/runs.ts';

const contenderOf = (figures: Record<string, number>, changes = {}) =>
  costedIn(demoRun({ a: { serialize: 1000, size: 1000, ...figures } }), 'demo', changes)
    .contenders[0];

test('compression stops paying where plain messages fill the link at its CPU limit', () => {
  // 4 µs a message on 2 cores is 500,000 a second, and 1,000 bytes each makes 4 Gbit/s.
  expect(compressionPayoff(contenderOf({ zstd: 500, zstd_time: 3000 }), 2)).toEqual({
    kind: 'stops',
    bitsPerSecond: 4e9,
    estimated: false,
  });
});

test('only the ends that rest on an assumed speed are estimates', () => {
  const ranges = compressionRanges(contenderOf({ zlib: 400, zstd: 500, zstd_time: 3000 }), 1);
  expect(ranges.map((r) => [r.cost.codec, r.fromEstimated, r.toEstimated])).toEqual([
    ['zlib', false, true],
    ['zstd', true, false],
    ['none', false, false],
  ]);
  expect(compressionPayoff(contenderOf({ zlib: 400 }), 1)).toMatchObject({ estimated: true });
});

test.each([
  ['never', { zstd: 1000 }, {}],
  ['only-uncompressed', {}, {}],
  ['only-compressed', { zstd: 500 }, { codecs: ['zstd'] }],
])('without a crossover: %s', (kind, figures, changes) => {
  expect(compressionPayoff(contenderOf(figures, changes), 1)).toEqual({ kind });
});

test.each([
  [1e6, 1e8, 1e7],
  [0, 1e8, 5e7],
  [1e8, Infinity, 2e8],
  [0, 9e3, undefined],
  [5e11, Infinity, undefined],
])('a bandwidth inside %d to %d is %s', (from, to, expected) => {
  const [range] = compressionRanges(contenderOf({}), 1);
  expect(bandwidthInside({ ...range, from, to })).toBe(expected);
});
