import { expect, test } from 'vitest';
import type { Run } from '../../../../src/run/schema.ts';
import { labelOf, runSteps } from '../../../../src/views/history/lines.ts';
import { historyOf } from '../../support/history.ts';
import { committedRun, demoRun } from '../../support/runs.ts';

interface Conditions {
  cpu?: string;
  compiler?: string;
  harness?: string;
  revision?: string | null;
  version?: string;
  name?: string;
  figures?: Record<string, number>;
}

function runOn(day: number, conditions: Conditions = {}): Run {
  const { cpu, compiler, harness, revision, version, name, figures } = {
    cpu: 'A',
    harness: 'h',
    revision: '1',
    name: 'x',
    figures: { serialize: 1000 },
    ...conditions,
  };
  const run = demoRun({ [name]: figures });
  return {
    ...run,
    date: `2025-01-0${day}`,
    harness: { name: harness },
    machine: { cpu, compiler },
    entries: [{ name, crate: name, version }],
    datasets: run.datasets.map((it) => ({ ...it, generator: 'g', revision, messages: 10 })),
  };
}

const stretchesOf = (runs: Record<string, Run>) =>
  historyOf(runs).lines.flatMap(({ stretches }) =>
    stretches.map((points) => points.map(({ run }) => run.id).join('')),
  );

test('points are per message, at their dates, oldest first', () => {
  const [line] = historyOf({ b: runOn(2, { figures: { serialize: 500 } }), a: runOn(1) }).lines;
  expect(line?.points.map(({ run, perMessage }) => [Date.parse(run.date), perMessage])).toEqual([
    [Date.UTC(2025, 0, 1), 100],
    [Date.UTC(2025, 0, 2), 50],
  ]);
});

test.each([{ cpu: 'B' }, { harness: 'other' }, { revision: '2' }])(
  'a line passes by a run with %o',
  (other) => {
    expect(stretchesOf({ a: runOn(1), b: runOn(2, other), c: runOn(3) })).toEqual(['ac', 'b']);
  },
);

test.each([{ cpu: undefined }, { revision: null }])('runs with %o stand alone', (unknown) => {
  expect(stretchesOf({ a: runOn(1, unknown), b: runOn(2, unknown) })).toEqual(['a', 'b']);
});

test('a new version or compiler is marked, and breaks no line', () => {
  const runs = {
    a: runOn(1, { version: '1.0.0', compiler: 'old' }),
    b: runOn(2),
    c: runOn(3, { version: '1.1.0', compiler: 'new' }),
    d: runOn(4, { version: '1.1.0', compiler: 'new' }),
  };
  const history = historyOf(runs);
  expect(stretchesOf(runs)).toEqual(['abcd']);
  expect(history.lines[0]?.points.map((it) => it.formerVersion)).toEqual([
    undefined,
    undefined,
    '1.0.0',
    undefined,
  ]);
  expect(runSteps(history.runs).map(({ changes }) => changes)).toEqual([
    [],
    [],
    [{ kind: 'compiler', from: 'old', to: 'new' }],
    [],
  ]);
});

test('changes of CPU, data set and harness are named', () => {
  const { runs } = historyOf({
    a: runOn(1),
    b: runOn(2, { cpu: 'B' }),
    c: runOn(3, { cpu: 'B', revision: '2' }),
    d: runOn(4, { cpu: 'B', harness: 'i' }),
  });
  expect(runSteps(runs).map(({ changes }) => changes)).toEqual([
    [],
    [{ kind: 'cpu', from: 'A', to: 'B' }],
    [{ kind: 'data', from: 'g revision 1', to: 'g revision 2' }],
    [{ kind: 'harness', from: 'h', to: 'i' }],
  ]);
});

test('each variant is a line of its own, with its name', () => {
  const figures = { 'serialize (encode)': 10, 'serialize (populate + encode)': 30 };
  const { lines } = historyOf({ a: runOn(1), b: runOn(2, { figures }) });
  expect(lines.map((line) => [labelOf(line), line.points.map((it) => it.perMessage)])).toEqual([
    ['x', [100]],
    ['x (from generated types)', [1]],
    ['x (from your types)', [3]],
  ]);
});

test('bincode 1.x goes on as bincode1, and never joins 2.x', () => {
  const { lines } = historyOf({
    a: runOn(1, { name: 'bincode', version: '1.3.3' }),
    b: runOn(2, { name: 'bincode1', version: '1.3.3' }),
    c: runOn(3, { name: 'bincode', version: '2.0.0' }),
  });
  expect(lines.map(({ name, points }) => [name, points.map(({ run }) => run.id)])).toEqual([
    ['bincode', ['c']],
    ['bincode1', ['a', 'b']],
  ]);
});

test('the same run under two ids is drawn once, under the id that knows its CPU', () => {
  const run = committedRun('2025-06-26');
  const datasets = run.datasets.map((it) => ({ ...it, rows: it.rows.toReversed() }));
  const copy = { ...run, date: '2025-06-26T18:26:04Z', source: undefined, machine: {}, datasets };
  const { repeats, lines } = historyOf({ copy, run }, 'size', 'log');
  expect(repeats).toEqual([{ id: 'copy', sameAs: 'run' }]);
  expect(new Set(lines.map(({ points }) => points.length))).toEqual(new Set([1]));
});

test('a copy whose compression times were rounded is still the same run', () => {
  const withTime = (zstd_time: number) => runOn(1, { figures: { serialize: 1000, zstd_time } });
  expect(historyOf({ a: withTime(77_327_900), b: withTime(77_328_000) }).repeats).toEqual([
    { id: 'b', sameAs: 'a' },
  ]);
});

test('two runs of one day that differ in one figure are both drawn', () => {
  expect(stretchesOf({ a: runOn(1), b: runOn(1, { figures: { serialize: 1000.01 } }) })).toEqual([
    'ab',
  ]);
});

test('an undated run is listed, not drawn', () => {
  const { index, runs } = historyOf({ a: runOn(1), b: { ...runOn(2), date: null } });
  expect([index.undated, runs.map(({ id }) => id)]).toEqual([['b'], ['a']]);
});
