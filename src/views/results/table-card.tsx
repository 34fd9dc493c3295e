import type { JSX } from 'preact';
import { formatCount } from '../../model/format.ts';
import type { Sort } from '../../model/sorting.ts';
import { NoMatch } from '../../ui/crate-filter.tsx';
import { Notices } from '../../ui/notices.tsx';
import { SortableTable } from '../../ui/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ColumnPicker } from './column-picker.tsx';
import { CRATE_COLUMN_ID, type Sheet, type SheetTable } from './sheet.ts';
import { tableColumns } from './table-columns.tsx';
import { entryNotesOf, notesOf, readingOf } from './wording.ts';

export function TableCard({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const { settings, choose } = useStore();
  const { title, rows, unfilteredRowCount, sort } = table;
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
          {rows.length < unfilteredRowCount && `${rows.length} of `}
          {formatCount(unfilteredRowCount, 'entry', 'entries')}, {readingOf(sheet)}
        </span>
      </div>
      {table.id === 'main' && <ColumnPicker table={table} sheet={sheet} />}
      <Notices texts={[sort.notice]} />
      {rows.length > 0 ? (
        <>
          <SortableTable
            label={title}
            columns={tableColumns(table, sheet.percentOfBest)}
            rows={rows}
            keyOf={({ key }) => key}
            sort={mirrored(sort.value)}
            onSort={(next) => choose(sort.changeTo(mirrored(next)))}
          />
          <div class="hint table-notes">
            {notesOf(table, sheet).map((note) => (
              <p key={note}>{note}</p>
            ))}
            {entryNotes.length > 0 && (
              <details>
                <summary>
                  {formatCount(entryNotes.length, 'note')} on how crates were measured
                </summary>
                {entryNotes.map((note) => (
                  <p key={note}>{note}</p>
                ))}
              </details>
            )}
          </div>
        </>
      ) : settings.value.search ? (
        <NoMatch />
      ) : (
        <p class="empty">No pinned crate has figures here.</p>
      )}
    </section>
  );
}
