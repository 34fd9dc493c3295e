// What the settings make of a data set: its tables, filtered and sorted, for page and exports alike.
import { passesFilters } from '../../../ranking/filters.ts';
import { intervalOf, tiedCountOf } from '../../../ranking/noise.ts';
import { batchLength, isApart, sizeOf } from '../../../run/batches.ts';
import { hasEstimatedTimes, OWN_GENERATOR, type RunHeader } from '../../../run/catalogue.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import { CHOOSABLE_GROUPS, type MeasureGroup } from '../../../run/measure-groups.ts';
import { divisorOf, withUsualLevels } from '../../../run/measurements.ts';
import type { Slice } from '../../../run/slice.ts';
import type { Settings } from '../../../state/settings.ts';
import { selectSort } from '../../../state/table-sort.ts';
import {
  entryCount,
  formatCount,
  formatNumber,
  formatPercent,
  formatPlain,
  scaleFor,
} from '../../../text/format.ts';
import { sortBy, type Sort } from '../../../text/sorting.ts';
import { sortRows } from '../../../text/text-columns.ts';
import { CRATE_COLUMN_ID, escapedColumnId } from '../../../ui/table/crate-column.tsx';
import type { TableView } from '../../../ui/table/table-card.tsx';
import {
  cellFigure,
  gridOf,
  meeting,
  referenceFigure,
  type Grid,
  type GridColumn,
  type GridRow,
} from '../figure-grid.ts';
import { tableColumns, type ShownMeasure } from './figure-columns.tsx';

const MOST_COLUMNS_UNASKED = 8;
const USUAL_GROUPS: readonly MeasureGroup[] = ['time', 'size'];

function columnGroupsOf(
  columns: readonly GridColumn[],
  { columnGroups, resultsSort }: Settings,
): Sheet['groups'] {
  const offered = CHOOSABLE_GROUPS.filter((id) => columns.some(({ group }) => group === id));
  const sorted = columns.find(({ measurement }) => measurement === resultsSort?.column);
  const usual = columns.length > MOST_COLUMNS_UNASKED ? USUAL_GROUPS : offered;
  const shown = offered.filter(
    (id) => (columnGroups ?? usual).includes(id) || id === sorted?.group,
  );
  return { offered, shown: shown.length > 0 ? shown : offered };
}

export interface FigureTable extends TableView<GridRow> {
  isZeroCopy: boolean;
  measures: ShownMeasure[];
  unfilteredRows: GridRow[];
}

export interface Sheet {
  run: RunHeader;
  dataset: Slice;
  settings: Settings;
  grid: Grid;
  baseline: GridRow | undefined;
  groups: Record<'offered' | 'shown', MeasureGroup[]>;
  tables: FigureTable[];
}

type Basis = Omit<Sheet, 'tables'>;

/** How many messages one figure on the page covers. Single ones are added up unless asked for each. */
function messagesShown({ dataset: { batch, messages = 1 }, settings }: Basis): number {
  if (settings.perMessage) return 1;
  return batch === '1' ? messages : batchLength(batch, messages);
}

function shownMeasure(column: GridColumn, rows: readonly GridRow[], basis: Basis): ShownMeasure {
  const { run, dataset, settings, grid, baseline } = basis;
  const divisor = divisorOf(column, (dataset.messages ?? 1) / messagesShown(basis));
  // Columns of one kind are read against each other, so they share a unit.
  const values = withUsualLevels(grid.columns, column.measurement)
    .filter(({ group, unit }) => group === column.group && unit === column.unit)
    .flatMap((other) => other.values.map((value) => value / divisor));
  const { label, factor } = scaleFor(column.unit ?? 'count', values);
  const unit = settings.percentOfBest ? '%' : label;
  // Whole bytes and counts are exact: 24, not 24.0.
  const isWhole = column.unit !== 'ns' && factor === 1 && values.every(Number.isInteger);
  const ranked = rows
    .flatMap((row) => cellFigure(row, column.measurement) ?? [])
    .filter(({ differentWork }) => !differentWork)
    .map((figure) => intervalOf(figure, run.harness))
    .sort((a, b) => a.value - b.value);
  return {
    ...column,
    header: `${column.unit === 'ns' && hasEstimatedTimes(run.harness) ? '≈ ' : ''}${column.label}${unit ? ` (${unit})` : ''}`,
    tiesUpTo: ranked.length > 1 ? ranked[tiedCountOf(ranked) - 1]?.value : undefined,
    reference: baseline && referenceFigure(baseline.figures, column.measurement),
    textOf: (figure, value = figure.value) =>
      settings.percentOfBest
        ? formatPercent(figure.shareOfBest * (figure.value / value || 1))
        : (isWhole ? formatPlain : formatNumber)(value / divisor / factor, 3),
  };
}

