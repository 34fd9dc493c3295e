// A crate's colour, the same in every view. The colours themselves are in theme.css.

/** The usual winners and points of reference, which often share a chart, never share a hue. */
const RESERVED = [
  'bitcode',
  'postcard',
  'prost',
  'serde_json',
  'nibblecode',
  'rkyv',
  'speedy',
  'databuf',
  'savefile',
  'bitcode-serde',
  'wincode',
  'parity-scale-codec',
];
const HUE_COUNT = 16;

export const HUES = Array.from({ length: HUE_COUNT }, (_, index) => `hue-${index}`);

/** The class that sets `--hue` to the row's colour, and the name of that colour's variable. */
export function hueOf(rowName: string): string {
  const reserved = RESERVED.indexOf(rowName);
  if (reserved >= 0) return `hue-${reserved}`;
  const hash = [...rowName].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return `hue-${RESERVED.length + (hash % (HUE_COUNT - RESERVED.length))}`;
}
