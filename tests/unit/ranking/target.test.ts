import { expect, test } from 'vitest';
import { needFor } from '../../../src/ranking/rates.ts';
import { formatAdvantage } from '../../../src/text/format.ts';

const cost = (codec, linkBytes, ns) => ({
  codec,
  linkBytes,
  cpuNs: { value: ns, low: ns * 0.9, high: ns * 1.1 },
});
// With 1 MB/s and a core: 10,000/s plain, by bandwidth; 20,000/s with zstd, by CPU.
const contender = { costs: [cost('zstd', 25, 50_000), cost('none', 100, 1000)] };
const budget = { bytesPerSecond: 1e6, cores: 1 };

test.each([
  [5000, 'none', 4e6, 0.005, true, false],
  [10_000, 'none', 8e6, 0.01, true, false],
  [15_000, 'zstd', 3e6, 0.75, true, false],
  [19_000, 'zstd', 3.8e6, 0.95, true, true],
  [21_000, 'zstd', 4.2e6, 1.05, false, true],
  [50_000, 'zstd', 1e7, 2.5, false, false],
  [2e6, 'zstd', 4e8, 100, false, false],
])('a target of %d/s uses %s', (target, codec, bitsPerSecond, cores, fits, isClose) => {
  expect(needFor(contender, target, budget)).toMatchObject({
    cost: { codec },
    bitsPerSecond,
    cores,
    fits,
    isClose,
  });
});

test('a ratio reads as times better or worse', () => {
  expect([2, 0.25, 1.001, 0.999].map(formatAdvantage)).toEqual([
    '2.00× better',
    '4.00× worse',
    'same',
    'same',
  ]);
});
