import { expect, test } from 'vitest';
import { compareRuns } from '../../../src/compare/comparison.ts';
import { machineObstacle } from '../../../src/compare/machines.ts';
import type { Side } from '../../../src/compare/pairing.ts';
import { conditionsAmong, type TimelineRun } from '../../../src/compare/series.ts';

const NAMED = { cpu: 'A', date: null };
const RECORDED = { ...NAMED, cpuFamily: '25', cpuModel: '1', referenceNs: 100 };

test.each([
  [{ ...RECORDED, referenceNs: 114 }, undefined],
  [{ ...RECORDED, referenceNs: 116 }, 'other-speed'],
  [{ ...RECORDED, cpuModel: '17' }, 'other-cpu'],
  [{ ...RECORDED, cpuFamily: '26' }, 'other-cpu'],
  [NAMED, 'unrecorded-machine'],
])('against %o, the obstacle is %s, whatever the user states', (other, obstacle) => {
  expect(machineObstacle(RECORDED, other, true)).toBe(obstacle);
  expect(machineObstacle(other, RECORDED)).toBe(obstacle);
});

function side(machine: object, times: number[], batch = 'all', apartFraming?: string): Side {
  const entries = times.map((_, at) => ({ name: `c${at}`, crate: `c${at}`, version: '1' }));
  const rows = times.map((value, at) => ({
    entry: `c${at}`,
    framing: 'batch',
    figures: [{ measurement: 'serialize', value, unit: 'ns' }],
  }));
  return {
    run: { date: null, entries, machine, codecs: [], harness: { name: 'h', apartFraming } },
    dataset: { id: 'd', generator: 'g', revision: '1', messages: 1, batch, rows, gaps: [] },
  } as Side;
}

test('where only one run records its machine, controls judge large changes alone', () => {
  const after = [50, 50, 50, 50, 65, 100];
  const verdicts = (machine: object) =>
    compareRuns(side(machine, Array(6).fill(100)), side(RECORDED, after))
      .rows.slice(4)
      .map(({ changes }) => changes[0]?.verdict);
  expect(verdicts(RECORDED)).toEqual(['slower', 'slower']);
  expect(verdicts(NAMED)).toEqual(['within noise', 'slower']);
  expect(compareRuns(side(NAMED, [100]), side(RECORDED, [50])).obstacles.times).toBe(
    'unrecorded-machine',
  );
});

test('another framing bars only the batches that are serialized apart', () => {
  const obstacles = (batch: string) =>
    compareRuns(side(NAMED, [1], batch), side(NAMED, [1], batch, 'kafka')).obstacles;
  expect(obstacles('16-apart')).toEqual({ times: 'other-framing', sizes: 'other-framing' });
  expect(obstacles('16')).toEqual({});
});

test('History joins only runs whose reference times all agree', () => {
  const runs = [undefined, 100, 110, 120].map(
    (referenceNs, at) =>
      ({
        id: `${at}`,
        date: `2026-01-0${at + 1}`,
        cpu: 'A',
        revision: '1',
        referenceNs,
      }) as TimelineRun,
  );
  const keys = runs.map(conditionsAmong(runs, false));
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 1, 3]);
});
