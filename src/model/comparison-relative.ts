// Times as multiples of their own run's geometric mean, which cancels a machine's overall speed.
import { groupBy } from '../results/group-by.ts';
import type { Comparison, FigureChange } from './comparison.ts';
import { geometricMean } from './geometric-mean.ts';

/** Each measurement has its own mean, in which an entry counts once however many variants it has. */
export function relativeToMeans(comparison: Comparison): Comparison {
  const times = comparison.rows.flatMap(({ entry, changes }) =>
    changes.filter(({ unit }) => unit === 'ns').map((change) => ({ ...change, entry: entry.name })),
  );
  const means = new Map(
    [...groupBy(times, ({ measurement }) => measurement)].map(([measurement, changes]) => {
      const entries = [...groupBy(changes, ({ entry }) => entry).values()];
      const meanOf = (side: 'before' | 'after'): number =>
        geometricMean(entries.map((variants) => geometricMean(variants.map((c) => c[side]))));
      return [measurement, { before: meanOf('before'), after: meanOf('after') }];
    }),
  );

  function relative(change: FigureChange): FigureChange {
    const mean = change.unit === 'ns' && means.get(change.measurement);
    if (!mean) return change;
    const [before, after] = [change.before / mean.before, change.after / mean.after];
    // Machines favour crates unevenly, so a shift within the field proves nothing about a crate.
    return { ...change, before, after, ratio: after / before, isRelative: true, verdict: null };
  }
  const rows = comparison.rows.map((row) => ({ ...row, changes: row.changes.map(relative) }));
  return { ...comparison, rows };
}
