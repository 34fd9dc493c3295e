import type { JSX } from 'preact';
import { cellValue, figuresIn, type GridFigure, type GridRow } from '../../model/figure-grid.ts';
import type { Column } from '../../ui/columns.ts';
import { CrateName, nameWithVersion } from '../../ui/crate-name.tsx';
import { CRATE_COLUMN_ID, type SheetTable } from './sheet.ts';
import type { ShownColumn } from './shown-column.ts';
import { figureLabel, gapReasons, missingText } from './wording.ts';

const CRATE_COLUMN: Column<GridRow> = {
  id: CRATE_COLUMN_ID,
  header: 'Crate',
  namesRow: true,
  sortValue: ({ name }) => name,
  text: nameWithVersion,
  cell: (row) => <CrateName row={row} />,
};

function FigureLine({ figure, column }: { figure: GridFigure; column: ShownColumn }): JSX.Element {
  const [text, interval] = [column.textOf(figure), column.intervalOf(figure)];
  const label = figureLabel(figure);
  const isUnchecked = (figure.validation ?? 'validated') !== 'validated';
  return (
    <div class="figure">
      {label && (
        <small class={isUnchecked || figure.differentWork ? 'caution' : undefined}>{label} </small>
      )}
      <span>
        {figure.shareOfBest === 1 ? <b>{text}</b> : text}
        {interval && <small class="interval"> {interval}</small>}
      </span>
    </div>
  );
}

function figureColumn(column: ShownColumn, reasons: readonly string[]): Column<GridRow> {
  const { id, header, measurement, textOf } = column;
  function labelled(figure: GridFigure): string {
    const aside = [column.intervalOf(figure), figureLabel(figure)].filter(Boolean).join(', ');
    return aside ? `${textOf(figure)} (${aside})` : textOf(figure);
  }
  return {
    id,
    header,
    numeric: true,
    sortValue: (row) => cellValue(row, measurement),
    text: (row) =>
      figuresIn(row, measurement).map(labelled).join('; ') ||
      missingText(row, measurement, reasons),
    cell(row) {
      const figures = figuresIn(row, measurement);
      if (figures.length === 0) return <small>{missingText(row, measurement, reasons)}</small>;
      return figures.map((figure, index) => (
        <FigureLine key={index} figure={figure} column={column} />
      ));
    },
  };
}

export function tableColumns(table: SheetTable, percentOfBest: boolean): Column<GridRow>[] {
  const reasons = gapReasons(table);
  return [
    CRATE_COLUMN,
    ...table.columns.map((column) => ({
      ...figureColumn(column, reasons),
      descendingFirst: percentOfBest,
    })),
  ];
}
