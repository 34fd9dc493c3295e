// One data set's changes: everything that the table and its exports show.
import type { ComparedMeasure, ComparedRow, Comparison } from '../../compare/comparison.ts';
import { noiseNote, remarksOn } from '../../compare/report-text.ts';
import { matchesSearch, passesPins } from '../../ranking/filters.ts';
import { sentAs } from '../../ranking/wording.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { withUsualLevels } from '../../run/measurements.ts';
import { badValueNotice, type LinkNotice } from '../../state/link.ts';
import type { Settings } from '../../state/settings.ts';
import { selectSort } from '../../state/table-sort.ts';
import { entryCount } from '../../text/format.ts';
import { sortRows } from '../../text/text-columns.ts';
import { CRATE_COLUMN_ID } from '../../ui/table/crate-column.tsx';
import type { TableView } from '../../ui/table/table-card.tsx';
import { changeColumnId, columnsOf } from './change-columns.tsx';
import type { Pair, Scope } from './select.ts';

export interface ChangeSheet extends Pair, Omit<TableView<ComparedRow>, 'notes'> {
  scope: Scope;
  comparison: Comparison;
  isRelative: boolean;
  /** Undefined when all are shown. */
  chosen: ComparedMeasure | undefined;
  /** Those of which some row has a figure. */
  measures: ComparedMeasure[];
  isFiltered: boolean;
  notice?: LinkNotice;
}

const isIn = (row: ComparedRow, { measurement }: ComparedMeasure): boolean =>
  [...row.changes, ...row.onlyBefore, ...row.onlyAfter].some(
    (it) => it.measurement === measurement,
  );

export function sheetOf(
  pair: Pair,
  scope: Scope,
  comparison: Comparison,
  settings: Settings,
): ChangeSheet {
  const asked = settings.measurement;
  const chosen = comparison.measures.find(({ measurement }) => measurement === asked);
  const all = chosen ? [chosen] : withUsualLevels(comparison.measures);
  const hasDrift = comparison.drift?.kind === 'estimated';
  const sortable = columnsOf(all, chosen, hasDrift);
  const fallback = { column: all[0] ? changeColumnId(all[0]) : CRATE_COLUMN_ID, descending: false };
  const sort = selectSort(settings, 'compareSort', sortable, fallback);
  const measured = comparison.rows.filter((row) => all.some((measure) => isIn(row, measure)));
  const kept = measured.filter(
    (row) => matchesSearch(row, settings.search) && passesPins(row, settings),
  );
  const measures = all.filter((measure) => kept.some((row) => isIn(row, measure)));
  const { label, noun } = factsOfDataset(scope.dataset);
  const hint = [
    label,
    sentAs(scope.batch),
    chosen && `per ${scope.dataset.messages === undefined ? 'batch' : noun}`,
    entryCount(kept.length, measured.length),
    settings.relative
      ? 'times relative to each run’s geometric mean'
      : hasDrift && 'times less the machine’s drift',
  ];
  return {
    ...pair,
    scope,
    comparison,
    isRelative: settings.relative,
    chosen,
    measures,
    isFiltered: kept.length < measured.length,
    title: chosen?.label ?? 'Change from the base',
    hint: `${hint.filter(Boolean).join(', ')}; below zero is better, and grey is no verdict either way`,
    columns: columnsOf(measures, chosen, hasDrift),
    rows: sortRows(kept, sortable, sort.value),
    sort,
    notice:
      asked === null || chosen
        ? undefined
        : badValueNotice('measurement', asked, 'is not in both runs'),
  };
}

/** How to read the table's columns for these measurements. */
export function notesOf(sheet: ChangeSheet, measures: ComparedMeasure[]): (string | false)[] {
  const { comparison, run, isRelative } = sheet;
  const ofTimes = isRelative
    ? 'Each time is divided by its own run’s geometric mean of that measurement over the shared entries. A change shows how a crate moved within the field, and is no verdict: machines favour crates unevenly.'
    : !comparison.obstacles.times && noiseNote(sheet);
  return [
    ...remarksOn({ ...comparison, measures }),
    measures.some(({ unit }) => unit === 'ns') && ofTimes,
    'Only figures with the same wire form, validation and conversion are compared.',
    measures.some(({ measurement }) => run.codecs.some(({ id }) => measurement.startsWith(id))) &&
      'Compressed sizes and times also move with the compressor’s version.',
  ];
}

export function baseNotice({ base, run }: Pair): string | undefined {
  if (base.id === run.id) return 'This run is compared with itself. Choose another base.';
  return {
    full: undefined,
    quick: 'The base is a quick run, with few rounds. Do not base a decision on its times.',
    partial: 'The base run is partial: it lacks some crates, data sets or batch sizes.',
  }[base.coverage];
}
