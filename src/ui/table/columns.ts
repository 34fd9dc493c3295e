import type { ComponentChildren } from 'preact';
import type { TextColumn } from '../../text/text-columns.ts';

export interface Column<Row> extends TextColumn<Row> {
  /** For the page, in place of the text. */
  cell?: (row: Row) => ComponentChildren;
}

export function classOf<Row>(column: Column<Row>): string | undefined {
  const classes = [column.numeric && 'numeric', column.namesRow && 'row-name', column.class];
  return classes.filter(Boolean).join(' ') || undefined;
}
