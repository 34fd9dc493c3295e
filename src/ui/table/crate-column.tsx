// The column that names a table's rows, and the ids that keep other columns apart from it.
import { nameWithFlags, type RowIdentity } from '../../run/rows.ts';
import { CrateName } from './cells.tsx';
import type { Column } from './columns.ts';

export const CRATE_COLUMN_ID = 'crate';

export const crateColumn = (baselineKey?: string): Column<RowIdentity> => ({
  id: CRATE_COLUMN_ID,
  header: 'Crate',
  namesRow: true,
  sortValue: ({ name }) => name,
  text: (row) => nameWithFlags(row) + (row.key === baselineKey ? ' (baseline)' : ''),
  cell: (row) => (
    <>
      <CrateName row={row} />
      {row.key === baselineKey && <small class="baseline-mark">baseline</small>}
    </>
  ),
});

/** A run may use any name, even one that a link reads as a direction or as a column of the table's own. */
export const escapedColumnId = (name: string, ownIds: readonly string[] = []): string =>
  /^[-_]/.test(name) || [CRATE_COLUMN_ID, ...ownIds].includes(name) ? `_${name}` : name;
