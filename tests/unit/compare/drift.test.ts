import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compareRuns } from '../../../src/compare/comparison.ts';
import { driftBetween } from '../../../src/compare/drift.ts';
import { changesOver, reportOfRuns } from '../../../src/compare/report.ts';
import { slice } from '../../../src/run/slice.ts';
import { CORPUS, demoRun, openRun } from '../support/runs.ts';

function sideOf(timesNs, { machine = {}, entry = {}, dataset = {}, size = 10 } = {}) {
  const run = demoRun(
    Object.fromEntries(
      timesNs.map((ns, at) => [`c${at}`, { serialize: ns, ...(size && { size }) }]),
    ),
  );
  const entries = run.entries.map((it) => ({ ...it, version: '1.0.0', ...entry }));
  return {
    run: { ...run, machine, entries },
    dataset: slice({ ...run.datasets[0], revision: '1', ...dataset }, 'all'),
  };
}
const timesOf = ({ rows }) => rows.map(({ changes }) => changes.find(({ unit }) => unit === 'ns'));
const verdictsOf = (comparison) => timesOf(comparison).map(({ verdict }) => verdict);
const BASE = [100, 200, 300, 400, 500];
// The host takes 0.7 of the time. The fourth crate got twice as slow, and the fifth 1/0.7 times.
const NEXT = [70, 140, 210, 560, 500];

test('each crate is judged against what the controls did', () => {
  const comparison = compareRuns(sideOf(BASE), sideOf(NEXT), true);
  expect(comparison.drift).toEqual({ kind: 'estimated', ratio: expect.closeTo(0.7), crates: 5 });
  expect(verdictsOf(comparison)).toEqual([...Array(3).fill('within noise'), 'slower', 'slower']);
  expect(timesOf(comparison)[3]).toMatchObject({ rawRatio: 1.4, ratio: expect.closeTo(2) });
});

const unversioned = { entry: { version: undefined } };
const unknownData = { dataset: { revision: null }, size: 0 };
const ofLibrary = { dataset: { generator: 'own', revision: '8', messages: 8 } };

test.each([
  ['no versions are recorded', unversioned, unversioned],
  ['one run records no versions', unversioned, {}],
  ['every version is new', {}, { entry: { version: '1.0.1' } }],
  ['the sizes changed', {}, { size: 11 }],
  ['nothing shows that the data is the same', unknownData, unknownData],
  ['the Rust library timed the user’s types', ofLibrary, ofLibrary],
  ['the profile differs', { machine: { profile: 'release' } }, { machine: { profile: 'lto' } }],
  ['the flags differ', { machine: { flags: 'lto=false' } }, { machine: { flags: 'lto=fat' } }],
  ['the allocator differs', { machine: { allocator: 'a' } }, { machine: { allocator: 'b' } }],
])('doubled times are all slower when %s', (_, before, after) => {
  const doubled = BASE.map((ns) => ns * 2);
  const comparison = compareRuns(sideOf(BASE, before), sideOf(doubled, after), true);
  expect(verdictsOf(comparison)).toEqual(Array(5).fill('slower'));
});

test('equal sizes vouch for data of no recorded revision', () => {
  const both = { dataset: { revision: null } };
  expect(driftBetween(sideOf(BASE, both), sideOf(NEXT, both)).kind).toBe('estimated');
});

test('four controls are too few, whatever else is measured', () => {
  const next = sideOf(NEXT);
  next.run.entries[0].version = '2.0.0';
  expect(driftBetween(sideOf(BASE), next)).toEqual({ kind: 'too-few', crates: 4 });
});

test('runs that name no CPU are judged only on the user’s word, which cannot overrule a name', () => {
  expect(verdictsOf(compareRuns(sideOf(BASE), sideOf(NEXT)))).toEqual(Array(5).fill(null));
  const [one, other] = ['One', 'Other'].map((cpu) => sideOf(BASE, { machine: { cpu } }));
  expect(compareRuns(one, other, true).obstacles.times).toBe('other-cpu');
});

test.skipIf(!CORPUS)(
  'a faster host in upstream’s runs is not a faster crate (needs WIRERATE_CORPUS)',
  { timeout: 60_000 },
  () => {
    const runs = readdirSync(`${CORPUS}/upstream`)
      .map((name) => openRun(`${CORPUS}/upstream/${name}`))
      .toSorted((a, b) => a.date.localeCompare(b.date));
    const onFasterHost = runs
      .slice(1)
      .map((run, at) => changesOver(reportOfRuns(runs[at], run, true).parts))
      .map((changes) => changes.filter(({ unit, verdict }) => unit === 'ns' && verdict))
      .filter((times) => times.filter(({ rawRatio }) => rawRatio < 0.86).length > times.length / 2);
    expect(onFasterHost.length).toBeGreaterThan(2);
    // These runs name no CPU, and a new one favours some crates, so not every verdict goes.
    for (const times of onFasterHost) {
      const count = (word) => times.filter(({ verdict }) => verdict === word).length;
      expect(count('within noise')).toBeGreaterThan(times.length / 2);
      expect(Math.abs(count('faster') - count('slower'))).toBeLessThan(times.length / 10);
    }
  },
);
