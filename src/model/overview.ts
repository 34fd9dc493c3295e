// One measurement across data sets: each row's share of the best in each, and their mean.
import type { RowIdentity } from './contenders.ts';
import { figuresIn, type Grid, type GridFigure, type GridRow } from './figure-grid.ts';
import { geometricMean } from './geometric-mean.ts';

export interface OverviewRow extends RowIdentity {
  /** One for each data set, in order; undefined where the row has no figure. */
  cells: (GridFigure | undefined)[];
  /** Undefined when a cell is missing, since skipping a hard data set would raise it. */
  meanShare: number | undefined;
}

export const hasFigures = ({ rows }: Grid, measurement: string): boolean =>
  rows.some((row) => figuresIn(row, measurement).length > 0);

/** The best variant, passing over different work where it can. */
function cellOf(row: GridRow | undefined, measurement: string): GridFigure | undefined {
  const figures = row ? figuresIn(row, measurement) : [];
  return figures.find(({ differentWork }) => !differentWork) ?? figures[0];
}

/** A row for each wire form that has the measurement in at least one of the grids. */
export function overviewOf(grids: readonly Grid[], measurement: string): OverviewRow[] {
  const measured = grids.flatMap(({ rows }) => rows).filter((row) => cellOf(row, measurement));
  const distinct = new Map(measured.map((row) => [row.key, row]));
  return [...distinct.values()].map(({ key, name, entry, wire }) => {
    const cells = grids
      .map(({ rows }) => rows.find((row) => row.key === key))
      .map((row) => cellOf(row, measurement));
    const shares = cells.flatMap((cell) => cell?.shareOfBest ?? []);
    const meanShare = shares.length === cells.length ? geometricMean(shares) : undefined;
    return { key, name, entry, wire, cells, meanShare };
  });
}
