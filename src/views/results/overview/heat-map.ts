// One measurement across data sets: each row's share of the best in each, and their mean.
import type { Batch } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder, type DatasetFacts } from '../../../run/datasets.ts';
import { measureOf, measuresOf, withUsualLevels, type Measure } from '../../../run/measurements.ts';
import type { RowIdentity } from '../../../run/rows.ts';
import type { Slice } from '../../../run/slice.ts';
import { badValueNotice, type LinkNotice } from '../../../state/link.ts';
import type { Settings } from '../../../state/settings.ts';
import { geometricMean } from '../../../text/units.ts';
import {
  cellFigure,
  gridOf,
  meeting,
  type Grid,
  type GridFigure,
  type GridRow,
} from '../figure-grid.ts';

export interface OverviewRow extends RowIdentity {
  /** One for each data set, in order; undefined where the row has no figure. */
  cells: (GridFigure | undefined)[];
  /** Undefined when a cell is missing, since skipping a hard data set would raise it. */
  meanShare: number | undefined;
}

const hasFigures = ({ rows }: Grid, measurement: string): boolean =>
  rows.some((row) => cellOf(row, measurement));

/** Not a measurement of any run, but the mean of these three. */
export const ALL_ROUND = 'all-round';
const ALL_ROUND_PARTS = ['size', 'serialize', 'deserialize'];

function cellOf(row: GridRow | undefined, measurement: string): GridFigure | undefined {
  if (!row) return undefined;
  if (measurement !== ALL_ROUND) return cellFigure(row, measurement);
  const parts = ALL_ROUND_PARTS.flatMap((part) => cellFigure(row, part) ?? []);
  const decoding = parts[ALL_ROUND_PARTS.length - 1];
  const shareOfBest = geometricMean(parts.map((part) => part.shareOfBest));
  return decoding && { ...decoding, measurement, shareOfBest };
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

export interface HeatMap {
  batch: Batch;
  /** The first is the default. */
  offered: Measure[];
  measure: Measure;
  notice?: LinkNotice;
  /** In the order of each row's cells. */
  datasets: DatasetFacts[];
  /** Data sets in which no crate has the measurement. */
  absent: DatasetFacts[];
  rows: OverviewRow[];
}

export function heatMapOf(
  run: RunHeader,
  datasets: readonly Slice[],
  batch: Batch,
  { measurement: asked, mustHave }: Pick<Settings, 'measurement' | 'mustHave'>,
): HeatMap | undefined {
  const grids = inDisplayOrder(datasets).map((dataset) => ({
    facts: factsOfDataset(dataset),
    ...gridOf(run, meeting(dataset, mustHave)),
  }));
  const measured = grids.flatMap(({ columns }) => columns.filter(({ unit }) => unit));
  // The best memory figure is often zero, of which every other is 0%.
  const measures = measuresOf(
    measured.map(({ measurement }) => measurement),
    run.codecs,
  );
  const offered = withUsualLevels(measures, asked).filter(({ group }) => group !== 'memory');
  if (grids.some((grid) => hasFigures(grid, ALL_ROUND))) {
    offered.push({ ...measureOf(ALL_ROUND), label: 'All-round: size and both directions' });
  }
  const measure = offered.find(({ measurement }) => measurement === asked) ?? offered[0];
  if (!measure) return undefined;

  const present = grids.filter((grid) => hasFigures(grid, measure.measurement));
  return {
    batch,
    offered,
    measure,
    notice:
      asked === null || asked === measure.measurement
        ? undefined
        : badValueNotice('measurement', asked, 'is not in this overview'),
    datasets: present.map(({ facts }) => facts),
    absent: grids.filter((grid) => !present.includes(grid)).map(({ facts }) => facts),
    rows: overviewOf(present, measure.measurement),
  };
}
