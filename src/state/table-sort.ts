// A table's order, as its link has it.
import { matchesSearch } from '../ranking/filters.ts';
import type { Ranking } from '../ranking/ranking.ts';
import type { Standing } from '../ranking/rates.ts';
import type { Sort } from '../text/sorting.ts';
import { sortRows, type TextColumn } from '../text/text-columns.ts';
import { badValueNotice } from './link.ts';
import type { Selected } from './selection.ts';
import type { Settings } from './settings.ts';
import type { Change } from './store.ts';

type SortKey = {
  [Key in keyof Settings]: Sort extends Settings[Key] ? Key : never;
}[keyof Settings];

export interface TableSort extends Selected<Sort> {
  /** The change that sorts the table so, and keeps its default out of the link. */
  changeTo: (sort: Sort) => Change;
}

/** A table's sort from the settings, or its default when the table has no such column. */
export function selectSort(
  settings: Settings,
  key: SortKey,
  columns: readonly { id: string }[],
  fallback: Sort,
): TableSort {
  const asked = settings[key];
  const changeTo = (sort: Sort): Change => ({
    [key]: sort.column === fallback.column && sort.descending === fallback.descending ? null : sort,
  });
  if (!asked || columns.some(({ id }) => id === asked.column)) {
    return { value: asked ?? fallback, changeTo };
  }
  const notice = badValueNotice(key, asked.column, 'is no column of this table');
  return { value: fallback, notice, changeTo };
}

/** Every row that the search finds, in the order of the table, with that order. */
export function sortedRowsOf(
  ranking: Ranking,
  columns: readonly TextColumn<Standing>[],
  settings: Settings,
): { rows: Standing[]; sort: TableSort } {
  const { objective } = ranking.goal;
  const sort = selectSort(settings, 'rankingSort', columns, {
    column: objective,
    descending: objective === 'rate',
  });
  const found = ranking.standings.filter(({ contender }) =>
    matchesSearch(contender, settings.search),
  );
  return { rows: sortRows(found, columns, sort.value), sort };
}
