import type { JSX } from 'preact';
import { formatCount } from '../../model/format.ts';
import type { Sort } from '../../model/sorting.ts';
import { BaselinePicker } from '../../ui/baseline-picker.tsx';
import { Notices } from '../../ui/notices.tsx';
import { SortableTable } from '../../ui/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ColumnPicker } from './column-picker.tsx';
import { CRATE_COLUMN_ID } from './crate-column.tsx';
import { NoRows } from './no-rows.tsx';
import type { Sheet, SheetTable } from './sheet.ts';
import { tableColumns } from './table-columns.tsx';
import { entryCount, entryNotesOf, notesOf, tableReadingOf } from './wording.ts';

export function TableCard({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const { choose } = useStore();
  const { title, rows, unfilteredRows, sort } = table;
  const entryNotes = entryNotesOf(table);
  // Percentages fall as values rise. The link's sort is by value; a header's is by what it shows.
  const mirrored = ({ column, descending }: Sort): Sort => ({
    column,
    descending: sheet.percentOfBest && column !== CRATE_COLUMN_ID ? !descending : descending,
  });

  return (
    <section class="card figures" aria-label={title}>
      <div class="card-title">
        <h2>{title}</h2>
        <span class="hint">
          {entryCount(rows.length, unfilteredRows.length)}, {tableReadingOf(sheet)}
        </span>
      </div>
      {table.id === 'main' && (
        <div class="column-picker">
          <ColumnPicker table={table} sheet={sheet} />
          <BaselinePicker rows={unfilteredRows} />
        </div>
      )}
      <Notices texts={[sort.notice]} />
      {table.isFilteredOut && <NoRows rows={unfilteredRows} />}
      {rows.length > 0 && (
        <>
          <SortableTable
            label={title}
            columns={tableColumns(table, sheet)}
            rows={rows}
            keyOf={({ key }) => key}
            sort={mirrored(sort.value)}
            onSort={(next) => choose(sort.changeTo(mirrored(next)))}
          />
          <div class="hint table-notes">
            <p>
              <b>Bold</b> marks{' '}
              {sheet.baseline
                ? 'what clearly beats the baseline'
                : 'the run’s best figure in each column'}
              .
            </p>
            {notesOf(table, sheet).map((note) => (
              <p key={note}>{note}</p>
            ))}
            {entryNotes.length > 0 && (
              <details>
                <summary>
                  Notes on how {formatCount(entryNotes.length, 'crate was', 'crates were')} measured
                </summary>
                {entryNotes.map((note) => (
                  <p key={note}>{note}</p>
                ))}
              </details>
            )}
          </div>
        </>
      )}
    </section>
  );
}
