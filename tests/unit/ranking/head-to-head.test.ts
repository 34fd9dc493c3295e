import { expect, test } from 'vitest';
import { duelOf, duelText, sampleOf } from '../../../src/ranking/head-to-head.ts';
import { rivalsOf } from '../../../src/ranking/rivals.ts';
import { reasonsToChoose } from '../../../src/ranking/strengths.ts';
import { withTraits } from '../../../src/run/crate-facts.ts';
import { slice } from '../../../src/run/slice.ts';
import { sameBytesText } from '../../../src/ui/crate/successors.tsx';
import { committedRun, demoRun } from '../support/runs.ts';

function sample(figures, sameBytes?) {
  const run = demoRun(figures);
  const whole = slice({ ...run.datasets[0], sameBytes }, 'all');
  return sampleOf(run, whole, undefined, { receive: 'owned', trusted: false, convert: false });
}

const [a, b] = ['a', 'b'].map((name) => ({ name, crate: name }));
const samples = [
  sample({
    a: { size: 10, serialize: 100, deserialize: 400 },
    b: { size: 20, serialize: 104, deserialize: 100 },
  }),
  sample({
    a: { size: 100, serialize: 100, deserialize: 100 },
    b: { size: 800, serialize: 100, deserialize: 100 },
  }),
];

// The geometric means of 1/2 and 1/8, of 1/1.04 and 1, and of 4 and 1.
test.each([
  ['size', '75.0% smaller', 2],
  ['serialize', 'tie', 0],
  ['deserialize', '2.00× slower', 0],
])('in %s, a against b is %s', (aspect, text, wins) => {
  const duel = duelOf(samples, aspect, 'a', 'b');
  expect([duelText(duel, aspect), duel.wins]).toEqual([text, wins]);
});

test('only a lead beyond noise is a reason to choose', () => {
  expect(reasonsToChoose(a, [b], samples, undefined)).toEqual([
    'bytes count: its messages are 75.0% smaller than b’s on average, and ahead on 2 of 2 data sets',
  ]);
  expect(reasonsToChoose(b, [a], samples, undefined)).toEqual([
    'you mostly read: it deserializes 2.00× faster than a on average, and ahead on 1 of 2 data sets',
  ]);
});

test.each([
  [[[['a', 'b']]], /same bytes on every data set/],
  [[[]], /other bytes/],
  [[[['a', 'b']], []], /same bytes for demo, but not for demo/],
  [[undefined], /^$/],
])('equal output in %j is told as %s', (groups, text) => {
  const compared = groups.map((group) => sample({ a: { size: 1 }, b: { size: 1 } }, group));
  expect(sameBytesText(compared, a, b)).toMatch(text);
});

test.each([
  ['postcard', ['bincode', 'bitcode']],
  ['prost', ['protobuf']],
  ['serde_json', ['simd-json']],
])('the rivals of %s include %j', (name, expected) => {
  const run = committedRun('wirerate-2026-12-25_09-01-12');
  const entries = run.entries.map((entry) => withTraits(entry, run.date));
  const rivals = rivalsOf(
    entries.find((entry) => entry.name === name),
    entries,
  );
  expect(rivals.map((rival) => rival.name)).toEqual(expect.arrayContaining(expected));
});
