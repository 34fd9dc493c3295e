// Everything that the table, the chart and the exports show, worked out once.
import {
  changesIn,
  type ComparedMeasure,
  type ComparedRow,
  type Comparison,
  type FigureChange,
} from '../../compare/comparison.ts';
import { matchesSearch, passesPins } from '../../ranking/filters.ts';
import { withUsualLevels } from '../../run/measurements.ts';
import { badValueNotice } from '../../state/link.ts';
import type { Settings } from '../../state/settings.ts';
import { selectSort, type TableSort } from '../../state/table-sort.ts';
import { sortBy } from '../../text/sorting.ts';
import { sortRows } from '../../text/text-columns.ts';
import type { Notice } from '../../ui/notices.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { CRATE_COLUMN_ID } from '../../ui/table/crate-column.tsx';
import { changeColumnId, columnsOf } from './change-columns.tsx';
import type { Pair, Scope } from './select.ts';

export interface Sheet extends Pair {
  scope: Scope;
  comparison: Comparison;
  isRelative: boolean;
  /** Undefined when all are shown. */
  chosen: ComparedMeasure | undefined;
  measures: ComparedMeasure[];
  charted: ComparedMeasure | undefined;
  columns: Column<ComparedRow>[];
  /** Filtered and sorted. */
  rows: ComparedRow[];
  unfilteredCount: number;
  sort: TableSort;
  notices: (Notice | undefined)[];
}

export function sheetOf(
  pair: Pair,
  scope: Scope,
  comparison: Comparison,
  settings: Settings,
): Sheet {
  const asked = settings.measurement;
  const chosen = comparison.measures.find(({ measurement }) => measurement === asked);
  const measures = chosen ? [chosen] : withUsualLevels(comparison.measures);
  const columns = columnsOf(measures, chosen !== undefined, comparison.drift?.kind === 'estimated');
  const [first] = measures;
  const fallback = { column: first ? changeColumnId(first) : CRATE_COLUMN_ID, descending: false };
  const sort = selectSort(settings, 'compareSort', columns, fallback);
  const measured = comparison.rows.filter((row) =>
    [...row.changes, ...row.onlyBefore, ...row.onlyAfter].some(
      ({ measurement }) => first && (!chosen || measurement === asked),
    ),
  );
  const kept = measured.filter(
    (row) => matchesSearch(row, settings.search) && passesPins(row, settings),
  );
  // A filter may leave only crates that neither run has some measurement of.
  const isEmpty = (measure: ComparedMeasure): boolean =>
    !chosen &&
    kept.every((row) =>
      [...row.changes, ...row.onlyBefore, ...row.onlyAfter].every(
        ({ measurement }) => measurement !== measure.measurement,
      ),
    );
  const emptyIds = measures.filter(isEmpty).map(changeColumnId);
  const measureNotice =
    asked === null || chosen
      ? undefined
      : badValueNotice('measurement', asked, 'is not in both runs');
  return {
    ...pair,
    scope,
    comparison,
    isRelative: settings.relative,
    chosen,
    measures,
    charted: measures.find((measure) => changeColumnId(measure) === sort.value.column) ?? first,
    columns: columns.filter(({ id }) => !emptyIds.includes(id)),
    rows: sortRows(kept, columns, sort.value),
    unfilteredCount: measured.length,
    sort,
    notices: [...scope.notices, measureNotice, sort.notice],
  };
}

export interface Bar {
  row: ComparedRow;
  change: FigureChange;
}

const BAR_HEIGHT_PX = 20;

export function barsOf(rows: readonly ComparedRow[], measurement: string): Bar[] {
  const bars = rows.flatMap((row) =>
    changesIn(row, measurement).map((change) => ({ row, change })),
  );
  return sortBy(bars, ({ change }) => change.ratio);
}

export const chartHeightPx = (bars: readonly Bar[]): number => bars.length * BAR_HEIGHT_PX;
