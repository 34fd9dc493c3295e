// What the settings make of a data set: its tables, filtered and sorted, for page and exports alike.
import { passesFilters } from '../../../ranking/filters.ts';
import { batchLength, type Batch } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { factsOfDataset, type DatasetFacts } from '../../../run/datasets.ts';
import { groupBy } from '../../../run/group-by.ts';
import { CHOOSABLE_GROUPS, type MeasureGroup } from '../../../run/measure-groups.ts';
import { divisorOf, withUsualLevels } from '../../../run/measurements.ts';
import type { Figure } from '../../../run/schema.ts';
import type { Slice } from '../../../run/slice.ts';
import type { Settings } from '../../../state/settings.ts';
import { selectSort, type TableSort } from '../../../state/table-sort.ts';
import {
  formatNumber,
  formatPercent,
  formatPlain,
  scaleFor,
  type Scale,
} from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { roundTo } from '../../../text/units.ts';
import { CRATE_COLUMN_ID, escapedColumnId } from '../../../ui/table/crate-column.tsx';
import {
  cellValue,
  gridOf,
  referenceFigure,
  withGroups,
  withoutEmptyRows,
  type Grid,
  type GridColumn,
  type GridFigure,
  type GridRow,
} from '../figure-grid.ts';

/** As many as fit beside the chart on a laptop. */
const MOST_COLUMNS_UNASKED = 8;
const USUAL_GROUPS: readonly MeasureGroup[] = ['time', 'size'];

export interface ColumnGroups {
  offered: MeasureGroup[];
  shown: MeasureGroup[];
}

export function columnGroupsOf(
  columns: readonly GridColumn[],
  { columnGroups, resultsSort }: Settings,
): ColumnGroups {
  const main = columns.filter(({ group }) => group !== 'zero-copy');
  const offered = CHOOSABLE_GROUPS.filter((id) => main.some(({ group }) => group === id));
  const sorted = main.find(({ measurement }) => measurement === resultsSort?.column);
  const usual = main.length > MOST_COLUMNS_UNASKED ? USUAL_GROUPS : offered;
  const shown = offered.filter(
    (id) => (columnGroups ?? usual).includes(id) || id === sorted?.group,
  );
  return { offered, shown: shown.length > 0 ? shown : offered };
}

export interface ShownColumn extends GridColumn {
  /** Its name in links. */
  id: string;
  /** With its unit. */
  header: string;
  unitLabel: string;
  /** The baseline's figure: null when it has none here, undefined when there is no baseline. */
  reference?: Figure | null;
  /** In the header's unit. */
  amountOf: (figure: GridFigure) => number;
  textOf: (figure: GridFigure) => string;
  /** The figure's interval, if it has one and the visitor asked for intervals. */
  intervalOf: (figure: GridFigure) => string | undefined;
}

const isWireSize = ({ group }: GridColumn): boolean => group === 'size';

/** Sizes are exact. When more different ones than this would read the same, they get all their digits. */
const MOST_SIZES_ALIKE = 3;
const BYTES: Scale = { label: 'B', factor: 1 };

const readAlike = (sizes: readonly number[]): boolean =>
  [...groupBy(new Set(sizes), (size) => roundTo(size, 3)).values()].some(
    ({ length }) => length > MOST_SIZES_ALIKE,
  );

const exactBytes = (bytes: number): string =>
  formatPlain(Number(bytes.toFixed(bytes < 1000 ? 2 : 0)));

/** `parts` is the number of messages or batches among which each total is shared out. */
export function shownColumn(
  column: GridColumn,
  neighbours: readonly GridColumn[],
  parts: number,
  { percentOfBest, showsIntervals }: Settings,
): ShownColumn {
  const id = escapedColumnId(column.measurement);
  const interval =
    (ends: (figure: GridFigure, low: number, high: number) => string[]) =>
    (figure: GridFigure): string | undefined =>
      showsIntervals && figure.low !== undefined && figure.high !== undefined
        ? ends(figure, figure.low, figure.high).join('–')
        : undefined;
  if (percentOfBest) {
    return {
      ...column,
      id,
      header: `${column.label} (%)`,
      unitLabel: '%',
      amountOf: ({ shareOfBest }) => shareOfBest * 100,
      textOf: ({ shareOfBest }) => formatPercent(shareOfBest),
      intervalOf: interval(({ shareOfBest, value }, low, high) =>
        [high, low].map((end) => formatPercent((shareOfBest * value) / end)),
      ),
    };
  }
  const divisor = divisorOf(column, parts);
  // Plain and compressed sizes are read against each other, so they share a unit.
  const alike = isWireSize(column) ? neighbours.filter(isWireSize) : [column];
  const values = alike.flatMap((other) => other.values.map((value) => value / divisor));
  const isExact = isWireSize(column) && readAlike(column.values.map((value) => value / divisor));
  const { label, factor } = isExact ? BYTES : scaleFor(column.unit ?? 'count', values);
  const amountOf = ({ value }: GridFigure): number => value / divisor / factor;
  // Whole bytes and counts are exact: 24, not 24.0.
  const isWhole = column.unit !== 'ns' && factor === 1 && values.every(Number.isInteger);
  return {
    ...column,
    id,
    header: label ? `${column.label} (${label})` : column.label,
    unitLabel: label,
    amountOf,
    textOf: (figure) =>
      isExact
        ? exactBytes(amountOf(figure))
        : (isWhole ? formatPlain : formatNumber)(amountOf(figure), 3),
    intervalOf: interval((_, low, high) =>
      [low, high].map((end) => formatNumber(end / divisor / factor)),
    ),
  };
}

