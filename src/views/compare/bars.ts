import { changesIn, type ComparedRow, type FigureChange } from '../../model/comparison.ts';
import { sortBy } from '../../model/sorting.ts';

export interface Bar {
  row: ComparedRow;
  change: FigureChange;
}

const BAR_HEIGHT_PX = 20;

export function barsOf(rows: readonly ComparedRow[], measurement: string): Bar[] {
  const bars = rows.flatMap((row) =>
    changesIn(row, measurement).map((change) => ({ row, change })),
  );
  return sortBy(bars, ({ change }) => change.ratio);
}

export const chartHeightPx = (bars: readonly Bar[]): number => bars.length * BAR_HEIGHT_PX;
