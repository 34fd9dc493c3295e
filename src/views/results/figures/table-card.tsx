import type { JSX } from 'preact';
import { toggled } from '../../../ranking/filters.ts';
import type { MeasureGroup } from '../../../run/measure-groups.ts';
import { entryCount, formatCount } from '../../../text/format.ts';
import type { Sort } from '../../../text/sorting.ts';
import { Checkbox, Chips } from '../../../ui/controls/choices.tsx';
import { NoRows } from '../../../ui/controls/no-rows.tsx';
import { BaselinePicker } from '../../../ui/controls/pickers.tsx';
import { Notices } from '../../../ui/notices.tsx';
import { CRATE_COLUMN_ID } from '../../../ui/table/crate-column.tsx';
import { SortableTable } from '../../../ui/table/sortable-table.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { ViewLink } from '../../../ui/view-link.tsx';
import type { Sheet, SheetTable } from './sheet.ts';
import { tableColumns } from './table-columns.tsx';
import { entryNotesOf, notesOf, tableReadingOf } from './wording.ts';

const GROUP_LABELS: Record<MeasureGroup, string> = {
  time: 'Times',
  size: 'Sizes',
  compress: 'Compress times',
  decompress: 'Decompress times',
  memory: 'Memory',
  other: 'Other',
  'zero-copy': 'Zero-copy',
};

export function ColumnPicker({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const { settings, choose } = useStore();
  const { offered, shown } = sheet.groups;
  function toggle(group: MeasureGroup): void {
    // A sorted column always shows, so hiding its group ends that sort.
    const resultsSort = table.charted.group === group ? null : settings.value.resultsSort;
    choose({ columnGroups: toggled(shown, group), resultsSort });
  }
  return (
    <>
      <Chips
        legend="Columns"
        hideLegend
        options={offered.map((value) => ({ value, label: GROUP_LABELS[value] }))}
        values={shown}
        keepOne
        onToggle={toggle}
      />
      {sheet.run.harness.intervals && (
        <Checkbox
          label="Show intervals"
          checked={settings.value.showsIntervals}
          onToggle={(showsIntervals) => choose({ showsIntervals })}
        />
      )}
    </>
  );
}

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
            {table.id === 'main' && sheet.columns.some(({ isOtherLevel }) => isOtherLevel) && (
              <p>
                <ViewLink to={{ resultsTab: 'compression' }}>Compression</ViewLink> has the other
                levels.
              </p>
            )}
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
