import { hasOwnIntervals } from '../run/catalogue.ts';
import type { Figure, Run } from '../run/schema.ts';

/** Nine in ten times move less than this between two runs on one CPU model. */
export const ASSUMED_TIME_NOISE = 0.075;
/** Figures this close are a tie even when both are exact. */
export const TIE_TOLERANCE = 0.005;

export interface Interval {
  value: number;
  low: number;
  high: number;
}

export function withAssumedNoise(value: number): Interval {
  return { value, low: value * (1 - ASSUMED_TIME_NOISE), high: value * (1 + ASSUMED_TIME_NOISE) };
}

/** The range that a figure could have had in another run. Only times are noisy. */
export function intervalOf({ value, low, high, unit }: Figure, harness: Run['harness']): Interval {
  if (unit !== 'ns') return { value, low: value, high: value };
  if (hasOwnIntervals(harness) && low !== undefined && high !== undefined) {
    return { value, low, high };
  }
  return withAssumedNoise(value);
}

const overlap = (a: Interval, b: Interval): boolean => a.low <= b.high && b.low <= a.high;

/** How many of them, the best first, tie for first place. A wide interval makes no tie behind a clear loss. */
export function tiedCountOf(figures: readonly Interval[]): number {
  const firstLoser = figures.findIndex((figure) => !tiesWith(figure, figures[0] ?? figure));
  return firstLoser < 0 ? figures.length : firstLoser;
}

export function tiesWith(a: Interval, b: Interval): boolean {
  return (
    overlap(a, b) || Math.min(a.value, b.value) >= Math.max(a.value, b.value) * (1 - TIE_TOLERANCE)
  );
}
