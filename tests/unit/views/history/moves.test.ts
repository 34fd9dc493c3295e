import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Run } from '../../../../src/run/schema.ts';
import type { HistoryLine } from '../../../../src/views/history/lines.ts';
import { movesOf } from '../../../../src/views/history/moves.ts';
import { historyOf } from '../../support/history.ts';
import { CORPUS, demoRun, openRun, readRun } from '../../support/runs.ts';

const dateOf = (at: number) => `2025-01-${String(at + 1).padStart(2, '0')}`;
const CONTROLS = ['a', 'b', 'c', 'd', 'e'];

/** Each point that is called faster or slower, with that verdict. */
function called(line: HistoryLine) {
  const moves = movesOf(line);
  return line.points
    .map((point, at) => ({ ...point, at, ...moves.get(point.run.id) }))
    .filter(({ verdict }) => verdict === 'faster' || verdict === 'slower');
}
const verdictsIn = (line: HistoryLine) => called(line).map(({ at, verdict }) => `${at} ${verdict}`);

/** `times` has a bar before each new version. `hosts` multiplies all times of a run. */
function lineOf(times: string, hosts: number[] = []): HistoryLine {
  const points = times
    .split(' | ')
    .flatMap((part, major) => part.split(' ').map((time) => ({ time: Number(time), major })));
  const runs = points.map(({ time, major }, at): [string, Run] => {
    const host = hosts[at] ?? 1;
    const controls = CONTROLS.map((name) => [name, { serialize: 50 * host }]);
    const run = demoRun({ ...Object.fromEntries(controls), x: { serialize: time * host } });
    const entries = run.entries.map((it) => ({
      ...it,
      version: `${it.name === 'x' ? major : 0}.0.0`,
    }));
    const datasets = run.datasets.map((it) => ({ ...it, revision: '1', messages: 1 }));
    return [dateOf(at), { ...run, date: dateOf(at), machine: { cpu: 'A' }, entries, datasets }];
  });
  return historyOf(Object.fromEntries(runs)).lines.find(({ name }) => name === 'x');
}

test.each([
  ['a new version of a steady crate', '100 101 99 | 125 126 124', ['3 slower']],
  ['a version in the newest run alone', '100 101 99 | 80', ['3 faster']],
  ['a version that one run measured', '100 101 | 150 | 100 99', ['2 slower', '3 faster']],
  ['a lasting change in one version', '100 101 99 200 201 199', ['3 slower']],
  ['a second one, after a larger', '100 101 99 300 301 299 | 375 376', ['3 slower', '6 slower']],
  ['each step of a staircase', '100 200 400', ['1 slower', '2 slower']],
  ['a large step of an unsteady crate', '100 130 95 125 100 | 40 50 42', ['5 faster']],
  ['no blip', '100 101 99 150 100 101', []],
  ['no blip on a new version', '100 101 99 | 150 100 101', []],
  ['no recovery from a blip on a new version', '100 101 150 | 100 101 99', []],
  ['no flip between two levels', '100 120 100 100 100 120 120 120 100 120', []],
  ['no usual move on a new version', '100 130 100 130 100 100 100 | 130', []],
])('History calls %s', (_, times, verdicts) => {
  expect(verdictsIn(lineOf(times))).toEqual(verdicts);
});

test('a move that is not called keeps its size', () => {
  expect(movesOf(lineOf('100 100 150 100')).get(dateOf(2))).toEqual({
    ratio: 1.5,
    verdict: 'scatter',
  });
});

test('a changing host is neither a change nor scatter', () => {
  const line = lineOf('100 100 100 | 125 125 125', [1, 2, 1, 0.5, 1, 2]);
  expect(called(line)).toMatchObject([{ at: 3, ratio: 1.25, verdict: 'slower' }]);
});

describe('logs', () => {
  const logs = [100, 100, 200, 100].map((ns, at) => {
    const lines = [...CONTROLS, 'x'].map(
      (name) => `serialize/${name}/small time: [${ns - 1} ns ${ns} ns ${ns + 1} ns]`,
    );
    return readRun(lines.join('\n'), `bench-${dateOf(at)}.log`);
  });
  const firstLine = (runs: Run[], isSameMachine: boolean) =>
    historyOf({ ...runs }, 'serialize', 'small', isSameMachine).lines[0];

  test('stand alone, unjudged, until the machine is stated to be the same', () => {
    const line = firstLine(logs, false);
    expect([line.stretches.length, movesOf(line).size]).toEqual([4, 0]);
  });

  test('are then judged as they are, even if all crates move for one run', () => {
    const line = firstLine(logs, true);
    expect([line.stretches.length, verdictsIn(line)]).toEqual([1, ['2 slower', '3 faster']]);
  });

  test('are never joined to a run that names its CPU, or that someone else measured', () => {
    const [a, b, c, d] = logs;
    const runs = [a, { ...b, machine: { cpu: 'A' } }, { ...c, source: { credit: 'Else' } }, d];
    const ids = firstLine(runs, true).stretches.map((it) => it.map(({ run }) => run.id).join(''));
    expect(ids).toEqual(['03', '1', '2']);
  });
});

describe.skipIf(!CORPUS)('upstream’s runs (needs WIRERATE_CORPUS)', () => {
  let runs: [string, Run][];
  beforeAll(() => {
    const names = readdirSync(`${CORPUS}/upstream`);
    runs = names.map((name) => [name, openRun(`${CORPUS}/upstream/${name}`)]);
  });
  function linesOf(dataset: string, measurement: string, until = '9999') {
    const earlier = runs
      .filter(([, run]) => run.date < until)
      .map(([id, run]) => [
        id,
        { ...run, datasets: run.datasets.filter((it) => it.id === dataset) },
      ]);
    const { lines } = historyOf(Object.fromEntries(earlier), measurement, dataset);
    return (name: string) => lines.find((line) => line.name === name);
  }
  const versionsCalled = (line: HistoryLine) =>
    called(line).map(({ version, verdict }) => `${version} ${verdict}`);

  test.each([
    ['log', undefined],
    ['mesh', undefined],
    // The day on which 2.2.2's blip was the newest run.
    ['log', '2026-06-24'],
  ])('minicbor’s scatter on %s, until %s, is no change', (dataset, until) => {
    const line = linesOf(dataset, 'serialize', until)('minicbor');
    expect(line.points.map(({ version }) => version)).toEqual(
      expect.arrayContaining(['1.0.0', '2.2.2']),
    );
    expect(versionsCalled(line)).toEqual([]);
  });

  test('the versions whose times moved for good are found', () => {
    const [writing, reading] = [linesOf('log', 'serialize'), linesOf('log', 'deserialize')];
    expect(versionsCalled(writing('msgpacker'))).toContain('0.7.1 faster');
    expect(versionsCalled(writing('capnp'))).toContain('0.26.0 slower');
    expect(versionsCalled(writing('wiring'))).toContain('0.2.1 faster');
    expect(versionsCalled(reading('ron'))).toContain('0.10.1 slower');
    expect(versionsCalled(reading('compactly'))).toContain('0.1.7 faster');
  });
});
