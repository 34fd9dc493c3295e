// What the settings make of a run's data sets: one measurement, in those that have it.
import { gridOf } from '../../../model/figure-grid.ts';
import { measuresOf, type Measure } from '../../../model/measures.ts';
import { hasFigures, overviewOf, type OverviewRow } from '../../../model/overview.ts';
import type { RunHeader } from '../../../results/catalogue.ts';
import type { Dataset, Framing } from '../../../results/run.ts';
import { badValueNotice } from '../../../state/link.ts';
import { framingLabel } from '../../../ui/workload/labels.ts';

export interface HeatMap {
  framing: Framing;
  /** The first is the default. */
  offered: Measure[];
  measure: Measure;
  notice?: string;
  /** In the order of each row's cells. */
  datasetIds: string[];
  /** Data sets in which no crate has the measurement. */
  absentIds: string[];
  rows: OverviewRow[];
}

export function heatMapOf(
  run: RunHeader,
  datasets: readonly Dataset[],
  framing: Framing,
  asked: string | null,
): HeatMap | undefined {
  const grids = datasets.map((dataset) => ({ id: dataset.id, ...gridOf(run, dataset, framing) }));
  const measured = grids.flatMap(({ columns }) => columns.filter(({ unit }) => unit));
  // The best memory figure is often zero, of which every other is 0%.
  const offered = measuresOf(
    measured.map(({ measurement }) => measurement),
    run.codecs.map(({ id }) => id),
  ).filter(({ group }) => group !== 'memory');
  const measure = offered.find(({ measurement }) => measurement === asked) ?? offered[0];
  if (!measure) return undefined;

  const present = grids.filter((grid) => hasFigures(grid, measure.measurement));
  return {
    framing,
    offered,
    measure,
    notice:
      asked === null || asked === measure.measurement
        ? undefined
        : badValueNotice('measurement', asked, 'is not in this overview'),
    datasetIds: present.map(({ id }) => id),
    absentIds: grids.filter((grid) => !present.includes(grid)).map(({ id }) => id),
    rows: overviewOf(present, measure.measurement),
  };
}

export const readingOf = ({ framing }: HeatMap): string =>
  `percent of the best, ${framingLabel(framing === 'single').toLowerCase()}; higher is better`;
