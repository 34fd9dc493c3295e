import { toMarkdownTable } from '../model/table-text.ts';
import type { Column } from './columns.ts';

export function columnsToMarkdown<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): string {
  const cells = rows.map((row) => columns.map(({ text }) => text(row)));
  return toMarkdownTable(columns, cells);
}
