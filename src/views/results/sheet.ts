// What the settings make of a data set: its tables, filtered and sorted, for page and exports alike.
import { cellValue, gridOf, withGroups, withoutEmptyRows } from '../../model/figure-grid.ts';
import type { Grid, GridColumn, GridRow } from '../../model/figure-grid.ts';
import { referenceFigure } from '../../model/reference-figure.ts';
import { sortBy } from '../../model/sorting.ts';
import type { RunHeader } from '../../results/catalogue.ts';
import { datasetFacts, type DatasetFacts } from '../../results/datasets.ts';
import type { Dataset, Framing } from '../../results/run.ts';
import type { Settings } from '../../state/settings.ts';
import { selectSort, type TableSort } from '../../ui/select-sort.ts';
import { columnGroupsOf, type ColumnGroups } from './column-groups.ts';
import { CRATE_COLUMN_ID } from './crate-column.tsx';
import { passesFilters } from './passes-filters.ts';
import { shownColumn, type ShownColumn } from './shown-column.ts';
import { shownFraming } from './shown-framing.ts';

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
  dataset: Dataset;
  facts: DatasetFacts;
  framing: Framing;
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
  messages: number,
  settings: Settings,
  baseline: GridRow | undefined,
): SheetTable | undefined {
  const columns = grid.columns.map((column): ShownColumn => ({
    ...shownColumn(column, grid.columns, messages, settings),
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

export function sheetOf(run: RunHeader, dataset: Dataset, settings: Settings): Sheet {
  const framings = dataset.rows.map((row) => row.framing);
  const framing = shownFraming(framings, settings.single);
  const messages = dataset.messages ?? 1;
  const grid = gridOf(run, dataset, framing);
  const groups = columnGroupsOf(grid.columns, settings);
  const baseline = grid.rows.find(({ key }) => key === settings.baseline);
  // A baseline takes the place of the best.
  const shown = { ...settings, percentOfBest: settings.percentOfBest && !baseline };
  const zeroCopy = withoutEmptyRows(withGroups(grid, ['zero-copy']));
  const tables = [
    tableOf(MAIN, withGroups(grid, groups.shown), messages, shown, baseline),
    tableOf(ZERO_COPY, zeroCopy, messages, shown, baseline),
  ];
  return {
    run,
    dataset,
    facts: datasetFacts(dataset.id),
    framing,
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
