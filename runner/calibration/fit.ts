// Fits weights to timings, and finds their error on files that were left out.
import { weightedSum, type Terms } from '../../src/estimate/terms.ts';
import { groupBy } from '../../src/run/group-by.ts';

export interface Timing {
  /** Messages of one source are left out together. */
  source: string;
  terms: Terms;
  ns: number;
}

const SWEEPS = 5000;

/**
 * Non-negative least squares on relative error, by coordinate descent on the normal equations.
 * Every source counts alike, however many timings it has.
 */
export function fitWeights(timings: readonly Timing[]): Terms {
  const names = Object.keys(timings[0]?.terms ?? {});
  const rows = [...groupBy(timings, ({ source }) => source).values()].flatMap((some) =>
    some.map(({ terms, ns }) => ({ terms, ns, share: 1 / some.length })),
  );
  const sum = (of: (row: Timing['terms'], ns: number) => number): number =>
    rows.reduce((total, { terms, ns, share }) => total + (share * of(terms, ns)) / ns ** 2, 0);
  const gram = names.map((a) => names.map((b) => sum((it) => (it[a] ?? 0) * (it[b] ?? 0))));
  const targets = names.map((name) => sum((it, ns) => (it[name] ?? 0) * ns));
  const weights = names.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    gram.forEach((row, index) => {
      const fitted = row.reduce((total, it, at) => total + it * (weights[at] ?? 0), 0);
      const step = ((targets[index] ?? 0) - fitted) / (row[index] || Infinity);
      weights[index] = Math.max(0, (weights[index] ?? 0) + step);
    });
  }
  const rounded = names.map((name, at) => [name, Number(weights[at]?.toPrecision(3))] as const);
  return Object.fromEntries(rounded.filter(([, weight]) => weight > 0));
}

/** For each timing of these sources: its estimate, by weights that never saw its source, over itself. */
export function heldOutRatios(
  timings: readonly Timing[],
  isTried: (source: string) => boolean,
): { source: string; ratio: number }[] {
  const tried = [...groupBy(timings, ({ source }) => source)].filter(([it]) => isTried(it));
  return tried.flatMap(([source, own]) => {
    const weights = fitWeights(timings.filter((timing) => timing.source !== source));
    return own.map(({ terms, ns }) => ({ source, ratio: weightedSum(weights, terms) / ns }));
  });
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? NaN;
