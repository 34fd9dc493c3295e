// The range and calendar ticks of a date axis, in milliseconds since 1970 (UTC).
import { formatDate } from './format.ts';
import type { Range } from './units.ts';

const DAY_MS = 86_400_000;
const MARGIN_SHARE = 0.025;
const DAY_STEPS = [1, 2, 7, 14];
const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 12_000, 120_000];
const MEAN_MONTH_MS = 30.44 * DAY_MS;
/** 5 January 1970. Weekly ticks fall on Mondays. */
const FIRST_MONDAY = 4;

export interface DateTick {
  value: number;
  label: string;
}

/** `timesMs` is oldest first. The range always holds a midnight. */
export function dateRangeAround(timesMs: readonly number[]): Range {
  const [first = 0, last = 0] = [timesMs[0], timesMs.at(-1)];
  const marginMs = Math.max(DAY_MS, (last - first) * MARGIN_SHARE);
  return { min: first - marginMs, max: last + marginMs };
}

function multiplesWithin(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  const length = Math.max(0, Math.floor(to / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/** `shown` picks from the day, month and year. */
const tickAt = (value: number, shown: [from: number, to: number]): DateTick => ({
  value,
  label: formatDate(new Date(value).toISOString())
    .split(' ')
    .slice(...shown)
    .join(' '),
});

function monthsSinceYearZero(timeMs: number): number {
  const date = new Date(timeMs);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

/** At midnights, Mondays, or the starts of months or years: the finest that are few enough. */
export function dateTicks({ min, max }: Range, mostTicks: number): DateTick[] {
  const leastStepMs = (max - min) / mostTicks;
  const days = DAY_STEPS.find((step) => step * DAY_MS >= leastStepMs);
  if (days) {
    return multiplesWithin(min / DAY_MS - FIRST_MONDAY, max / DAY_MS - FIRST_MONDAY, days).map(
      (day) => tickAt((day + FIRST_MONDAY) * DAY_MS, [0, 3]),
    );
  }
  const months = MONTH_STEPS.find((step) => step * MEAN_MONTH_MS >= leastStepMs) ?? Infinity;
  return multiplesWithin(monthsSinceYearZero(min - 1) + 1, monthsSinceYearZero(max), months).map(
    (month) => tickAt(new Date(0).setUTCFullYear(0, month), [months < 12 ? 1 : 2, 3]),
  );
}