interface TableKind {
  id: 'main' | 'zero-copy';
  title: string;
  sortKey: 'resultsSort' | 'zeroCopySort';
  /** The measurement that it is sorted by at first, where it has that column. */
  lead: string;
}

const MAIN: TableKind = {
  id: 'main',
  title: 'Time and size',
  sortKey: 'resultsSort',
  lead: 'serialize',
};
const ZERO_COPY: TableKind = {
  id: 'zero-copy',
  title: 'Zero-copy',
  sortKey: 'zeroCopySort',
  lead: 'read',
};

export interface SheetTable extends TableKind {
  columns: ShownColumn[];
  /** Filtered and sorted. No filter removes the baseline. */
  rows: GridRow[];
  unfilteredRows: GridRow[];
  /** The filters leave nothing, or only the baseline that they cannot remove. */
  isFilteredOut: boolean;
  /** By measured value, so ascending is best first, in percentages too. */
  sort: TableSort;
  /** The sorted column, or the leading one while the table is sorted by name. */
  charted: ShownColumn;
}

export interface Sheet {
  run: RunHeader;
  dataset: Slice;
  facts: DatasetFacts;
  batch: Batch;
  messages: number;
  perMessage: boolean;
  percentOfBest: boolean;
  showsIntervals: boolean;
  baseline: GridRow | undefined;
  /** Every column that the data set has, shown or not. */
  columns: GridColumn[];
  groups: ColumnGroups;
  tables: SheetTable[];
}

function tableOf(
  kind: TableKind,
  grid: Grid,
  parts: number,
  settings: Settings,
  baseline: GridRow | undefined,
): SheetTable | undefined {
  const columns = grid.columns.map((column): ShownColumn => ({
    ...shownColumn(column, grid.columns, parts, settings),
    reference: baseline && (referenceFigure(baseline.figures, column.measurement) ?? null),
  }));
  const lead = columns.find(({ measurement }) => measurement === kind.lead) ?? columns[0];
  if (!lead) return undefined;

  const sortable = [{ id: CRATE_COLUMN_ID }, ...columns];
  const sort = selectSort(settings, kind.sortKey, sortable, { column: lead.id, descending: false });
  const sorted = columns.find(({ id }) => id === sort.value.column);
  const found = grid.rows.filter((row) => row === baseline || passesFilters(row, settings));
  const rows = sortBy(
    sortBy(found, ({ name }) => name),
    (row) => (sorted ? cellValue(row, sorted.measurement) : row.name),
    sort.value.descending,
  );
  const isFilteredOut = !found.some((row) => passesFilters(row, settings));
  const charted = sorted ?? lead;
  return { ...kind, columns, rows, unfilteredRows: grid.rows, isFilteredOut, sort, charted };
}

export function sheetOf(run: RunHeader, dataset: Slice, settings: Settings): Sheet {
  const { batch, messages = 1 } = dataset;
  const grid = gridOf(run, dataset);
  // Single messages are added up, since one of them is the other choice.
  const shownFor = settings.perMessage
    ? 1
    : batch === '1'
      ? messages
      : batchLength(batch, messages);
  const parts = messages / shownFor;
  const usual = { ...grid, columns: withUsualLevels(grid.columns, settings.resultsSort?.column) };
  const groups = columnGroupsOf(usual.columns, settings);
  const baseline = grid.rows.find(({ key }) => key === settings.baseline);
  // A baseline takes the place of the best.
  const shown = { ...settings, percentOfBest: settings.percentOfBest && !baseline };
  const zeroCopy = withoutEmptyRows(withGroups(grid, ['zero-copy']));
  const tables = [
    tableOf(MAIN, withGroups(usual, groups.shown), parts, shown, baseline),
    tableOf(ZERO_COPY, zeroCopy, parts, shown, baseline),
  ];
  return {
    run,
    dataset,
    facts: factsOfDataset(dataset),
    batch,
    messages,
    perMessage: settings.perMessage,
    percentOfBest: shown.percentOfBest,
    baseline,
    showsIntervals: settings.showsIntervals,
    columns: grid.columns,
    groups,
    tables: tables.filter((table) => table !== undefined),
  };
}
