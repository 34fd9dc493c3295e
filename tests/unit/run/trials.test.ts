import { expect, test } from 'vitest';
import { candidatesOf } from '../../../src/ranking/ranking.ts';
import { checkRun } from '../../../src/run/check-run.ts';
import { isStale, withTraits } from '../../../src/run/crate-facts.ts';
import { identifier } from '../../../src/run/rows.ts';
import { slice } from '../../../src/run/slice.ts';
import { meets } from '../../../src/run/traits.ts';
import { trialsOf } from '../../../src/run/trials.ts';
import { readLink } from '../../../src/state/link.ts';
import { committedRun, demoRun } from '../support/runs.ts';

const POSTCARD = { name: 'postcard', crate: 'postcard', version: '1.2.0' };
const result = (test, outcome, more = {}) => ({
  entry: 'postcard',
  version: '1.2.0',
  test,
  outcome,
  tried: 9,
  ...more,
});
const probes = (...results) => ({
  date: '2026-01-01T00:00:00Z',
  method: 'Tried.',
  tests: [],
  results,
});
const listed = (...results) =>
  withTraits(POSTCARD, null, { runId: 'a', probes: probes(...results) });

test('a crash on damaged input is a flag, and overrules the label', () => {
  const { traits } = listed(result('truncated', 'panic'), result('huge_length', 'abort'));
  expect(traits.flags).toEqual([{ id: 'crash', text: 'aborts if damaged' }]);
  expect(meets({ ...POSTCARD, traits }, 'survives_damage', true)).toBe(false);
  expect(meets(withTraits(POSTCARD, null), 'survives_damage', true)).toBe(true);
  expect(meets(withTraits(POSTCARD, null), 'survives_damage')).toBeUndefined();
});

test('too much memory fails the requirement, but is no crash', () => {
  const { traits } = listed(result('truncated', 'ok'), result('huge_length', 'memory'));
  expect(traits.flags).toBeUndefined();
  expect(traits.has).not.toContain('survives_damage');
});

test('a failure that takes a recursive type counts for nothing', () => {
  const { traits } = listed(
    result('truncated', 'ok'),
    result('deep_nesting', 'abort', { needsRecursiveType: true }),
  );
  expect(traits.flags).toBeUndefined();
  expect(traits.has).toContain('survives_damage');
});

test('an added field must be survived by both readers, and is unknown until it is tried', () => {
  const newReader = result('added_field_new_reader', 'ok');
  expect(listed(newReader, result('added_field_old_reader', 'ok')).traits.has).toContain(
    'added_field',
  );
  expect(listed(newReader, result('added_field_old_reader', 'wrong')).traits.has).not.toContain(
    'added_field',
  );
  expect(listed(result('added_field_old_reader', 'skipped')).traits.unknown).toContain(
    'added_field',
  );
});

test('a wire form has the flags of its own probes', () => {
  const identify = identifier([
    listed(result('truncated', 'ok'), result('truncated', 'hang', { wire: 'packed' })),
  ]);
  expect(identify({ entry: 'postcard' }).entry.traits.flags).toBeUndefined();
  expect(identify({ entry: 'postcard', wire: 'packed' }).entry.traits.flags[0].text).toBe(
    'hangs if damaged',
  );
});

test('a release is stale after two years', () => {
  expect(isStale('2024-12-25', '2026-12-26')).toBe(true);
  expect(isStale('2024-12-26', '2026-12-26')).toBe(false);
  const abomonation = { name: 'abomonation', crate: 'abomonation', version: '0.7.3' };
  expect(withTraits(abomonation, null).traits.flags.map(({ text }) => text)).toEqual([
    'unsound',
    'last release 2019',
  ]);
});

const runWith = (version, more = {}) => ({
  ...demoRun({ postcard: { size: 1 } }),
  entries: [{ ...POSTCARD, version }],
  ...more,
});

test('trials are lent only for the same version', () => {
  const lender = { runId: 'new', probes: probes(result('truncated', 'ok')) };
  expect(trialsOf({ id: 'old', run: runWith('1.2.0') }, lender).runId).toBe('new');
  expect(trialsOf({ id: 'old', run: runWith('1.1.0') }, lender)).toBeUndefined();
});

test('a run is refused if its probes are of another version', () => {
  const run = runWith('1.1.0', { probes: probes(result('truncated', 'ok')) });
  expect(() => checkRun(run)).toThrow(/"postcard" 1\.2\.0/);
});

test.each([
  ['must=no_std', ['none', 'zlib', 'lz4']],
  ['must=no_alloc', ['none', 'lz4']],
  ['must=no_std&codecs=zstd-dict', ['none']],
  ['must=serde', ['none', 'zlib', 'zstd', 'lz4', 'zstd-dict']],
])('%s allows the compressions %s', (query, codecs) => {
  const run = committedRun('wirerate-2026-12-25_09-01-12');
  const { settings } = readLink(`single=1&${query}`);
  expect(candidatesOf(run, slice(run.datasets[0], '1'), settings).workload.codecs).toEqual(codecs);
});
