import { expect, test } from 'vitest';
import scenarios from '../../../data/scenarios.json';
import { rankingOf } from '../../../src/ranking/ranking.ts';
import { slice } from '../../../src/run/slice.ts';
import { WIRE_CHECK } from '../../../src/run/wire-check.ts';
import { readLink } from '../../../src/state/link.ts';
import { openAddress } from '../../../src/state/scenarios.ts';
import { demoRun } from '../support/runs.ts';

const SOUND = ['stable', 'survives_damage', 'added_field', 'stable_format', 'no_schema'];
const PORTABLE = [...SOUND, 'languages', 'added_field'];
const CRASH = [{ id: 'crash', text: 'aborts if damaged' }];

/** Each crate is [serialize ns, traits, size]. Times within about 15% are tied. */
function picked(crates, query = '') {
  const figures = Object.entries(crates).map(([name, [serialize, , size = 10]]) => [
    name,
    { serialize, size },
  ]);
  const run = demoRun(Object.fromEntries(figures));
  run.entries = run.entries.map((entry) => ({ ...entry, traits: crates[entry.name][1] }));
  const { picks } = rankingOf(
    run,
    slice(run.datasets[0], 'all'),
    readLink(`bw=400gbit&${query}`).settings,
  );
  return picks.map(({ standing, roles }) => `${standing.contender.name}: ${roles.join(' ')}`);
}

test('each role goes to its best, and picks that coincide merge', () => {
  const crates = {
    a: [100, { has: SOUND }],
    b: [200, { has: [...PORTABLE, 'serde'] }],
    c: [300, { has: PORTABLE }],
  };
  expect(picked(crates)).toEqual(['a: overall', 'b: serde portable']);
});

test('a crash is a red flag unless the sender is trusted, and other flags always are', () => {
  const stale = { has: SOUND, flags: [{ id: 'stale', text: 'last release 2020' }] };
  const crates = {
    a: [50, stale],
    b: [100, { has: SOUND, flags: CRASH }],
    c: [200, { has: SOUND }],
  };
  expect(picked(crates)).toEqual(['c: overall']);
  expect(picked(crates, 'trusted=1')).toEqual(['b: overall']);
  expect(picked({ a: crates.a })).toEqual([]);
});

test('fewer caveats win a tie, but not a clear loss, and ignorance wins nothing', () => {
  expect(picked({ a: [100, { has: SOUND }], b: [105, { has: PORTABLE }] })).toEqual([
    'b: overall portable',
  ]);
  expect(picked({ a: [100, { has: SOUND }], b: [130, { has: PORTABLE }] })[0]).toBe('a: overall');
  expect(picked({ a: [100, { has: SOUND }], b: [105] })).toEqual(['a: overall']);
});

test('a message over one packet loses only where packets matter, and another fits', () => {
  const crates = { a: [100, { has: SOUND }, 1480], b: [200, { has: SOUND }, 1400] };
  expect(picked(crates, 'batch=1')).toEqual(['a: overall']);
  expect(picked(crates, 'batch=1&overhead=28')).toEqual(['b: overall']);
  expect(picked(crates, 'batch=4&overhead=28')).toEqual(['a: overall']);
});

test.each(scenarios)(
  '$label is a good link, with a cost of a send that was measured',
  ({ query }) => {
    const { settings, notices } = readLink(query);
    expect(notices).toEqual([]);
    const measured = WIRE_CHECK.calls.map(({ sendNs }) => Number((sendNs / 1000).toPrecision(2)));
    expect([0, ...measured]).toContain(settings.callMicroseconds);
  },
);

test('only an address with no parameter of ours opens the first scenario', () => {
  const run = { datasets: [{ id: 'quakes', batches: ['16'] }] };
  expect(openAddress('?utm_source=news', run).settings.dataset).toBe('quakes');
  expect(openAddress('?q=', run).settings).toMatchObject({
    dataset: null,
    cores: 0.1,
    mustHave: null,
  });
  expect(openAddress('', { datasets: [] }).settings.dataset).toBeNull();
});
