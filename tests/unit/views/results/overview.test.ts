import { expect, test } from 'vitest';
import { slice } from '../../../../src/run/slice.ts';
import { geometricMean } from '../../../../src/text/units.ts';
import { gridOf, meeting } from '../../../../src/views/results/figure-grid.ts';
import { overviewOf } from '../../../../src/views/results/overview/heat-map.ts';
import { committedRun, demoRun } from '../../support/runs.ts';

const grid = (rows: Parameters<typeof demoRun>[0]) => {
  const run = demoRun(rows);
  return gridOf(run, slice(run.datasets[0], 'all'));
};

test('the geometric mean', () => {
  expect(geometricMean([1, 0.25])).toBeCloseTo(0.5, 12);
  expect(geometricMean([2, 4, 8])).toBeCloseTo(4, 12);
  expect(geometricMean([1, 1])).toBe(1);
  expect(geometricMean([1, 0])).toBe(0);
});

test('a crate that lacks a data set has no mean, even if it wins the others', () => {
  const [a, partial, ...others] = overviewOf(
    [
      grid({ a: { size: 40 }, partial: { size: 10 }, never: { serialize: 1 } }),
      grid({ a: { size: 7 } }),
    ],
    'size',
  );
  expect(a?.cells.map((cell) => cell?.shareOfBest)).toEqual([0.25, 1]);
  expect(a?.meanShare).toBeCloseTo(0.5, 12);
  expect(partial?.cells.map((cell) => cell?.shareOfBest)).toEqual([1, undefined]);
  expect(partial?.meanShare).toBeUndefined();
  expect(others).toEqual([]);
});

test('a cell is the best variant that does the same work, with its flags', () => {
  const variants = grid({ a: { 'read (validated)': 20, 'read (unvalidated)': 5 } });
  expect(overviewOf([variants], 'read')[0]?.cells).toMatchObject([{ validation: 'unvalidated' }]);
  Object.assign(variants.rows[0]?.figures[0] ?? {}, { differentWork: true });
  expect(overviewOf([variants], 'read')[0]?.cells).toMatchObject([{ value: 20 }]);
});

test('a visitor who needs validation is never shown a time without it', () => {
  const run = committedRun('wirerate-2026-12-25_09-01-12');
  const grids = run.datasets.map((it) =>
    gridOf(run, meeting(slice(it, 'all'), ['survives_damage'])),
  );
  const { cells } = overviewOf(grids, 'deserialize').find(({ key }) => key === 'flatbuffers');
  const expected = run.datasets.map(({ rows }) => {
    const leastOf = (some) =>
      Math.min(
        ...some
          .filter(({ framing }) => framing === 'batch')
          .flatMap(({ figures }) => figures)
          .filter((it) => it.measurement === 'deserialize' && it.validation === 'validated')
          .map(({ value }) => value),
      );
    return leastOf(rows) / leastOf(rows.filter(({ entry }) => entry === 'flatbuffers'));
  });
  expect(cells.map(({ shareOfBest }) => shareOfBest)).toEqual(expected);
});
