import { filtersSentence } from '../../../ranking/filters.ts';
import { batchLength, framingOf, sizeOf } from '../../../run/batches.ts';
import { hasEstimatedTimes } from '../../../run/catalogue.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import { advantageOf, divisorOf, measureOf } from '../../../run/measurements.ts';
import type { Figure } from '../../../run/schema.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { toCsv, toParagraphs } from '../../../text/table-text.ts';
import { tableMarkdown } from '../../../ui/table/table-card.tsx';
import { figuresIn, referenceFigure } from '../figure-grid.ts';
import { gapNotes } from './figure-columns.tsx';
import type { Sheet } from './figure-sheet.ts';

/** Above 1 for a figure that is better than the baseline's, as in the calculator's CSV. */
function timesBaseline({ measurement, value }: Figure, { baseline }: Sheet): number | undefined {
  const reference = baseline && referenceFigure(baseline.figures, measurement);
  const times = reference && advantageOf(measureOf(measurement), value, reference.value);
  return Number.isFinite(times) ? times : undefined;
}

/** One line for each figure, whichever columns the page shows. */
export function resultsCsv(sheet: Sheet): string {
  const { batch, messages = 1 } = sheet.dataset;
  const sharedOut = ({ measurement, value }: Figure, parts: number): number =>
    value / divisorOf(measureOf(measurement), parts);
  const lines = sheet.tables.flatMap(({ isZeroCopy, rows }) =>
    rows.flatMap((row) =>
      sheet.grid.columns
        .filter(({ group }) => (group === 'zero-copy') === isZeroCopy)
        .flatMap(({ measurement }) => figuresIn(row, measurement))
        .map((figure) => ({ row, figure })),
    ),
  );
  return toCsv(lines, {
    run: () => sheet.run.id,
    dataset: () => sheet.dataset.id,
    framing: () => framingOf(batch),
    messages: () => messages,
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
    batch: () => sizeOf(batch),
    value_per_message: ({ figure }) => sharedOut(figure, messages),
    baseline: () => sheet.baseline?.name,
    times_baseline: ({ figure }) => timesBaseline(figure, sheet),
    value_per_batch: ({ figure }) => sharedOut(figure, messages / batchLength(batch, messages)),
    estimate: ({ figure }) => figure.unit === 'ns' && hasEstimatedTimes(sheet.run.harness),
  });
}

export function resultsMarkdown({ run, dataset, settings, tables }: Sheet): string {
  const texts = tables.map((table) => {
    const title = `${factsOfDataset(dataset).label} · ${table.title}`;
    const notes = [
      ...table.notes,
      ...table.rows.flatMap((row) => {
        const said = [...gapNotes(row, table.measures), ...new Set(row.entry.notes)];
        return said.length > 0 && `${row.name}: ${said.join(' ')}`;
      }),
    ];
    return (
      table.rows.length > 0 && tableMarkdown({ ...table, title, notes }, filtersSentence(settings))
    );
  });
  return toParagraphs([...texts, runCreditMarkdown(run)]);
}
