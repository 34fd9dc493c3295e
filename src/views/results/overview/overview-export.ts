import type { OverviewRow } from '../../../model/overview.ts';
import { escapeMarkdown, toCsv } from '../../../model/table-text.ts';
import type { RunHeader } from '../../../results/catalogue.ts';
import { columnsToMarkdown } from '../../../ui/columns-to-markdown.ts';
import { runCreditMarkdown } from '../../../ui/run-names.ts';
import { readingOf, type HeatMap } from './heat-map.ts';
import { overviewColumns } from './overview-columns.tsx';

/** The names and their order are permanent; new columns go at the end. */
const CSV_HEADER = [
  'run',
  'dataset',
  'framing',
  'entry',
  'wire',
  'version',
  'measurement',
  'variant',
  'validation',
  'percent_of_best',
  'mean_percent_of_best',
];

/** One line for each cell that has a figure. */
export function overviewCsv(rows: readonly OverviewRow[], map: HeatMap, run: RunHeader): string {
  const lines = rows.flatMap(({ entry, wire, cells, meanShare }) =>
    cells.flatMap((cell, index) => {
      if (!cell) return [];
      const what = [run.id, map.datasetIds[index], map.framing, entry.name, wire, entry.version];
      const shares = [cell.shareOfBest * 100, meanShare && meanShare * 100];
      return [[...what, cell.measurement, cell.variant, cell.validation, ...shares]];
    }),
  );
  return toCsv(CSV_HEADER, lines);
}

export const overviewMarkdown = (
  rows: readonly OverviewRow[],
  map: HeatMap,
  run: RunHeader,
): string =>
  [
    escapeMarkdown(`${map.measure.label}: ${readingOf(map)}`),
    columnsToMarkdown(rows, overviewColumns(map.datasetIds)),
    runCreditMarkdown(run),
  ].join('\n\n');
