import { useComputed } from '@preact/signals';
import { Fragment, type ComponentChildren, type JSX } from 'preact';
import type { Sort } from '../model/sorting.ts';
import type { Column } from './columns.ts';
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

function classOf<Row>(column: Column<Row>): string | undefined {
  const classes = [column.numeric && 'numeric', column.namesRow && 'row-name', column.class];
  return classes.filter(Boolean).join(' ') || undefined;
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

interface RowProps {
  rowKey: string;
  onClick?: () => void;
  children: ComponentChildren;
}

function PointableRow({ rowKey, onClick, children }: RowProps): JSX.Element {
  const { pointedRow } = useStore();
  // A signal as an attribute changes the row's class without rendering the table again.
  const pointedClass = useComputed(() => (pointedRow.value === rowKey ? 'pointed' : undefined));
  const point = (): void => void (pointedRow.value = rowKey);
  function click({ target }: MouseEvent): void {
    const isOnControl = (target as Element).closest('a, button');
    if (!isOnControl && getSelection()?.type !== 'Range') onClick?.();
  }
  return (
    <tr class={pointedClass} onPointerEnter={point} onFocusIn={point} onClick={click}>
      {children}
    </tr>
  );
}

export function SortableTable<Row>(props: Props<Row>): JSX.Element {
  const { columns, onRowClick } = props;
  const { pointedRow } = useStore();
  const stopPointing = (): void => void (pointedRow.value = null);

  function cellsOf(row: Row): JSX.Element[] {
    return columns.map((column) => {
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
    });
  }

  const details = props.rows.map((row) => props.detailOf?.(row));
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
        <tbody onPointerLeave={stopPointing} onFocusOut={stopPointing}>
          {props.rows.map((row, index) => {
            const [key, detail] = [props.keyOf(row), details[index]];
            return (
              <Fragment key={key}>
                <PointableRow rowKey={key} onClick={() => onRowClick?.(row)}>
                  {cellsOf(row)}
                </PointableRow>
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
