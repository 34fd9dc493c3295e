// The heat map's columns, on the page and in its exports.
import type { JSX } from 'preact';
import { filtersSentence, type Filters } from '../../../ranking/filters.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import type { DatasetFacts } from '../../../run/datasets.ts';
import { formatPercent } from '../../../text/format.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toParagraphs } from '../../../text/table-text.ts';
import { crateColumn, escapedColumnId } from '../../../ui/table/crate-column.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../../ui/table/markdown.ts';
import { figureLabel, type GridFigure } from '../figure-grid.ts';
import { readingOf, type HeatMap, type OverviewRow } from './heat-map.ts';

export const MEAN_COLUMN_ID = 'mean';

/** A cell is one shade deeper for each of these that it reaches. */
const SHADE_STEPS = [0.1, 0.25, 0.5, 0.75, 0.95];

const labelsOf = (cells: readonly (GridFigure | undefined)[]): string =>
  [...new Set(cells.flatMap((cell) => (cell && figureLabel(cell)) || []))].join('; ');

interface Reading {
  share: number | undefined;
  /** The variant's label, or why there is no share. */
  remark: string;
}

function HeatCell({ share, remark }: Reading): JSX.Element {
  if (share === undefined) return <small>{remark}</small>;
  return (
    <div class={`heat heat-${SHADE_STEPS.filter((step) => share >= step).length}`}>
      {formatPercent(share)}
      {remark && <small> {remark}</small>}
    </div>
  );
}

function heatColumn(
  id: string,
  header: string,
  read: (row: OverviewRow) => Reading,
): Column<OverviewRow> {
  return {
    id,
    header,
    numeric: true,
    descendingFirst: true,
    sortValue: (row) => read(row).share,
    text(row) {
      const { share, remark } = read(row);
      return share === undefined ? remark : formatPercent(share) + (remark && ` (${remark})`);
    },
    cell: (row) => <HeatCell {...read(row)} />,
  };
}

function meanReading({ meanShare, cells }: OverviewRow): Reading {
  const lacks = `lacks ${cells.filter((cell) => !cell).length} of ${cells.length} data sets`;
  return { share: meanShare, remark: meanShare === undefined ? lacks : labelsOf(cells) };
}

export const overviewColumns = (datasets: readonly DatasetFacts[]): Column<OverviewRow>[] => [
  crateColumn(),
  heatColumn(MEAN_COLUMN_ID, 'Geometric mean', meanReading),
  ...datasets.map(({ id, label }, index) =>
    heatColumn(escapedColumnId(id, [MEAN_COLUMN_ID]), label, ({ cells }) => {
      const cell = cells[index];
      return { share: cell?.shareOfBest, remark: cell ? figureLabel(cell) : 'no figure' };
    }),
  ),
];

/** One line for each cell that has a figure. */
export function overviewCsv(rows: readonly OverviewRow[], map: HeatMap, run: RunHeader): string {
  const lines = rows.flatMap((row) =>
    row.cells.flatMap((cell, index) =>
      cell ? { row, cell, dataset: map.datasets[index]?.id } : [],
    ),
  );
  return toCsv(lines, {
    run: () => run.id,
    dataset: ({ dataset }) => dataset,
    framing: () => framingOf(map.batch),
    entry: ({ row }) => row.entry.name,
    wire: ({ row }) => row.wire,
    version: ({ row }) => row.entry.version,
    measurement: ({ cell }) => cell.measurement,
    variant: ({ cell }) => cell.variant,
    validation: ({ cell }) => cell.validation,
    percent_of_best: ({ cell }) => cell.shareOfBest * 100,
    mean_percent_of_best: ({ row }) => row.meanShare && row.meanShare * 100,
    batch: () => sizeOf(map.batch),
  });
}

export const overviewMarkdown = (
  rows: readonly OverviewRow[],
  map: HeatMap,
  run: RunHeader,
  filters: Filters,
): string =>
  toParagraphs([
    escapeMarkdown(`${map.measure.label}: ${readingOf(map)}`),
    escapeMarkdown(filtersSentence(filters) || ''),
    columnsToMarkdown(rows, overviewColumns(map.datasets)),
    runCreditMarkdown(run),
  ]);
