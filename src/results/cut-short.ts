// A log has no closing line, but it is in order, so its end can be held against what came before.
import { groupBy } from './group-by.ts';
import type { UpstreamFigure } from './upstream-run.ts';

/** What every list but the last has and the last lacks, in the order of the first. */
function missingFromLast(lists: readonly string[][]): string[] {
  const [first = [], ...others] = lists.slice(0, -1);
  const last = new Set(lists.at(-1));
  let missing = [...new Set(first)].filter((item) => !last.has(item));
  for (const list of others) {
    if (missing.length === 0) break;
    const present = new Set(list);
    missing = missing.filter((item) => present.has(item));
  }
  return missing;
}

/** A clause that says why figures, in the order printed, seem to stop early. */
export function signOfCut(figures: readonly UpstreamFigure[]): string | undefined {
  const rows = [...groupBy(figures, ({ dataset, entry }) => `${dataset}/${entry}`)];
  const measurements = rows.map(([, row]) => row.map(({ figure }) => figure.measurement));
  const measurement = missingFromLast(measurements).at(-1);
  if (measurement && measurement === measurements[0]?.at(-1)) {
    return `its last entry, ${rows.at(-1)?.[0]}, has no ${measurement}`;
  }

  const datasets = [...groupBy(figures, ({ dataset }) => dataset)];
  const entries = datasets.map(([, ofDataset]) => ofDataset.map(({ entry }) => entry));
  // One crate that lacks a data set is common, so it takes the last two.
  const lastTwo = [...new Set(entries.at(-2))].slice(-2);
  const missing = missingFromLast(entries);
  if (lastTwo.length === 2 && lastTwo.every((entry) => missing.includes(entry))) {
    return `its last data set, ${datasets.at(-1)?.[0]}, lacks ${lastTwo.join(' and ')}`;
  }
  return undefined;
}
