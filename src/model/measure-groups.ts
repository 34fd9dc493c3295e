/** The groups of the main table, by their names in links. */
export const CHOOSABLE_GROUPS = [
  'time',
  'size',
  'compress',
  'decompress',
  'memory',
  'other',
] as const;
export type MeasureGroup = (typeof CHOOSABLE_GROUPS)[number] | 'zero-copy';
