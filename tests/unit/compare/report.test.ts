import { expect, test } from 'vitest';
import { differencesOf, reportMarkdown } from '../../../src/compare/report-text.ts';
import { changesOver, reportOfRuns } from '../../../src/compare/report.ts';
import { casePath } from '../support/compare-cases.ts';
import { committedRun, openRun } from '../support/runs.ts';

test('whatever has gone or is new is named, from a data set to one figure', () => {
  const [whole, cut] = [openRun(casePath('sz-before')), openRun(casePath('sz-before'))];
  const [small, large] = ['small', 'large'].map((id) => cut.datasets.find((it) => it.id === id));
  cut.entries = cut.entries.filter(({ name }) => name !== 'bitcode');
  small.rows = small.rows.filter(({ entry }) => entry !== 'bitcode' && entry !== 'ciborium');
  large.rows = large.rows.filter(({ entry }) => entry !== 'bitcode');
  const drop = (row, name) => (row.figures = row.figures.filter((it) => it.measurement !== name));
  for (const row of large.rows) drop(row, 'size');
  for (const { rows } of cut.datasets)
    drop(
      rows.find(({ entry }) => entry === 'postcard'),
      'deserialize',
    );
  whole.datasets.push({ ...whole.datasets[0], id: 'huge' });

  const items = [
    'data set huge',
    'bitcode',
    'ciborium on small',
    'postcard deserialize',
    'measurement size on large',
  ];
  expect(differencesOf(reportOfRuns(whole, cut, true))).toEqual([{ title: 'Gone', items }]);
  expect(differencesOf(reportOfRuns(cut, whole, true))).toEqual([{ title: 'New', items }]);
});

test('the run from another host gets no verdict on times, whatever the user states', () => {
  const [usual, other] = ['11-33-11', '13-22-25'].map((time) =>
    committedRun(`wirerate-2026-12-27_${time}`),
  );
  const report = reportOfRuns(usual, other, true);
  const times = changesOver(report.parts).filter(({ unit }) => unit === 'ns');
  expect(new Set(times.map(({ verdict, drift }) => `${verdict} ${drift}`))).toEqual(
    new Set(['null 1']),
  );
  expect(reportMarkdown(report, '')).toContain('different hosts');
});

test('the raw change stands beside the one less drift', () => {
  const [base, next] = [committedRun('2025-06-26'), committedRun('2025-06-26')];
  // The host takes half the time, and postcard does not gain by it.
  for (const { entry, figures } of next.datasets.flatMap(({ rows }) => rows))
    for (const figure of figures)
      if (figure.unit === 'ns' && entry !== 'postcard') figure.value /= 2;
  const text = reportMarkdown(reportOfRuns(base, next, false), '');
  expect(text).toMatch(/^### 0 faster/);
  expect(text).toMatch(/^\| postcard \| log \| serialize .* \| 0% \| \+100% \| slower \|$/m);
});
