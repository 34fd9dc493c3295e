import { describe, expect, test } from 'vitest';
import { slice } from '../../../src/run/slice.ts';
import { formatChange, tallyText } from '../../../src/compare/changes.ts';
import { compareRuns, relativeToMeans } from '../../../src/compare/comparison.ts';
import { entryChanges } from '../../../src/compare/pairing.ts';
import { defaultBaseOf, newestComparablePair } from '../../../src/views/compare/select.ts';

const time = (value, more = {}) => ({ measurement: 'serialize', unit: 'ns', value, ...more });
const size = (value) => ({ measurement: 'size', unit: 'bytes', value });
const row = (entry, figures, more = {}) => ({ entry, framing: 'batch', figures, ...more });
const entry = (name, version?) => ({ name, crate: name, version });

const side = (rows, { run = {}, dataset = {} } = {}) => ({
  run: {
    date: '2025-01-01',
    harness: { name: 'bench' },
    machine: { cpu: 'Z80' },
    codecs: [],
    entries: [...new Set(rows.map((r) => r.entry))].map((name) => entry(name)),
    ...run,
  },
  dataset: slice(
    { id: 'log', messages: 10, generator: 'bench', revision: '1', rows, ...dataset },
    'all',
  ),
});
const changesOf = ({ rows }) => rows.flatMap(({ changes }) => changes);
const changes = (before, after, next = {}, base = {}) =>
  changesOf(compareRuns(side([row('a', before)], base), side([row('a', after)], next)));
const verdicts = (...given: Parameters<typeof changes>) => changes(...given).map((c) => c.verdict);

describe('verdicts', () => {
  // 925 / 1.075 = 860.5 and 1075 / 0.925 = 1162.2.
  test.each([
    [860, 'faster'],
    [861, 'within noise'],
    [1162, 'within noise'],
    [1163, 'slower'],
  ])('1000 ns to %d ns is %s', (after, verdict) => {
    expect(verdicts([time(1000)], [time(after)])).toEqual([verdict]);
  });

  test.each([
    ['interleaved', 'slower'],
    ['consecutive', 'within noise'],
  ])('with narrow %s intervals, 5 per cent more is %s', (sampling, verdict) => {
    const both = { run: { harness: { name: 'bench', intervals: { sampling, method: 'm' } } } };
    const before = time(1000, { low: 990, high: 1010 });
    const after = time(1050, { low: 1040, high: 1060 });
    expect(verdicts([before], [after], both, both)).toEqual([verdict]);
  });

  test.each([
    [{}, ['slower', 'larger']],
    [{ run: { machine: { cpu: '6502' } } }, [null, 'larger']],
    [{ run: { machine: {} } }, [null, 'larger']],
    [{ run: { harness: { name: 'other' } } }, [null, 'larger']],
    [{ dataset: { generator: 'other' } }, [null, null]],
    [{ dataset: { revision: '2' } }, [null, null]],
    [{ dataset: { revision: null } }, ['slower', null]],
    [{ dataset: { messages: undefined } }, [null, null]],
  ])('twice the time and one more byte, with %j', (next, expected) => {
    expect(verdicts([time(100), size(100)], [time(200), size(101)], next)).toEqual(expected);
  });

  test('two unrecorded CPUs or revisions are not the same one', () => {
    const both = { run: { machine: {} }, dataset: { revision: null } };
    expect(verdicts([time(1), size(1)], [time(2), size(2)], both, both)).toEqual([null, null]);
  });

  test('are tallied', () => {
    const all = [500, 1000, 1001, 2000].flatMap((ns) => changes([time(1000)], [time(ns)]));
    expect(tallyText(all, 'times', 'time')).toBe('1 faster, 1 slower, 2 within noise, of 4 times');
    expect(tallyText(all, 'sizes', 'size')).toBeNull();
  });
});

