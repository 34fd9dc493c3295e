// Every expected figure here is worked out from the formulas on the Method page.
import { expect, test } from 'vitest';
import { rankingFields } from '../../../src/ranking/ranking-export.ts';
import { rankingOf } from '../../../src/ranking/ranking.ts';
import { slice } from '../../../src/run/slice.ts';
import { readLink } from '../../../src/state/link.ts';
import { demoRun } from '../support/runs.ts';

const run = demoRun({
  alpha: {
    size: 100,
    zstd: 40,
    serialize: 200,
    deserialize: 300,
    zstd_time: 1000,
    zstd_decompress_time: 500,
  },
});

function ranked(query: string) {
  const { settings } = readLink(query);
  return rankingOf(run, slice(run.datasets[0], 'all'), settings);
}
const best = (query: string) => ranked(query).standings[0];

// A month is 2,626,560 s, so 1,000 a second are 2.62656e9 messages.
test.each([
  // 2.62656e9 × (100 × 0.02 / 1e9 + 200e-9 × 0.04 / 3600)
  ['codecs=none', 'none', 5.2589568],
  // 2.62656e9 × (40 × 0.02 / 1e9 + 1200e-9 × 0.04 / 3600)
  ['', 'zstd', 2.1362688],
  ['bw=10kbit&cores=0.001', 'zstd', 2.1362688],
  ['gb=0', 'none', 0.0058368],
  // Twice the bytes, on a full duplex link too, and all four steps: 2,000 ns.
  ['mode=roundtrip&duplex=1', 'zstd', 4.260864],
  // 64 bytes and 1.6 µs for 16 messages add 4 bytes and 100 ns to each.
  ['codecs=none&batch=16&overhead=64&call=1.6', 'none', 5.472],
  ['codecs=none&overhead=64&call=1.6', 'none', 5.2589568],
])('a month of 1,000 a second with "%s" uses %s and costs $%d', (query, codec, dollars) => {
  const { cost, figure } = best(`rank=cost&target=1000&${query}`);
  expect(cost.codec).toBe(codec);
  expect(figure.value).toBeCloseTo(dollars, 7);
});

test.each([
  // At 8 Mbit/s a byte takes 1,000 ns: 200 + 1,000 + 40,000 + 500 + 300.
  ['bw=8mbit&batch=1', 'zstd', 42_000],
  ['bw=8mbit&batch=1&mode=receive', 'zstd', 42_000],
  ['bw=8mbit&batch=16&mode=roundtrip', 'zstd', 1_344_000],
  ['bw=8gbit&batch=16', 'none', 9600],
  // One overhead, one send and one receive for the batch.
  ['bw=8gbit&batch=16&overhead=40&call=2', 'none', 13_640],
])('the delay with "%s" uses %s and is %d ns', (query, codec, ns) => {
  const { cost, figure } = best(`rank=delay&${query}`);
  expect(cost.codec).toBe(codec);
  expect(figure.value).toBeCloseTo(ns, 6);
});

test('a call counts once a batch, at each end that counts', () => {
  expect(best('codecs=none&batch=4&call=2').cost.cpuNs.value).toBe(700);
  expect(best('codecs=none&batch=4&call=2&mode=roundtrip').cost.cpuNs.value).toBe(1500);
});

test('an export by rate has the delay and the cost of the row’s own compression', () => {
  const ranking = ranked('bw=8mbit&batch=1&target=1000');
  const { delay_ns, monthly_cost } = rankingFields(ranking);
  expect(delay_ns(ranking.standings[0])).toBeCloseTo(42_000, 6);
  expect(monthly_cost(ranking.standings[0])).toBeCloseTo(2.1362688, 7);
});
