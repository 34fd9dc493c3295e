import { formatNumber } from './format.ts';

/** `ratio` is above 1 for what is better than the baseline. */
export function formatAdvantage(ratio: number): string {
  const times = formatNumber(Math.max(ratio, 1 / ratio));
  return times === '1.00' ? 'same' : `${times}× ${ratio > 1 ? 'better' : 'worse'}`;
}
