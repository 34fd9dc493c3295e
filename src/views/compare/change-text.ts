// Changes in words, the same in the page, the chart and the exports.
import { formatChange } from '../../compare/changes.ts';
import { formatCount, formatNumber, formatPlain, formatQuantity } from '../../text/format.ts';
import type { FigureChange, Verdict } from './comparison.ts';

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
