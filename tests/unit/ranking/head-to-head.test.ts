import { expect, test } from 'vitest';
import { duelOf, duelText, sampleOf } from '../../../src/ranking/head-to-head.ts';
import { rivalsOf } from '../../../src/ranking/rivals.ts';
import { withTraits } from '../../../src/run/crate-facts.ts';
import { slice } from '../../../src/run/slice.ts';
import { sameBytesText } from '../../../src/ui/crate/successors.tsx';
import { committedRun, demoRun } from '../support/runs.ts';

function sample(figures, sameBytes?) {
  const run = demoRun(figures);
  const whole = slice({ ...run.datasets[0], sameBytes }, 'all');
  return sampleOf(run, whole, undefined, { trusted: false, convert: false });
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
  ['size', '75.0% smaller'],
  ['serialize', 'tie'],
  ['deserialize', '2.00× slower'],
])('in %s, a against b is %s', (aspect, text) => {
  expect(duelText(duelOf(samples, aspect, 'a', 'b'), aspect)).toBe(text);
});

test('the best compression may be none', () => {
  const { figures } = sample({ a: { size: 20, zstd: 29 }, b: { size: 90, zstd: 70 } });
  expect(figures.get('a').compressed).toMatchObject({ aside: 'uncompressed' });
  expect(figures.get('a').compressed.value).toBe(figures.get('a').size.value);
  expect(figures.get('b').compressed.aside).toMatch(/^zstd/);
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
