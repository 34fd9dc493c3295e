import { filtersSentence, type Filters } from '../../../ranking/filters.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import { advantageOf, divisorOf, measureOf } from '../../../run/measurements.ts';
import type { Figure } from '../../../run/schema.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../../text/table-text.ts';
import { columnsToMarkdown } from '../../../ui/table/markdown.ts';
import { figuresIn, referenceFigure } from '../figure-grid.ts';
import type { Sheet } from './sheet.ts';
import { tableColumns } from './table-columns.tsx';
import { entryNotesOf, notesOf, tableReadingOf } from './wording.ts';

/** Above 1 for a figure that is better than the baseline's, as in the calculator's CSV. */
function timesBaseline({ measurement, value }: Figure, { baseline }: Sheet): number | undefined {
  const reference = baseline && referenceFigure(baseline.figures, measurement);
  const times = reference && advantageOf(measureOf(measurement), value, reference.value);
  return Number.isFinite(times) ? times : undefined;
}

/** One line for each figure, whichever columns the page shows. */
export function resultsCsv(sheet: Sheet): string {
  const lines = sheet.tables.flatMap(({ id, rows }) =>
    rows.flatMap((row) =>
      sheet.columns
        .filter(({ group }) => (group === 'zero-copy') === (id === 'zero-copy'))
        .flatMap(({ measurement }) => figuresIn(row, measurement))
        .map((figure) => ({ row, figure })),
    ),
  );
  return toCsv(lines, {
    run: () => sheet.run.id,
    dataset: () => sheet.dataset.id,
    framing: () => framingOf(sheet.batch),
    messages: () => sheet.messages,
    entry: ({ row }) => row.entry.name,
    wire: ({ row }) => row.wire,
    measurement: ({ figure }) => figure.measurement,
    variant: ({ figure }) => figure.variant,
    value: ({ figure }) => figure.value,
    low: ({ figure }) => figure.low,
    high: ({ figure }) => figure.high,
    unit: ({ figure }) => figure.unit,
    percent_of_best: ({ figure }) => figure.shareOfBest * 100,
    version: ({ row }) => row.entry.version,
    validation: ({ figure }) => figure.validation,
    batch: () => sizeOf(sheet.batch),
    value_per_message: ({ figure }) =>
      figure.value / divisorOf(measureOf(figure.measurement), sheet.messages),
    baseline: () => sheet.baseline?.name,
    times_baseline: ({ figure }) => timesBaseline(figure, sheet),
  });
}

export function resultsMarkdown(sheet: Sheet, filters: Filters): string {
  const tables = sheet.tables
    .filter(({ rows }) => rows.length > 0)
    .flatMap((table) => [
      escapeMarkdown([sheet.facts.label, table.title, tableReadingOf(sheet)].join(' · ')),
      columnsToMarkdown(table.rows, tableColumns(table, sheet)),
      ...[...notesOf(table, sheet), ...entryNotesOf(table)].map(escapeMarkdown),
    ]);
  return toParagraphs([
    escapeMarkdown(filtersSentence(filters) || ''),
    ...tables,
    runCreditMarkdown(sheet.run),
  ]);
}
