import { chosenEntries } from '../../../src/cli/measure/entries.ts';
import type { Run } from '../../../src/run/schema.ts';
import { committedRun } from './runs.ts';

let measured: Run | undefined;

/** The runner's real figures of the earthquakes, cut to what `wirerate measure --entries` writes. */
export function ownRun(entries: 'usual' | 'all' = 'usual'): Run {
  const whole = (measured ??= committedRun('wirerate-2026-12-29_07-09-13'));
  const names = chosenEntries(entries).map(({ name }) => name);
  const quakes = whole.datasets.find(({ id }) => id === 'quakes');
  const isMeasured = ({ entry, measurement = '' }) =>
    (!entry || names.includes(entry)) && !/^(borrow|access|read|update)$/.test(measurement);
  const dataset = {
    ...quakes,
    id: 'events',
    generator: 'own',
    rows: quakes.rows
      .filter(isMeasured)
      .map((row) => ({ ...row, figures: row.figures.filter(isMeasured) })),
    gaps: quakes.gaps.filter(isMeasured),
    sameBytes: quakes.sameBytes.map((group) => group.filter((name) => names.includes(name))),
  };
  return {
    ...whole,
    entries: whole.entries.filter(({ name }) => names.includes(name)),
    datasets: [dataset],
    probes: undefined,
    footprints: undefined,
  };
}
