import { expect, test } from 'vitest';
import { siteData } from '../../../src/build/site.ts';
import { datasetOf, defaultRunOf, sliceFileOf } from '../../../src/run/catalogue.ts';
import type { Run } from '../../../src/run/schema.ts';
import { committedRun } from '../support/runs.ts';

const listing = (date: string | null, harness: string, coverage: Run['coverage']) => ({
  id: `${date} ${harness}`,
  date,
  harness,
  coverage,
  hasSingle: false,
  file: '',
});

test("the default run is the runner's newest full one, else the newest that is not partial", () => {
  const inOrderOfPreference = [
    listing('2024-02-01T10:00:00Z', 'wirerate', 'full'),
    listing('2024-01-01T10:00:00Z', 'wirerate', 'full'),
    listing('2025-06-26', 'other', 'full'),
    listing('2025-01-15', 'other', 'full'),
    listing(null, 'other', 'full'),
    listing('2026-02-01', 'other', 'partial'),
    listing('2026-01-01', 'wirerate', 'partial'),
  ];
  for (const [index, expected] of inOrderOfPreference.entries()) {
    expect(defaultRunOf(inOrderOfPreference.slice(index).reverse())).toBe(expected);
  }
});

test('a month’s x86-64 run is the default, even if the ARM run is newer', () => {
  const x86 = { ...listing('2027-02-02T03:30:00Z', 'wirerate', 'full'), id: 'a-x86-64' };
  const arm = { ...listing('2027-02-02T03:31:00Z', 'wirerate', 'full'), id: 'a-arm64' };
  expect(defaultRunOf([arm, x86])).toBe(x86);
});

test.each([
  ['2025-06-26', 'mk48'],
  ['2021-03-11', 'log'],
  ['2020-11-24-small-record', 'stored_data'],
])('%s opens on %s, whose figures are in a file of their own', (id, datasetId) => {
  const run = committedRun(id);
  const { index, files } = siteData([{ id, run }]);
  const figures = JSON.parse(files.get(sliceFileOf(datasetOf(index.defaultRun), 'all', 'whole')));
  expect(figures.rows).toEqual(run.datasets.find((dataset) => dataset.id === datasetId).rows);
});