/** "per log, in a batch of 10,000 logs; lower is better". */
function readingOf({ dataset, settings }: Basis): string {
  const { batch, messages = 1 } = dataset;
  const { noun, plural } = factsOfDataset(dataset);
  const size = `batch of ${formatCount(batchLength(batch, messages), noun, plural)}${isApart(batch) ? ' serialized apart' : ''}`;
  const sent = batch === '1' ? ', sent one at a time' : messages > 1 ? `, in a ${size}` : '';
  if (settings.percentOfBest) return `percent of the run’s best${sent}; higher is better`;
  if (settings.perMessage || messages === 1) return `per ${noun}${sent}; lower is better`;
  const total = batch === '1' ? `for ${formatCount(messages, noun, plural)}${sent}` : `per ${size}`;
  return `${total}; lower is better`;
}

function notesOf(measures: readonly ShownMeasure[], basis: Basis): FigureTable['notes'] {
  const { run, dataset, settings, baseline } = basis;
  const { batch, messages = 1, generator } = dataset;
  const { noun, plural, reads } = factsOfDataset(dataset);
  const has = (wanted: MeasureGroup): boolean => measures.some(({ group }) => group === wanted);
  return [
    measures.some(({ reference }) => reference) &&
      `2× is half the time or size of ${baseline?.name}, validating its input where it can; 0.5× is twice as much. A tie is within noise.`,
    has('zero-copy') &&
      `Access reaches the data in its buffer, once for a batch; read also loads ${reads}; update changes the data in place.`,
    has('memory') &&
      `Memory leaves out the output buffer and reused scratch space.${batch === '1' ? ' Peaks are added up over the messages, so per message they are a mean.' : ''}`,
    !['1', 'all'].includes(sizeOf(batch)) &&
      `Batches are cut from ${generator === OWN_GENERATOR ? '' : 'the first '}${formatCount(messages, noun, plural)}.`,
    isApart(batch) &&
      'Serialized apart, the times to serialize and decode are those of single messages.',
    settings.showsIntervals && run.harness.intervals?.method,
  ];
}

function tableOf(isZeroCopy: boolean, grid: Grid, basis: Basis): FigureTable | [] {
  const { run, settings, baseline } = basis;
  const usual = isZeroCopy ? 'read' : 'serialize';
  const lead = grid.columns.find(({ measurement }) => measurement === usual) ?? grid.columns[0];
  if (!lead) return [];
  // No filter removes the baseline.
  const found = grid.rows.filter((row) => row === baseline || passesFilters(row, settings));
  const measures = grid.columns.map((column) => shownMeasure(column, found, basis));
  const columns = tableColumns(measures, run.harness, settings);
  const sort = selectSort(settings, isZeroCopy ? 'zeroCopySort' : 'resultsSort', columns, {
    column: escapedColumnId(lead.measurement),
    descending: false,
  });
  // Percentages fall as values rise. The link's sort is by value; a header's is by what it shows.
  const mirrored = ({ column, descending }: Sort): Sort => ({
    column,
    descending: settings.percentOfBest && column !== CRATE_COLUMN_ID ? !descending : descending,
  });
  const against = measures.some(({ reference }) => reference)
    ? `; × is times better than ${baseline?.name}`
    : '';
  return {
    isZeroCopy,
    title: isZeroCopy ? 'Zero-copy' : 'Time and size',
    hint: `${entryCount(found.length, grid.rows.length)}, ${readingOf(basis)}${against}`,
    measures,
    columns,
    rows: sortRows(
      sortBy(found, ({ name }) => name),
      columns,
      sort.value,
    ),
    unfilteredRows: grid.rows,
    sort: { ...sort, value: mirrored(sort.value), changeTo: (to) => sort.changeTo(mirrored(to)) },
    notes: notesOf(measures, basis),
  };
}

export function sheetOf(run: RunHeader, dataset: Slice, settings: Settings): Sheet {
  const grid = gridOf(run, meeting(dataset, settings.mustHave));
  const inPlace = grid.columns.filter(({ group }) => group === 'zero-copy');
  const usual = withUsualLevels(grid.columns, settings.resultsSort?.column).filter(
    (column) => !inPlace.includes(column),
  );
  const groups = columnGroupsOf(usual, settings);
  const baseline = grid.rows.find(({ key }) => key === settings.baseline);
  const basis = { run, dataset, settings, grid, baseline, groups };
  const readsInPlace = ({ figures, gaps }: GridRow): boolean =>
    [...figures, ...gaps].some((it) =>
      inPlace.some(({ measurement }) => measurement === it.measurement),
    );
  const shown = usual.filter(({ group }) => groups.shown.includes(group));
  const tables = [
    tableOf(false, { columns: shown, rows: grid.rows }, basis),
    tableOf(true, { columns: inPlace, rows: grid.rows.filter(readsInPlace) }, basis),
  ];
  return { ...basis, tables: tables.flat() };
}
