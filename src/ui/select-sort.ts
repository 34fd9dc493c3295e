import type { Sort } from '../model/sorting.ts';
import { badValueNotice } from '../state/link.ts';
import type { Selected } from '../state/selection.ts';
import type { Settings } from '../state/settings.ts';
import type { Change } from '../state/store.ts';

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
