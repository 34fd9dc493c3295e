import { expect, test } from 'vitest';
import { driftBetween } from '../../../src/compare/drift.ts';
import { slice } from '../../../src/run/slice.ts';
import { driftText } from '../../../src/compare/changes.ts';
import { compareRuns } from '../../../src/views/compare/comparison.ts';
import { demoRun } from '../support/runs.ts';

function sideOf(timesNs, machine = {}) {
  const run = demoRun(Object.fromEntries(timesNs.map((ns, at) => [`c${at}`, { serialize: ns }])));
  return { run: { ...run, machine }, dataset: slice(run.datasets[0], 'all') };
}
const verdictsOf = ({ rows }) => rows.map(({ changes }) => changes[0].verdict);
const BASE = [100, 200, 300, 400, 500];
// The host takes 0.7 of the time. The fourth crate got twice as slow, and the fifth 1/0.7 times.
const NEXT = [70, 140, 210, 560, 500];

test('each crate is judged against what the others did', () => {
  const comparison = compareRuns(sideOf(BASE), sideOf(NEXT), true);
  expect(comparison.drift).toEqual({
    kind: 'estimated',
    ratio: expect.closeTo(0.7),
    crates: 5,
    from: 'crates',
  });
  expect(verdictsOf(comparison)).toEqual([...Array(3).fill('within noise'), 'slower', 'slower']);
  expect(comparison.rows[3].changes[0].ratio).toBeCloseTo(2);
});

test('runs that name no CPU are judged only on the user’s word, which cannot overrule a name', () => {
  expect(verdictsOf(compareRuns(sideOf(BASE), sideOf(NEXT)))).toEqual(Array(5).fill(null));
  const [one, other] = [sideOf(BASE, { cpu: 'One' }), sideOf(NEXT, { cpu: 'Other' })];
  expect(compareRuns(one, other, true).obstacles.times).toBe('other-cpu');
});

test('another build profile is a cause, and stays in the change', () => {
  const [plain, lto] = [sideOf(BASE, { profile: 'release' }), sideOf(NEXT, { profile: 'lto' })];
  expect(verdictsOf(compareRuns(plain, lto, true)).slice(0, 3)).toEqual(Array(3).fill('faster'));
});

test.each([
  // 40 ns after 100 ns is 0.4, on a machine that takes 0.8 of the time.
  ['opt-level=3 lto=fat codegen-units=1', 0.5, /zstd.* moved by −20\.0%/],
  ['opt-level=2 lto=fat codegen-units=1', 0.4, /nothing is taken out/],
])('against a build with %s, zstd is the control if it was built alike', (flags, ratio, text) => {
  const [plain, other] = [
    ['opt-level=3 lto=false codegen-units=16', 100, 1000],
    [flags, 40, 800],
  ].map(([flags, serialize, zstd_time]) => {
    const run = demoRun(
      Object.fromEntries([...'abcde'].map((name) => [name, { serialize, zstd_time }])),
    );
    return { run: { ...run, machine: { flags } }, dataset: slice(run.datasets[0], 'all') };
  });
  const { drift, rows } = compareRuns(plain, other, true);
  expect(driftText(drift)).toMatch(text);
  expect(rows[0].changes[0].ratio).toBeCloseTo(ratio);
});

test('four crates are too few', () => {
  expect(driftBetween(sideOf(BASE.slice(1)), sideOf(NEXT.slice(1)))).toEqual({
    kind: 'too-few',
    crates: 4,
  });
});
