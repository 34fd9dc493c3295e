import type { Range } from './units.ts';

/** Moves positions until they are `gap` apart and inside the range, keeping their order. */
export function spreadApart(wanted: readonly number[], gap: number, range: Range): number[] {
  const placed = wanted.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at);
  let least = range.min;
  for (const item of placed) {
    item.at = Math.max(item.at, least);
    least = item.at + gap;
  }
  let most = range.max;
  for (const item of placed.toReversed()) {
    item.at = Math.min(item.at, most);
    most = item.at - gap;
  }
  return placed.sort((a, b) => a.index - b.index).map(({ at }) => at);
}
