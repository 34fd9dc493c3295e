// Apart from the table of measurements, which the first script goes without.

/** The groups of Results' main table, by their names in links. */
export const CHOOSABLE_GROUPS = [
  'time',
  'size',
  'compress',
  'decompress',
  'memory',
  'other',
] as const;
export type MeasureGroup = (typeof CHOOSABLE_GROUPS)[number] | 'zero-copy';
