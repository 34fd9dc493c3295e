// A sortable table in its card, with its title, search, exports and notes.
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../run/group-by.ts';
import type { TableSort } from '../../state/table-sort.ts';
import { escapeMarkdown, toParagraphs } from '../../text/table-text.ts';
import { Select } from '../controls/choices.tsx';
import { CrateFilter } from '../controls/crate-filter.tsx';
import { ExportButtons } from '../export.tsx';
import { Notices } from '../notices.tsx';
import { useStore } from '../use-store.ts';
import type { Column } from './columns.ts';
import { columnsToMarkdown } from './markdown.ts';
import { SortableTable } from './sortable-table.tsx';
import './figures.css';

/** What the page and its Markdown both show. */
export interface TableView<Row> {
  title: string;
  hint: string;
  columns: Column<Row>[];
  /** Filtered and sorted. */
  rows: Row[];
  sort: TableSort;
  notes: (string | false | undefined)[];
}

export const tableMarkdown = <Row,>(
  { title, hint, columns, rows, notes }: TableView<Row>,
  filters: string | false = false,
): string =>
  toParagraphs([
    escapeMarkdown(`${title}: ${hint}.${filters ? ` ${filters}` : ''}`),
    columnsToMarkdown(rows, columns),
    ...notes.map((note) => escapeMarkdown(note || '')),
  ]);

const COLUMNS_ON_A_PHONE = 4;

/** What a phone shows at once: a group of columns, or else as many as fit. */
function pagesOf<Row>(columns: readonly Column<Row>[]): Column<Row>[][] {
  const figures = columns.filter(({ namesRow }) => !namesRow);
  const pageOf = (column: Column<Row>): string | number =>
    column.group ?? Math.floor(figures.indexOf(column) / COLUMNS_ON_A_PHONE);
  return [...groupBy(figures, pageOf).values()];
}

interface Props<Row> {
  /** Names the table for a screen reader, where its title is a finding. */
  label?: string;
  class?: string;
  table: TableView<Row>;
  keyOf: (row: Row) => string;
  hasSearch?: boolean;
  exports?: ComponentProps<typeof ExportButtons>;
  /** Says why there are no rows, where that is so. */
  emptiness?: ComponentChildren;
  detailOf?: (row: Row) => ComponentChildren;
  /** Above the table. */
  children?: ComponentChildren;
}

export function TableCard<Row>({ table, label = table.title, ...props }: Props<Row>): JSX.Element {
  const { choose, settings } = useStore();
  const { title, hint, rows, sort, notes } = table;
  const [askedId, setAskedId] = useState('');
  const pages = pagesOf(table.columns);
  const pageWith = (wanted: string | null): Column<Row>[] | undefined =>
    pages.find((page) => page.some(({ id }) => id === wanted));
  const page =
    pageWith(askedId) ??
    pageWith(settings.value.openTest) ??
    pageWith(sort.value.column) ??
    pages[0];
  const columns = table.columns.map((column) =>
    column.namesRow || page?.includes(column)
      ? column
      : { ...column, class: `${column.class ?? ''} other-page` },
  );
  return (
    <section class={`card figures ${props.class ?? ''}`} aria-label={label}>
      <div class="card-head">
        <div class="card-title">
          <h2>{title}</h2>
          <span class="hint">{hint}</span>
        </div>
        <div class="results-tools">
          {props.hasSearch && <CrateFilter />}
          {props.exports && <ExportButtons {...props.exports} />}
        </div>
      </div>
      <Notices texts={[sort.notice]} />
      {props.children}
      {pages.length > 1 && rows.length > 0 && (
        <div class="column-pages">
          <Select
            label="Show"
            options={pages.map((each) => ({
              value: each[0]?.id ?? '',
              label: each[0]?.group ?? each.map(({ header }) => header).join(', '),
            }))}
            value={page?.[0]?.id ?? ''}
            onChoose={setAskedId}
          />
        </div>
      )}
      {props.emptiness}
      {rows.length > 0 && (
        <SortableTable
          label={label}
          columns={columns}
          rows={rows}
          keyOf={props.keyOf}
          sort={sort.value}
          onSort={(next) => {
            setAskedId(page?.[0]?.id ?? '');
            choose(sort.changeTo(next));
          }}
          detailOf={props.detailOf}
        />
      )}
      <div class="hint table-notes">{notes.map((note) => note && <p key={note}>{note}</p>)}</div>
    </section>
  );
}
