// A slice as a ranking loads it: only what a rate uses, with each kind of figure described once.
import type { Figure, Row } from './schema.ts';
import type { Slice } from './slice.ts';

export type Kind = Omit<Figure, 'value' | 'low' | 'high'>;

export interface PackedRow extends Omit<Row, 'figures'> {
  kinds: number[];
  values: number[];
  /** Low and high, in parts of the value. One number is a margin either way, and 0 is no interval. */
  bounds: ([number, number] | number)[];
}

export interface PackedSlice extends Omit<Slice, 'rows'> {
  kinds: Kind[];
  rows: PackedRow[];
}

export const PARTS = 10_000;

const unpackedSlices = new WeakMap<PackedSlice, Slice>();

/** The same slice every time, since views keep their work for as long as it is. */
export function unpacked(file: PackedSlice): Slice {
  const slice = unpackedSlices.get(file) ?? {
    ...file,
    rows: file.rows.map(({ kinds, values, bounds, ...row }) => ({
      ...row,
      figures: values.map((value, index) => {
        const margin = bounds[index] || [];
        const parts =
          typeof margin === 'number' ? [PARTS ** 2 / (PARTS + margin), PARTS + margin] : margin;
        const [low, high] = parts.map((part) => (value * part) / PARTS);
        return { ...(file.kinds[kinds[index] ?? 0] as Kind), value, low, high };
      }),
    })),
  };
  unpackedSlices.set(file, slice);
  return slice;
}
