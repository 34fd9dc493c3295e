import type { RowIdentity } from '../../model/contenders.ts';
import type { Column } from '../../ui/columns.ts';
import { CrateName, nameWithVersion } from '../../ui/crate-name.tsx';

export const CRATE_COLUMN_ID = 'crate';

export const crateColumn = (baselineKey?: string): Column<RowIdentity> => ({
  id: CRATE_COLUMN_ID,
  header: 'Crate',
  namesRow: true,
  sortValue: ({ name }) => name,
  text: (row) => nameWithVersion(row) + (row.key === baselineKey ? ' (baseline)' : ''),
  cell: (row) => (
    <>
      <CrateName row={row} />
      {row.key === baselineKey && <small class="baseline-mark">baseline</small>}
    </>
  ),
});
