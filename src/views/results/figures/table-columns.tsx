// How a figure reads in a cell, alone or against a baseline, the same in the table and in Markdown.
import type { JSX } from 'preact';
import { intervalOf, overlap } from '../../../ranking/noise.ts';
import { advantageOf } from '../../../run/measurements.ts';
import type { Run } from '../../../run/schema.ts';
import { formatAdvantage } from '../../../text/format.ts';
import { crateColumn } from '../../../ui/table/crate-column.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { cellValue, figureLabel, figuresIn, skipsNoChecks } from '../figure-grid.ts';
import type { GridFigure, GridRow } from '../figure-grid.ts';
import type { Sheet, SheetTable, ShownColumn } from './sheet.ts';
import { gapReasons, missingText } from './wording.ts';

export const WITHIN_NOISE = 'within noise';
const NO_BASELINE_FIGURE = 'no baseline figure';

export interface FigureReading {
  text: string;
  interval?: string;
  /** Why the figure stands as measured although there is a baseline, or why its ratio says little. */
  remark?: string;
  isBetter?: boolean;
}

function advantageText(ratio: number): string {
  if (ratio === Infinity) return 'better: needs none';
  return ratio === 0 ? 'worse: baseline needs none' : formatAdvantage(ratio);
}

export function figureReading(
  figure: GridFigure,
  column: ShownColumn,
  harness: Run['harness'],
): FigureReading {
  const { reference, unitLabel } = column;
  const [text, interval] = [column.textOf(figure), column.intervalOf(figure)];
  if (reference === undefined) return { text, interval };
  if (reference === null || reference === figure) {
    const remark = reference ? 'reference' : NO_BASELINE_FIGURE;
    return { text: `${text} ${unitLabel}`.trim(), interval, remark };
  }
  const advantage = advantageText(advantageOf(column, figure.value, reference.value));
  const isNoise =
    figure.unit === 'ns' && overlap(intervalOf(figure, harness), intervalOf(reference, harness));
  return {
    text: advantage,
    interval: interval && `${interval} ${unitLabel}`.trim(),
    remark: isNoise ? WITHIN_NOISE : undefined,
    isBetter: !isNoise && advantage.includes('better'),
  };
}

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
