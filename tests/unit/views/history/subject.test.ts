import { expect, test } from 'vitest';
import { splitSeries } from '../../../../src/compare/series.ts';
import { openRun } from '../../../../src/readers/open-run.ts';
import { splitRun } from '../../../../src/run/split-run.ts';
import { ready, valueOf } from '../../../../src/state/resources.ts';
import { DEFAULT_SETTINGS } from '../../../../src/state/settings.ts';
import { loadSubject } from '../../../../src/views/history/subject.ts';

function runOf(id: string, generator: string) {
  const log = new TextEncoder().encode(`log/${id}/serialize time: [1.0 µs 1.1 µs 1.2 µs]\n`);
  const { run } = openRun(log, '2026-01-02.log');
  return { id, run: { ...run, datasets: run.datasets.map((it) => ({ ...it, generator })) } };
}
const [ours, theirs] = [runOf('ourwire', 'wirerate'), runOf('theirwire', 'own')];

test.each([
  [ours, 'Request logs'],
  [theirs, 'log'],
])('of two data sets called log, History follows the selected run’s (%#)', (selected, label) => {
  const files: unknown[] = [];
  const index = splitSeries([ours, theirs], (content) => String(files.push(content) - 1));
  const source = { index, file: <T>(name: string) => ready(files[Number(name)] as T) };
  const [, header] = splitRun(selected, () => '');
  const subject = valueOf(loadSubject([source], { ...DEFAULT_SETTINGS, dataset: 'log' }, header));
  expect(subject?.dataset.label).toBe(label);
  expect(subject?.offered).toEqual([selected.id]);
});
