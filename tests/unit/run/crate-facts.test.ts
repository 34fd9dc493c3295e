import { expect, test } from 'vitest';
import records from '../../../data/crates.json' with { type: 'json' };
import formats from '../../../data/formats.json' with { type: 'json' };
import { readCommittedRuns } from '../../../src/build/run-files.ts';
import { readSnippets } from '../../../src/build/snippet-files.ts';
import { factsOf, withTraits } from '../../../src/run/crate-facts.ts';
import { checkCrateFacts } from '../../../src/run/facts-schema.ts';

const bincode = (version?: string) => ({ name: 'bincode', crate: 'bincode', version });

test('every entry of every published run and of the first measured ones has facts', () => {
  const runs = readCommittedRuns('data/runs').filter(({ run }) => run.date < '2026-12-27');
  const lacking = runs.flatMap(({ id, run }) =>
    run.entries.filter((entry) => !factsOf(entry, run.date)).map(({ name }) => `${id} ${name}`),
  );
  expect(runs.length).toBeGreaterThan(5);
  expect(lacking).toEqual([]);
});

test('facts go by entry and version range', () => {
  expect(factsOf(bincode('1.3.1'), null).serde).toBe(true);
  expect(factsOf(bincode('2.0.0-rc'), null).serde).toBe(false);
  expect(factsOf(bincode('9.0.0'), null)).toBeUndefined();
  const serde = (name) => factsOf({ name, crate: 'bitcode', version: '0.6.9' }, null).serde;
  expect(['bitcode', 'bitcode-serde'].map(serde)).toEqual([false, true]);
});

test('SCALE has implementations in other languages', () => {
  const scale = { name: 'parity-scale-codec', crate: 'parity-scale-codec', version: '3.8.0' };
  expect(factsOf(scale, null).otherLanguages).toBe(true);
});

const factsAt = (name, version, crate = name) => factsOf({ name, crate, version }, null);

test('every entry that the runner builds has facts at its version', () => {
  const entries = readSnippets('runner').filter(({ isCodec }) => !isCodec);
  const crateOf = ({ commands }) => /add (\S+)@/.exec(commands[0])[1];
  const lacking = entries.filter((it) => !factsAt(it.entry, it.version, crateOf(it)));
  expect(entries.length).toBeGreaterThan(40);
  expect(lacking.map(({ entry }) => entry)).toEqual([]);
});

test('crates that write the same format have its facts and its sources', () => {
  const ofBincode = {
    format: 'bincode',
    otherLanguages: true,
    stableFormat: true,
    standard: false,
  };
  expect(factsAt('bincode', '1.3.3')).toMatchObject(ofBincode);
  expect(factsAt('wincode', '0.6.3')).toMatchObject(ofBincode);
  expect(factsAt('wincode', '0.6.3').sources).toContainEqual(formats.bincode.sources[0]);
});

test('a library in another language does not make a format standard', () => {
  const has = (name, version) => withTraits({ name, crate: name, version }, null).traits.has;
  expect(has('serde_json', '1.0.157')).toContain('standard');
  for (const met of [has('ron', '0.12.3'), has('postcard', '1.2.0')]) {
    expect(met).toContain('languages');
    expect(met).not.toContain('standard');
  }
});

test('a last release is of the line that was measured', () => {
  expect(factsAt('bincode', '1.3.1').lastRelease).toMatch(/^2021-04/);
  expect(factsAt('bincode', '2.0.1').lastRelease).toMatch(/^2025-03/);
  expect(factsAt('protobuf', '3.7.2').lastRelease).toMatch(/^2025-03/);
  expect(factsOf(bincode(), null).lastRelease).toBeNull();
});

test('every successor is an entry with facts', () => {
  const successors = records.flatMap((record) => record.successors ?? []);
  expect(successors).toContain('ciborium');
  expect(records.flatMap(({ entries }) => entries)).toEqual(expect.arrayContaining(successors));
});

test('without a version, only what all possible versions share is known', () => {
  const old = {
    ...records[0],
    entries: ['bincode'],
    crate: 'bincode',
    serde: true,
    noStd: true,
    since: undefined,
  };
  const known = [old, { ...old, serde: false, since: '2022-01-01' }];
  expect(factsOf(bincode(), null, known)).toMatchObject({ serde: null, noStd: true });
  expect(factsOf(bincode(), '2021-03-11', known)).toMatchObject({ serde: true });
});

test('an entry without facts is kept as it is', () => {
  const entry = { name: '__proto__', crate: 'constructor' };
  expect(withTraits(entry, null)).toEqual(entry);
});

test('a bad or overlapping record is refused with its place', () => {
  expect(() => checkCrateFacts([{ ...records[0], serde: 'yes' }], formats)).toThrow('At [0].serde');
  expect(() => checkCrateFacts([records[0], records[0]], formats)).toThrow('At [1].from');
  expect(() => checkCrateFacts([records[0]], {})).toThrow('At [0].format');
  expect(() => checkCrateFacts([], { json: {} })).toThrow('data/formats.json');
});
