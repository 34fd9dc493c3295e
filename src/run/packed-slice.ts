// A slice as a ranking loads it: only what a rate uses, with each kind of figure described once.
import { feedsRanking } from './measurements.ts';
import type { Figure, Gap, Row } from './schema.ts';
import type { Slice } from './slice.ts';

type Kind = Omit<Figure, 'value' | 'low' | 'high'>;

interface PackedRow extends Omit<Row, 'figures'> {
  kinds: number[];
  values: number[];
  /** Low and high, in parts of the value. Most times share a few such pairs, which gzip then drops. */
  bounds: ([number, number] | 0)[];
}

export interface PackedSlice extends Omit<Slice, 'rows'> {
  kinds: Kind[];
  rows: PackedRow[];
}

const PARTS = 10_000;

export function packed(whole: Slice): PackedSlice {
  const isRanked = ({ measurement = '' }: Figure | Gap): boolean => feedsRanking(measurement);
  const kinds = new Map<string, number>();
  const rows = whole.rows.map(({ figures, ...row }) => {
    const own: PackedRow = { ...row, kinds: [], values: [], bounds: [] };
    for (const { value, low, high, ...kind } of figures.filter(isRanked)) {
      const key = JSON.stringify(kind);
      if (!kinds.has(key)) kinds.set(key, kinds.size);
      const partsOf = (bound: number): number => Math.round((bound / value) * PARTS);
      own.kinds.push(kinds.get(key) ?? 0);
      own.values.push(value);
      own.bounds.push(low === undefined || high === undefined ? 0 : [partsOf(low), partsOf(high)]);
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

const unpackedSlices = new WeakMap<PackedSlice, Slice>();

/** The same slice every time, since views keep their work for as long as it is. */
export function unpacked(file: PackedSlice): Slice {
  const slice = unpackedSlices.get(file) ?? {
    ...file,
    rows: file.rows.map(({ kinds, values, bounds, ...row }) => ({
      ...row,
      figures: values.map((value, index) => {
        const [low, high] = (bounds[index] || []).map((parts) => (value * parts) / PARTS);
        return { ...(file.kinds[kinds[index] ?? 0] as Kind), value, low, high };
      }),
    })),
  };
  unpackedSlices.set(file, slice);
  return slice;
}
