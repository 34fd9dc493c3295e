import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { classOf, type Column } from './columns.ts';
import { useStore } from './use-store.ts';

interface Props<Row> {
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
export function TableRow<Row>({ row, rowKey, columns, onClick }: Props<Row>): JSX.Element {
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
