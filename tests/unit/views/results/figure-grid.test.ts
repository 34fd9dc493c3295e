import { describe, expect, test } from 'vitest';
import { measuresOf } from '../../../../src/run/measurements.ts';
import type { Dataset } from '../../../../src/run/schema.ts';
import { slice } from '../../../../src/run/slice.ts';
import {
  cellFigure,
  figuresIn,
  gapReason,
  gridOf,
  type GridRow,
} from '../../../../src/views/results/figure-grid.ts';
import { committedRun, fixture, readRun } from '../../support/runs.ts';

test.each(['2021-03-11', '2025-01-15'])('percentages of %s are the published ones', (id) => {
  const run = committedRun(id);
  const computed = new Map(
    run.datasets.flatMap((dataset) =>
      gridOf(run, slice(dataset, 'all')).rows.flatMap(({ name, figures }) =>
        figures.map(({ measurement, variant = '', shareOfBest }): [string, number] => [
          [dataset.id, name, measurement, variant].join('\t'),
          shareOfBest * 100,
        ]),
      ),
    ),
  );
  const published = fixture(`published/${id}.relative.tsv`).trim().split('\n').slice(1);
  expect(published.length).toBeGreaterThan(100);
  for (const line of published) {
    const cells = line.split('\t');
    const percent = Number(cells.pop());
    const difference = Math.abs((computed.get(cells.join('\t')) ?? NaN) - percent);
    expect(difference, line).toBeLessThanOrEqual(0.01);
  }
});

describe('a run with both framings, gaps and counts', () => {
  const run = readRun(fixture('run-version-1.json'), 'run.json');
  const [dataset] = run.datasets as [Dataset];
  const [batch, single] = [gridOf(run, slice(dataset, 'all')), gridOf(run, slice(dataset, '1'))];
  const [alpha, beta] = batch.rows as [GridRow, GridRow];

  test('framings are never mixed', () => {
    expect(batch.rows.map(({ name }) => name)).toEqual(['alpha', 'beta2']);
    expect(single.rows.map(({ name }) => name)).toEqual(['alpha packed']);
    expect(single.rows[0]?.figures.map(({ shareOfBest }) => shareOfBest)).toEqual([1, 1]);
  });

  test('a count of zero is the best', () => {
    expect(figuresIn(alpha, 'serialize_allocations')[0]?.shareOfBest).toBe(1);
  });

  test('different work does not decide where a row sorts', () => {
    expect(cellFigure(alpha, 'serialize')?.value).toBe(1000);
  });

  test('a missing row gives its reason for every cell', () => {
    expect(gapReason(beta, 'size')).toBe('It did not build.');
    expect(gapReason(alpha, 'borrow')).toBeUndefined();
  });
});

test('measurements come in their usual order, and unknown ones last', () => {
  const measures = measuresOf(
    ['__proto__', 'lz4_time', 'size', 'lz4', 'serialize'],
    [{ id: 'lz4' }],
  );
  expect(measures.map(({ label, group }) => `${label}: ${group}`)).toEqual([
    'Serialize: time',
    'Size: size',
    'lz4 size: size',
    'lz4 time: compress',
    '__proto__: other',
  ]);
});