describe('like with like', () => {
  test('figures are per message', () => {
    expect(changes([time(1000)], [time(2000)], { dataset: { messages: 20 } })).toMatchObject([
      { before: 100, after: 100, ratio: 1, verdict: 'within noise' },
    ]);
  });

  test.each([{ validation: 'unvalidated' }, { conversion: 'included' }, { differentWork: true }])(
    'a figure with %j has no like in one without',
    (flags) => expect(changes([time(1)], [time(2, flags)])).toEqual([]),
  );

  test('variants go by label, and a sole figure may change its label', () => {
    const [x, y] = [{ variant: 'x' }, { variant: 'y' }];
    expect(changes([time(10, x), time(40, y)], [time(20, y), time(30, x)])).toMatchObject([
      { variant: 'y', ratio: 0.5 },
      { variant: 'x', ratio: 3 },
    ]);
    expect(changes([time(10)], [time(10, x)])).toMatchObject([{ variant: 'plain → x' }]);
    expect(changes([time(10)], [time(10, x), time(10, y)])).toEqual([]);
  });

  test('wire forms and framings stay apart', () => {
    const base = side([row('a', [size(10)]), row('a', [size(99)], { framing: 'single' })]);
    const next = side([row('a', [size(5)], { wire: 'packed' }), row('a', [size(20)])]);
    const comparison = compareRuns(base, next);
    expect(changesOf(comparison)).toMatchObject([{ ratio: 2 }]);
    expect(comparison.rowsOnlyAfter).toEqual(['a packed']);
  });

  test('a count may be zero', () => {
    const count = (value) => [{ measurement: 'serialize_allocations', unit: 'count', value }];
    expect(changes(count(0), count(0))).toMatchObject([{ ratio: 1, verdict: 'same' }]);
    expect(changes(count(0), count(3))).toMatchObject([{ ratio: Infinity, verdict: 'larger' }]);
  });

  test('bincode 1 is followed through its change of name', () => {
    const old = [entry('bincode', '1.3.2'), entry('gone')];
    const now = [entry('bincode', '2.0.0'), entry('bincode1', '1.3.3')];
    const base = side([row('bincode', [size(10)])], { run: { entries: old } });
    const rows = [row('bincode', [size(5)]), row('bincode1', [size(10)])];
    const next = side(rows, { run: { entries: now } });
    expect(entryChanges(base.run, next.run)).toMatchObject({
      newVersions: [{ before: old[0], after: now[1] }],
      added: [now[0]],
      removed: [old[1]],
    });
    expect(compareRuns(base, next).rows).toMatchObject([
      { name: 'bincode1', changes: [{ ratio: 1 }] },
    ]);
  });
});

test('relative times use the mean of the shared entries, each counted once', () => {
  const twice = (ns) => [time(ns, { variant: 'x' }), time(ns, { variant: 'y' })];
  const base = side([row('a', [time(10), size(10)]), row('b', twice(40)), row('c', [time(9999)])]);
  const next = side([row('a', [time(100), size(20)]), row('b', twice(1600))]);
  // The means are 20 and 400.
  const [a, bytes, b] = changesOf(relativeToMeans(compareRuns(base, next)));
  const near = (value) => expect.closeTo(value, 9);
  expect(a).toMatchObject({ before: near(0.5), after: near(0.25), verdict: null });
  expect(b).toMatchObject({ before: near(2), after: near(4), ratio: near(2) });
  expect(bytes).toMatchObject({ ratio: 2, verdict: 'larger', isRelative: false });
});

test.each([
  [1, '0%'],
  [0.877, '−12.3%'],
  [1.0004, '+0.04%'],
  [1.000001, '+0.0001%'],
  [0.999999996, '−0.0000004%'],
  [13, '+1,200%'],
  [0, '−100%'],
  [0.0001, '−99.9%'],
  [Infinity, 'from 0'],
])('a ratio of %d reads %s', (ratio, text) => expect(formatChange(ratio)).toBe(text));

describe('the default base', () => {
  const listing = (id, date, cpu?, harness = 'bench') => ({ id, date, cpu, harness });
  const runs = [
    listing('a', '2021-01-01', 'Z80'),
    listing('b', '2022-01-01', '6502'),
    listing('c', '2023-01-01', 'Z80', 'other'),
    listing('d', '2024-01-01', 'Z80'),
    listing('e', null),
  ];
  test.each([
    ['d', 'a'],
    ['c', 'b'],
    ['a', 'd'],
    ['e', 'd'],
  ])('of %s is %s', (id, expected) => {
    const run = runs.find((candidate) => candidate.id === id);
    expect(defaultBaseOf(run, runs)?.id).toBe(expected);
  });
  test('has an alternative: the newest two runs of one harness and CPU', () => {
    expect(newestComparablePair(runs)).toEqual({ base: runs[0], run: runs[3] });
    expect(newestComparablePair(runs.slice(1))).toBeUndefined();
  });
  test('is missing for a lone run', () => {
    expect(defaultBaseOf(runs[0], [runs[0]])).toBeUndefined();
  });
});

test('the fastest sample is never judged against a median', () => {
  const time = (value) => [{ measurement: 'serialize', unit: 'ns', value }];
  const fastest = { run: { harness: { name: 'bench', statistic: 'fastest' } } };
  expect(changes(time(200), time(100), fastest)).toMatchObject([{ verdict: null }]);
  expect(changes(time(200), time(100), fastest, fastest)).toMatchObject([{ verdict: 'faster' }]);
});
