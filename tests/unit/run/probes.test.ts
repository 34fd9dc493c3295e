import { expect, test } from 'vitest';
import { withTraits } from '../../../src/run/crate-facts.ts';
import { hexOf } from '../../../src/run/probes.ts';
import { meets } from '../../../src/run/traits.ts';
import { readersOf, sameBytesText } from '../../../src/ui/crate/successors.tsx';
import { qualifierOf } from '../../../src/ui/trials/probe-result.tsx';

const listed = (name, ...results) =>
  withTraits({ name, crate: name, version: '9.0.0' }, null, {
    runId: 'a',
    probes: {
      results: results.map(([test, outcome, using]) => ({ entry: name, test, outcome, using })),
    },
  });

test('one encoding takes both a steady writer and a strict reader', () => {
  const canonical = (...results) => meets(listed('a', ...results), 'canonical');
  expect(canonical(['map_order', 'ok'], ['other_bytes', 'ok'], ['unsorted_map', 'ambiguous'])).toBe(
    true,
  );
  expect(canonical(['map_order', 'ok'], ['other_bytes', 'ambiguous'])).toBe(false);
  expect(canonical(['map_order', 'ambiguous'], ['other_bytes', 'ok'])).toBe(false);
  expect(canonical(['truncated', 'ok'])).toBeUndefined();
});

test('only a crate that read bincode’s bytes is offered for its files, and needs no conversion', () => {
  const reader = listed(
    'a',
    ['reads_bincode1', 'error', 'old()'],
    ['reads_bincode2', 'ok', 'new()'],
  );
  expect(reader.traits.reads).toEqual([
    { entry: 'bincode', using: 'new()' },
    { entry: 'bincode-serde', using: 'new()' },
  ]);
  const [two, one] = [listed('bincode', ['reads_bincode2', 'ok']), listed('bincode1')];
  expect(readersOf(two, [two, reader, listed('b', ['reads_bincode2', 'skipped'])])).toEqual([
    reader,
  ]);
  expect(readersOf(one, [two, reader])).toEqual([]);
  expect(sameBytesText([], two, reader)).toMatch(/^reads what you have stored/);
});

test('an input comes back whole from its parts', () => {
  const parts = [
    { hex: '5b', times: 3 },
    { hex: '3031', times: 1 },
    { hex: '5d', times: 3 },
  ];
  expect(Buffer.from(hexOf({ parts, bytes: 8 }), 'hex').toString()).toBe('[[[01]]]');
});

test.each([
  ['abort', 'ok', 'avoidable'],
  ['wrong', 'error', 'avoidable'],
  ['wrong', 'wrong', ''],
  ['error', 'error', ''],
  ['ambiguous', 'abort', ''],
  ['error', 'wrong', 'or wrong'],
  ['ok', 'error', 'by default'],
])('%s, and %s with a setting, is “%s”', (outcome, withSetting, qualifier) => {
  expect(qualifierOf({ outcome, setting: { outcome: withSetting } })).toBe(qualifier);
});
