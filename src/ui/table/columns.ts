// A table's columns say once how each value is shown, sorted and exported.
import type { ComponentChildren } from 'preact';
import { badValueNotice } from '../../state/link.ts';
import type { Selected } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import type { Change } from '../../state/store.ts';
import { sortBy, type Sort, type SortValue } from '../../text/sorting.ts';

export interface Column<Row> {
  /** Its name in links, so it is permanent. It must not start with a minus sign. */
  id: string;
  /** With the unit, if it has one. */
  header: string;
  /** A heading over this column and its neighbours of the same group. */
  group?: string;
  numeric?: boolean;
  /** Whether the first click sorts from high to low. */
  descendingFirst?: boolean;
  /** The column that names the row. It stays in view when the table scrolls sideways. */
  namesRow?: boolean;
  class?: string;
  /** Undefined for a missing value, which sorts last in both directions. */
  sortValue: (row: Row) => SortValue;
  /** The cell as plain text, for Markdown, and for the page unless `cell` is given. */
  text: (row: Row) => string;
  cell?: (row: Row) => ComponentChildren;
  /** While this and the column stay the same, so does the cell, which a drag can then skip. */
  dependsOn?: (row: Row) => unknown;
}

export function classOf<Row>(column: Column<Row>): string | undefined {
  const classes = [column.numeric && 'numeric', column.namesRow && 'row-name', column.class];
  return classes.filter(Boolean).join(' ') || undefined;
}

export function sortRows<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  sort: Sort,
): Row[] {
  const column = columns.find(({ id }) => id === sort.column);
  return column ? sortBy(rows, column.sortValue, sort.descending) : [...rows];
}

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
