// A table's columns say once how each value is worded, sorted and exported.
import { sortBy, type Sort, type SortValue } from './sorting.ts';

export interface TextColumn<Row> {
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
  /** The cell as plain text, for Markdown and the terminal. */
  text: (row: Row) => string;
  /** While this and the column stay the same, so does the cell, which a drag can then skip. */
  dependsOn?: (row: Row) => unknown;
}

export function sortRows<Row>(
  rows: readonly Row[],
  columns: readonly TextColumn<Row>[],
  sort: Sort,
): Row[] {
  const column = columns.find(({ id }) => id === sort.column);
  return column ? sortBy(rows, column.sortValue, sort.descending) : [...rows];
}
