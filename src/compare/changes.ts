// A change from one run to another in words, for Compare and History.

import { LEAST_CRATES_FOR_DRIFT, type Drift } from './drift.ts';
import { formatCount, formatNumber, formatPlain, formatQuantity } from '../text/format.ts';
import type { FigureChange, Verdict } from './comparison.ts';

/** −12.3%, +0.04%. Only no change at all reads 0%. */
export function formatChange(ratio: number): string {
  if (ratio === Infinity) return 'from 0';
  const percent = Math.abs(ratio - 1) * 100;
  // Below this lies only the rounding of floating point.
  if (percent < 1e-9) return '0%';
  const sign = ratio < 1 ? '−' : '+';
  if (percent < 0.01) return `${sign}${formatPlain(percent, 1)}%`;
  if (ratio > 0 && ratio < 0.001) return '−99.9%';
  return `${sign}${percent >= 99.95 ? formatNumber(percent) : percent.toFixed(percent < 0.1 ? 2 : 1)}%`;
}

export function driftText(drift: Drift): string {
  if (drift.kind === 'other-build')
    return 'The runs were built differently. That is a cause and not drift, so nothing is taken out.';
  if (drift.kind === 'too-few')
    return `Times are judged as measured. Removing drift takes ${LEAST_CRATES_FOR_DRIFT} crates whose recorded version and data are unchanged, and these runs have ${drift.crates || 'none'}.`;
  return `The median of ${drift.crates} crates with unchanged versions moved by ${formatChange(drift.ratio)}. Times are judged less that drift.`;
}

export function formatSide(change: FigureChange, side: 'before' | 'after'): string {
  if (change.isRelative) return `${formatNumber(change[side])}×`;
  if (change.unit === 'count') return formatPlain(change[side], 5);
  return formatQuantity(change[side], change.unit, change.unit === 'ns' ? 3 : 5);
}

/** 1 for better and −1 for worse; 0 without such a verdict. */
export function directionOf({ verdict }: FigureChange): number {
  if (verdict === 'faster' || verdict === 'smaller') return 1;
  return verdict === 'slower' || verdict === 'larger' ? -1 : 0;
}

/** "−20.0% faster" would misstate the speed, so the verdict stands apart from the figure. */
export const changeText = (change: FigureChange): string =>
  formatChange(change.ratio) + (directionOf(change) ? `, ${change.verdict}` : '');

/** "2 faster, 1 slower, 30 within noise, of 33 times". Null when none of the kind was judged. */
export function tallyText(
  changes: readonly FigureChange[],
  kind: 'times' | 'sizes',
  noun: string,
): string | null {
  const verdicts: Verdict[] =
    kind === 'times' ? ['faster', 'slower', 'within noise'] : ['smaller', 'larger', 'same'];
  const counts = verdicts.map((word) => changes.filter(({ verdict }) => verdict === word).length);
  const total = counts.reduce((sum, count) => sum + count);
  const parts = verdicts.map((word, index) => `${formatPlain(counts[index] ?? 0)} ${word}`);
  return total === 0 ? null : `${parts.join(', ')}, of ${formatCount(total, noun)}`;
}
