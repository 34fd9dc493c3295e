import { figuresIn, type GridRow } from '../../model/figure-grid.ts';
import { sortBy } from '../../model/sorting.ts';
import type { SheetTable } from './sheet.ts';
import { figureLabel } from './wording.ts';

export interface Bar {
  row: GridRow;
  variant: string;
  amount: number;
  text: string;
}

const BAR_PITCH_PX = 22;

export const chartHeightPx = (bars: readonly Bar[]): number => bars.length * BAR_PITCH_PX;

/** A bar for each figure of the charted column, so that every variant takes its own place. */
export function barsOf({ rows, charted, sort }: SheetTable): Bar[] {
  const figures = rows.flatMap((row) =>
    figuresIn(row, charted.measurement).map((figure) => ({ row, figure })),
  );
  const ordered =
    sort.value.column === charted.id
      ? sortBy(figures, ({ figure }) => figure.value, sort.value.descending)
      : figures;
  return ordered.map(({ row, figure }) => ({
    row,
    variant: figureLabel(figure),
    amount: charted.amountOf(figure),
    text: charted.textOf(figure),
  }));
}
