// Writes a packed slice. Apart from the reading, so that the page need not load the table of measurements.
import { feedsRanking } from './measurements.ts';
import { PARTS, type Kind, type PackedRow, type PackedSlice } from './packed-slice.ts';
import type { Figure, Gap } from './schema.ts';
import type { Slice } from './slice.ts';

function boundsOf(value: number, low?: number, high?: number): PackedRow['bounds'][number] {
  if (low === undefined || high === undefined) return 0;
  const partsOf = (ratio: number): number => Math.round(ratio * PARTS);
  const margin = partsOf(high / value) - PARTS;
  const isEven = margin > 0 && Math.abs(partsOf(value / low) - PARTS - margin) <= 1;
  return isEven ? margin : [partsOf(low / value), partsOf(high / value)];
}

const isRanked = ({ measurement = '' }: Figure | Gap): boolean => feedsRanking(measurement);

export function packed(whole: Slice, isKept = isRanked): PackedSlice {
  const kinds = new Map<string, number>();
  const rows = whole.rows.map(({ figures, ...row }) => {
    const own: PackedRow = { ...row, kinds: [], values: [], bounds: [] };
    for (const { value, low, high, ...kind } of figures.filter(isKept)) {
      const key = JSON.stringify(kind);
      if (!kinds.has(key)) kinds.set(key, kinds.size);
      own.kinds.push(kinds.get(key) ?? 0);
      own.values.push(value);
      own.bounds.push(boundsOf(value, low, high));
    }
    return own;
  });
  return {
    ...whole,
    kinds: [...kinds.keys()].map((key) => JSON.parse(key) as Kind),
    rows,
    // Every row can fall back on deserialize, so no ranking needs to say why it cannot borrow.
    gaps: whole.gaps.filter((gap) => isRanked(gap) && gap.measurement !== 'borrow'),
  };
}
