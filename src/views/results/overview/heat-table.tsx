// The heat map as a table, on the page and in its exports.
import { passesFilters } from '../../../ranking/filters.ts';
import { sentAs } from '../../../ranking/wording.ts';
import { framingOf, sizeOf } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import type { Settings } from '../../../state/settings.ts';
import { selectSort } from '../../../state/table-sort.ts';
import { entryCount, formatList, formatPercent } from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { toCsv } from '../../../text/table-text.ts';
import { sortRows } from '../../../text/text-columns.ts';
import type { Column } from '../../../ui/table/columns.ts';
import { crateColumn, escapedColumnId } from '../../../ui/table/crate-column.tsx';
import type { TableView } from '../../../ui/table/table-card.tsx';
import { cautionOf } from '../figure-grid.ts';
import { ALL_ROUND, type HeatMap, type OverviewRow } from './heat-map.ts';

const MEAN_COLUMN_ID = 'mean';

/** A cell is one shade deeper for each of these that it reaches. */
const SHADE_STEPS = [0.1, 0.25, 0.5, 0.75, 0.95];

/** `read` gives a row's share, and a caution about it. */
function heatColumn(
  id: string,
  header: string,
  read: (row: OverviewRow) => [share: number | undefined, caution?: string],
): Column<OverviewRow> {
  return {
    id,
    header,
    numeric: true,
    descendingFirst: true,
    sortValue: (row) => read(row)[0],
    text(row) {
      const [share, caution] = read(row);
      return share === undefined ? '–' : formatPercent(share) + (caution ? ` (${caution})` : '');
    },
    cell(row) {
      const [share, caution] = read(row);
      if (share === undefined) return <small>–</small>;
      return (
        <div class={`heat heat-${SHADE_STEPS.filter((step) => share >= step).length}`}>
          {caution && <small>{caution} </small>}
          {formatPercent(share)}
        </div>
      );
    },
  };
}

export function heatTableOf(map: HeatMap, settings: Settings): TableView<OverviewRow> {
  const columns: Column<OverviewRow>[] = [
    crateColumn(),
    heatColumn(MEAN_COLUMN_ID, 'Geometric mean', ({ meanShare, cells }) => [
      meanShare,
      cells.map((cell) => cell && cautionOf(cell)).find(Boolean),
    ]),
    ...map.datasets.map(({ id, label }, index) =>
      heatColumn(escapedColumnId(id, [MEAN_COLUMN_ID]), label, ({ cells: { [index]: cell } }) => [
        cell?.shareOfBest,
        cell && cautionOf(cell),
      ]),
    ),
  ];
  const byMean = { column: MEAN_COLUMN_ID, descending: true };
  const sort = selectSort(settings, 'overviewSort', columns, byMean);
  const found = map.rows.filter((row) => passesFilters(row, settings));
  return {
    title: map.measure.label,
    hint: `${entryCount(found.length, map.rows.length)}, percent of the run’s best, ${sentAs(map.batch)}; higher is better`,
    columns,
    rows: sortRows(
      sortBy(found, ({ name }) => name),
      columns,
      sort.value,
    ),
    sort,
    notes: [
      'A crate that was timed in several ways shows its fastest. One that lacks a data set has no mean, since skipping a hard one would flatter it.',
      map.measure.measurement === ALL_ROUND &&
        'All-round is the geometric mean of the percentages for size, serialize and deserialize.',
      map.absent.length > 0 &&
        `No crate has this figure for ${formatList(map.absent.map(({ label }) => label))}.`,
    ],
  };
}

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
