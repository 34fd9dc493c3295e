import type { JSX } from 'preact';
import { cellValue, figuresIn, type GridFigure, type GridRow } from '../../model/figure-grid.ts';
import { skipsNoChecks } from '../../model/reference-figure.ts';
import type { Run } from '../../results/run.ts';
import type { Column } from '../../ui/columns.ts';
import { figureReading } from './comparison.ts';
import { crateColumn } from './crate-column.tsx';
import type { Sheet, SheetTable } from './sheet.ts';
import type { ShownColumn } from './shown-column.ts';
import { figureLabel, gapReasons, missingText } from './wording.ts';

interface LineProps {
  figure: GridFigure;
  column: ShownColumn;
  harness: Run['harness'];
}

function FigureLine({ figure, column, harness }: LineProps): JSX.Element {
  const { text, interval, remark, isBetter } = figureReading(figure, column, harness);
  const label = figureLabel(figure);
  const isUnchecked = !skipsNoChecks(figure);
  const standsOut = column.reference ? isBetter : figure.shareOfBest === 1;
  return (
    <div class="figure">
      {label && (
        <small class={isUnchecked || figure.differentWork ? 'caution' : undefined}>{label} </small>
      )}
      <span>
        {standsOut ? <b>{text}</b> : text}
        {interval && <small class="interval"> {interval}</small>}
        {remark && <small class="interval"> {remark}</small>}
      </span>
    </div>
  );
}

function figureColumn(
  column: ShownColumn,
  reasons: readonly string[],
  harness: Run['harness'],
): Column<GridRow> {
  const { id, measurement } = column;
  // Ratios have no unit, and the measured figures among them carry their own.
  const header = column.reference === undefined ? column.header : column.label;
  function labelled(figure: GridFigure): string {
    const { text, interval, remark } = figureReading(figure, column, harness);
    const aside = [interval, figureLabel(figure), remark].filter(Boolean).join(', ');
    return aside ? `${text} (${aside})` : text;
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
        <FigureLine key={index} figure={figure} column={column} harness={harness} />
      ));
    },
  };
}

export function tableColumns(
  table: SheetTable,
  { percentOfBest, baseline, run }: Sheet,
): Column<GridRow>[] {
  const reasons = gapReasons(table);
  return [
    crateColumn(baseline?.key),
    ...table.columns.map((column) => ({
      ...figureColumn(column, reasons, run.harness),
      descendingFirst: percentOfBest,
    })),
  ];
}
