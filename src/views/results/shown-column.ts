// How a column's figures read, the same in the table, the chart and Markdown.
import type { GridColumn, GridFigure } from '../../model/figure-grid.ts';
import { formatNumber, formatPercent, formatPlain, scaleFor } from '../../model/format.ts';
import type { Figure } from '../../results/run.ts';
import type { Settings } from '../../state/settings.ts';
import { escapedColumnId } from './crate-column.tsx';

export interface ShownColumn extends GridColumn {
  /** Its name in links. */
  id: string;
  /** With its unit. */
  header: string;
  unitLabel: string;
  /** The baseline's figure: null when it has none here, undefined when there is no baseline. */
  reference?: Figure | null;
  /** In the header's unit. */
  amountOf: (figure: GridFigure) => number;
  textOf: (figure: GridFigure) => string;
  /** The figure's interval, if it has one and the visitor asked for intervals. */
  intervalOf: (figure: GridFigure) => string | undefined;
}

const isWireSize = ({ group }: GridColumn): boolean => group === 'size';

export function shownColumn(
  column: GridColumn,
  neighbours: readonly GridColumn[],
  messages: number,
  { percentOfBest, perMessage, showsIntervals }: Settings,
): ShownColumn {
  const id = escapedColumnId(column.measurement);
  const interval =
    (ends: (figure: GridFigure, low: number, high: number) => string[]) =>
    (figure: GridFigure): string | undefined =>
      showsIntervals && figure.low !== undefined && figure.high !== undefined
        ? ends(figure, figure.low, figure.high).join('–')
        : undefined;
  if (percentOfBest) {
    return {
      ...column,
      id,
      header: `${column.label} (%)`,
      unitLabel: '%',
      amountOf: ({ shareOfBest }) => shareOfBest * 100,
      textOf: ({ shareOfBest }) => formatPercent(shareOfBest),
      intervalOf: interval(({ shareOfBest, value }, low, high) =>
        [high, low].map((end) => formatPercent((shareOfBest * value) / end)),
      ),
    };
  }
  const divisor = perMessage ? messages : 1;
  // Plain and compressed sizes are read against each other, so they share a unit.
  const alike = isWireSize(column) ? neighbours.filter(isWireSize) : [column];
  const values = alike.flatMap((other) => other.values.map((value) => value / divisor));
  const { label, factor } = scaleFor(column.unit ?? 'count', values);
  const amountOf = ({ value }: GridFigure): number => value / divisor / factor;
  // Whole bytes and counts are exact: 24, not 24.0.
  const isWhole = column.unit !== 'ns' && factor === 1 && values.every(Number.isInteger);
  return {
    ...column,
    id,
    header: label ? `${column.label} (${label})` : column.label,
    unitLabel: label,
    amountOf,
    textOf: (figure) => (isWhole ? formatPlain : formatNumber)(amountOf(figure), 3),
    intervalOf: interval((_, low, high) =>
      [low, high].map((end) => formatNumber(end / divisor / factor)),
    ),
  };
}
