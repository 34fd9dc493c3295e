// The one sortable table.
import { useComputed } from '@preact/signals';
import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { groupBy } from '../../run/group-by.ts';
import type { Sort } from '../../text/sorting.ts';
import { clamp } from '../../text/units.ts';
import { useStore } from '../use-store.ts';
import { classOf, type Column } from './columns.ts';

interface TableRowProps<Row> {
  row: Row;
  rowKey: string;
  columns: readonly Column<Row>[];
  onClick?: (row: Row) => void;
}

function cellOf<Row>(row: Row, column: Column<Row>): JSX.Element {
  const content = (column.cell ?? column.text)(row);
  return column.namesRow ? (
    <th key={column.id} scope="row" class={classOf(column)}>
      {content}
    </th>
  ) : (
    <td key={column.id} class={classOf(column)}>
      {content}
    </td>
  );
}

/** Preact skips an element that it is given a second time. */
function useCells<Row>(row: Row, columns: readonly Column<Row>[]): JSX.Element[] {
  const kept = useMemo((): { basis: unknown; cell: JSX.Element }[] => [], [columns]);
  return columns.map((column, index) => {
    if (!column.dependsOn) return cellOf(row, column);
    const basis = column.dependsOn(row);
    let last = kept[index];
    if (!last || last.basis !== basis) last = kept[index] = { basis, cell: cellOf(row, column) };
    return last.cell;
  });
}

/** A row that lights up with its line in a chart. */
function TableRow<Row>({ row, rowKey, columns, onClick }: TableRowProps<Row>): JSX.Element {
  const { pointedRow } = useStore();
  // A signal as an attribute changes the row's class without rendering the table again.
  const pointedClass = useComputed(() => (pointedRow.value === rowKey ? 'pointed' : undefined));
  const point = (): void => void (pointedRow.value = rowKey);
  function click({ target }: MouseEvent): void {
    const isOnControl = (target as Element).closest('a, button');
    if (!isOnControl && getSelection()?.type !== 'Range') onClick?.(row);
  }
  return (
    <tr class={pointedClass} onPointerEnter={point} onFocusIn={point} onClick={click}>
      {useCells(row, columns)}
    </tr>
  );
}

interface SortableTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  /** Already in the order of `sort`, so that exports can use the same list. */
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  sort: Sort;
  onSort: (sort: Sort) => void;
  /** For a page whose script only follows links. */
  sortHref?: (sort: Sort) => string;
  /** A click anywhere on a row but its links and buttons. */
  onRowClick?: (row: Row) => void;
  /** Shown across the table under a row, when there is any. */
  detailOf?: (row: Row) => ComponentChildren;
}

interface HeaderProps<Row> extends Pick<SortableTableProps<Row>, 'sort' | 'onSort' | 'sortHref'> {
  column: Column<Row>;
}

function Header<Row>({ column, sort, onSort, sortHref }: HeaderProps<Row>): JSX.Element {
  const isSorted = sort.column === column.id;
  const descending = isSorted ? !sort.descending : Boolean(column.descendingFirst);
  const next = { column: column.id, descending };
  const direction = sort.descending ? 'descending' : 'ascending';
  return (
    <th scope="col" class={classOf(column)} aria-sort={isSorted ? direction : undefined}>
      <button type="button" data-href={sortHref?.(next)} onClick={() => onSort(next)}>
        {column.header}
      </button>
    </th>
  );
}

function GroupHeaders<Row>({ columns }: { columns: readonly Column<Row>[] }): JSX.Element {
  return (
    <tr>
      {[...groupBy(columns, ({ group }) => group)].map(([group, { length }]) =>
        group ? (
          <th key={group} scope="colgroup" colSpan={length} class="column-group">
            {group}
          </th>
        ) : (
          <td key="" colSpan={length} class="row-name" />
        ),
      )}
    </tr>
  );
}

/** A shorter table fits on the screen with its header. */
const MOST_ROWS_UNPINNED = 12;

/** A header cannot stick to the page from inside a box that scrolls sideways, so there it is moved. */
function keepHeaderInView(scroller: HTMLElement): () => void {
  const [table, head] = [scroller.querySelector('table'), scroller.querySelector('thead')];
  function follow(): void {
    if (!table || !head) return;
    const fits = table.offsetWidth <= scroller.clientWidth;
    const { top, height } = scroller.getBoundingClientRect();
    scroller.style.overflowX = fits ? 'clip' : '';
    head.style.translate = fits
      ? ''
      : `0 ${clamp(-top, { min: 0, max: height - head.offsetHeight })}px`;
  }
  const resizing = new ResizeObserver(follow);
  for (const box of [scroller, table ?? scroller]) resizing.observe(box);
  addEventListener('scroll', follow, { passive: true });
  return () => {
    resizing.disconnect();
    removeEventListener('scroll', follow);
    scroller.style.overflowX = '';
    head?.style.removeProperty('translate');
  };
}

export function SortableTable<Row>(props: SortableTableProps<Row>): JSX.Element {
  const { columns, rows, onRowClick } = props;
  const { pointedRow } = useStore();
  const stopPointing = (): void => void (pointedRow.value = null);

  const details = rows.map((row) => props.detailOf?.(row));
  const scroller = useRef<HTMLDivElement>(null);
  const isLong = rows.length > MOST_ROWS_UNPINNED;
  useEffect(
    () => (isLong && scroller.current ? keepHeaderInView(scroller.current) : undefined),
    [isLong],
  );
  return (
    <div
      ref={scroller}
      class={details.some(Boolean) ? 'table-scroller has-detail' : 'table-scroller'}
    >
      <table class={onRowClick ? 'table opens' : 'table'} aria-label={props.label}>
        <thead>
          {columns.some(({ group }) => group) && <GroupHeaders columns={columns} />}
          <tr>
            {columns.map((column) => (
              <Header key={column.id} {...props} column={column} />
            ))}
          </tr>
        </thead>
        <tbody onPointerLeave={stopPointing} onFocusOut={stopPointing}>
          {rows.map((row, index) => {
            const [key, detail] = [props.keyOf(row), details[index]];
            return (
              <Fragment key={key}>
                <TableRow row={row} rowKey={key} columns={columns} onClick={onRowClick} />
                {detail && (
                  <tr class="detail">
                    <td colSpan={columns.length}>{detail}</td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
