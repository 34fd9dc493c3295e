import { Fragment, type ComponentChildren, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Sort } from '../model/sorting.ts';
import { classOf, type Column } from './columns.ts';
import { TableRow } from './table-row.tsx';
import { useRowsToDraw } from './use-rows-to-draw.ts';
import { useStore } from './use-store.ts';

interface Props<Row> {
  label: string;
  columns: readonly Column<Row>[];
  /** Already in the order of `sort`, so that exports can use the same list. */
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  sort: Sort;
  onSort: (sort: Sort) => void;
  /** A click anywhere on a row but its links and buttons. */
  onRowClick?: (row: Row) => void;
  /** Shown across the table under a row, when there is any. */
  detailOf?: (row: Row) => ComponentChildren;
}

interface HeaderProps<Row> extends Pick<Props<Row>, 'sort' | 'onSort'> {
  column: Column<Row>;
}

function Header<Row>({ column, sort, onSort }: HeaderProps<Row>): JSX.Element {
  const isSorted = sort.column === column.id;
  const descending = isSorted ? !sort.descending : Boolean(column.descendingFirst);
  const direction = sort.descending ? 'descending' : 'ascending';
  return (
    <th scope="col" class={classOf(column)} aria-sort={isSorted ? direction : undefined}>
      <button type="button" onClick={() => onSort({ column: column.id, descending })}>
        {column.header}
      </button>
    </th>
  );
}

export function SortableTable<Row>(props: Props<Row>): JSX.Element {
  const { columns, onRowClick } = props;
  const { pointedRow } = useStore();
  const stopPointing = (): void => void (pointedRow.value = null);

  const body = useRef<HTMLTableSectionElement>(null);
  const rows = useRowsToDraw(props.rows, props.keyOf, body);
  const details = rows.map((row) => props.detailOf?.(row));
  return (
    <div class={details.some(Boolean) ? 'table-scroller has-detail' : 'table-scroller'}>
      <table class={onRowClick ? 'table opens' : 'table'} aria-label={props.label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Header key={column.id} column={column} sort={props.sort} onSort={props.onSort} />
            ))}
          </tr>
        </thead>
        <tbody ref={body} onPointerLeave={stopPointing} onFocusOut={stopPointing}>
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
