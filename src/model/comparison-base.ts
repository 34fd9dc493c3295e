// Which run another is compared with, when the link does not say.
import { newestFirst, type RunListing } from '../results/catalogue.ts';

type Listed = Pick<RunListing, 'id' | 'date' | 'cpu' | 'harness'>;

const timesAlike = (a: Listed, b: Listed): boolean =>
  a.harness === b.harness && a.cpu !== undefined && a.cpu === b.cpu;

/** The nearest earlier run with comparable times, else the previous run, else the next. */
export function defaultBaseOf(run: Listed, runs: readonly RunListing[]): RunListing | undefined {
  const others = runs.filter(({ id }) => id !== run.id).toSorted(newestFirst);
  const dated = others.filter(({ date }) => date !== null);
  const undated = others.filter(({ date }) => date === null);
  const isEarlier = ({ date, id }: Listed): boolean =>
    date === run.date ? id.localeCompare(run.id) < 0 : (date ?? '') < (run.date ?? '');
  // An undated run is usually someone's fresh output, and another such is its likeliest base.
  const earlier = run.date === null ? [...undated, ...dated] : dated.filter(isEarlier);
  const candidates = earlier.length > 0 ? earlier : [...dated.toReversed(), ...undated];
  return candidates.find((other) => timesAlike(run, other)) ?? candidates[0];
}

/** The newest two runs whose times can be judged against each other, if there are any. */
export function newestComparablePair(
  runs: readonly RunListing[],
): { base: RunListing; run: RunListing } | undefined {
  const dated = runs.filter(({ date }) => date !== null).toSorted(newestFirst);
  for (const [age, run] of dated.entries()) {
    const base = dated.slice(age + 1).find((other) => timesAlike(run, other));
    if (base) return { base, run };
  }
  return undefined;
}
