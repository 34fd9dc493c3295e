// A family of compressions has one colour in every chart.
import { hueOf } from './hues.ts';

const FAMILY_HUES = new Map([
  ['zstd', 'hue-0'],
  ['lz4', 'hue-1'],
  ['brotli', 'hue-2'],
  ['zlib', 'hue-3'],
  ['snappy', 'hue-4'],
  ['zstd-dict', 'hue-5'],
]);

export const familyHue = (family: string): string => FAMILY_HUES.get(family) ?? hueOf(family);
