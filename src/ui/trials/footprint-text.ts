// A crate's footprint in words.
import { FOOTPRINT_MEASURES } from '../../run/measurements.ts';
import type { Footprint } from '../../run/schema.ts';
import { formatNumber, formatPlain } from '../../text/format.ts';

type FootprintMeasure = keyof typeof FOOTPRINT_MEASURES;

export const BUILD_LABELS = {
  buildsWithoutStd: 'Builds without std',
  buildsWithoutAllocator: 'Builds without an allocator',
};
type BuildKey = keyof typeof BUILD_LABELS;

export type FootprintKey = FootprintMeasure | BuildKey;

const KEYS = Object.keys({ ...FOOTPRINT_MEASURES, ...BUILD_LABELS }) as FootprintKey[];

/** The keys worth showing for these. Only a crate that uses serde has a time on top of it. */
export function footprintKeys(footprints: readonly (Footprint | undefined)[]): FootprintKey[] {
  const usesSerde = footprints.some((it) => it?.buildCpuSecondsAfterSerde !== undefined);
  return KEYS.filter((key) => usesSerde || key !== 'buildCpuSecondsAfterSerde');
}

export function footprintLabel(key: FootprintKey): string {
  if (key === 'buildsWithoutStd' || key === 'buildsWithoutAllocator') return BUILD_LABELS[key];
  const { label, unit } = FOOTPRINT_MEASURES[key];
  return unit ? `${label} (${unit})` : label;
}

export function footprintText(footprint: Footprint | undefined, key: FootprintKey): string {
  const value = footprint?.[key];
  if (value === undefined) return footprint ? 'n/a' : 'not tried';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const { unit, factor } = FOOTPRINT_MEASURES[key as FootprintMeasure];
  return unit ? formatNumber(value / factor) : formatPlain(value);
}

export const footprintNote = (footprint: Footprint | undefined, key: string): string | undefined =>
  footprint?.notes?.find(({ about }) => about === key)?.text;
