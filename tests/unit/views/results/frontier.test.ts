import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slice } from '../../../../src/run/slice.ts';
import { readLink } from '../../../../src/state/link.ts';
import {
  findingText,
  frontierPlace,
  plotOf,
} from '../../../../src/views/results/tradeoffs/plot.ts';
import { demoRun } from '../../support/runs.ts';

const cost = (ns: number, bytes: number) => ({
  bytes,
  cpuNs: { value: ns, low: ns - 1, high: ns + 1 },
});
const placesOf = (all: ReturnType<typeof cost>[]) => all.map((one) => frontierPlace(one, all));

test('a row is off the frontier when another is no worse in both and better in one', () => {
  const all = [cost(10, 90), cost(20, 50), cost(30, 50), cost(40, 60), cost(50, 10)];
  expect(placesOf(all)).toEqual(['on', 'on', 'off', 'off', 'on']);
});

test('equal rows share the frontier, and a loss within noise is marked as one', () => {
  const all = [cost(10, 50), cost(10, 50), cost(12, 50), cost(10, 51), cost(13, 50)];
  expect(placesOf(all)).toEqual(['on', 'on', 'near', 'near', 'off']);
});

const run = demoRun({
  a: {
    size: 40,
    serialize: 1000,
    'deserialize (unvalidated)': 100,
    'deserialize (validated)': 900,
  },
  b: { size: 40, serialize: 3000, deserialize: 500 },
  c: { size: 90, serialize: 1010, deserialize: 2000 },
});

test.each([
  ['', 'a and b tie as the smallest; a and c tie as the fastest to send'],
  ['pin=b&pin=c&only=1', 'b is the smallest; c is the fastest to send'],
  ['mode=receive&trusted=1', 'a is the fastest to receive'],
])('the title of ?%s names every leader', (query, finding) => {
  const plot = plotOf(run, slice(run.datasets[0], 'all'), readLink(query).settings);
  expect(findingText(plot)).toMatch(new RegExp(`^Uncompressed, .*${finding}$`));
});

test('a crate that must survive damaged input is never placed by its unvalidated time', () => {
  const entries = run.entries.map((it) => ({ ...it, traits: { has: ['survives_damage'] } }));
  const { settings } = readLink('mode=receive&trusted=1&must=survives_damage');
  const plot = plotOf({ ...run, entries }, slice(run.datasets[0], 'all'), settings);
  expect(plot.points.map(({ name, cost }) => [name, cost.cpuNs.value])).toEqual([
    ['b', 500],
    ['a', 900],
    ['c', 2000],
  ]);
});

test('the frontier is the rows that set a record for size, taken from the fastest on', () => {
  const figure = fc.integer({ min: 2, max: 12 });
  fc.assert(
    fc.property(fc.array(fc.tuple(figure, figure), { maxLength: 30 }), (pairs) => {
      const records = new Set<string>();
      let least = Infinity;
      for (const [ns, bytes] of [...pairs].sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
        if (bytes < least) records.add(`${ns},${bytes}`);
        least = Math.min(least, bytes);
      }
      const places = placesOf(pairs.map(([ns, bytes]) => cost(ns, bytes)));
      expect(places.map((place) => place === 'on')).toEqual(pairs.map((p) => records.has(`${p}`)));
    }),
  );
});
