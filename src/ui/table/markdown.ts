// A sortable table's text, for the exports, which the first script goes without.

import { toMarkdownTable } from '../../text/table-text.ts';
import type { Column } from './columns.ts';

export function columnsToMarkdown<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): string {
  const cells = rows.map((row) => columns.map(({ text }) => text(row)));
  const headers = columns.map(({ group, header, numeric }) => ({
    header: group ? `${group}: ${header}` : header,
    numeric,
  }));
  return toMarkdownTable(headers, cells);
}
