// A crate's colour, the same in every view. The colours themselves are in theme.css.
import type { Format, ListedEntry } from '../run/traits.ts';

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

/** Far apart on the colour wheel, and from serde_json's, which most charts have. */
const SPARE_HUES = [4, 5, 7, 10, 8, 1, 0, 2, 6, 9, 11, 13, 14, 15].map((index) => `hue-${index}`);

/** The class that sets `--hue` to the row's colour, and the name of that colour's variable. */
export function hueOf(rowName: string): string {
  const reserved = RESERVED.indexOf(rowName);
  if (reserved >= 0) return `hue-${reserved}`;
  const hash = [...rowName].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return `hue-${RESERVED.length + (hash % (HUE_COUNT - RESERVED.length))}`;
}

/** For rows that are seen together: each keeps its own hue unless an earlier one has it. */
export function distinctHues(rows: readonly { key: string; name: string }[]): Map<string, string> {
  const hues = new Map<string, string>();
  for (const { key, name } of rows) {
    const wanted = RESERVED.includes(name) ? [hueOf(name), ...SPARE_HUES] : SPARE_HUES;
    hues.set(key, wanted.find((hue) => ![...hues.values()].includes(hue)) ?? hueOf(name));
  }
  return hues;
}

const FORMAT_HUES: Record<Format, number> = {
  protobuf: 0,
  cbor: 1,
  msgpack: 2,
  json: 3,
  bincode: 4,
  capnp: 5,
  avro: 6,
  flatbuffers: 7,
  flexbuffers: 7,
  yaml: 9,
  ron: 9,
  own: 11,
};

/** The class that sets `--hue` to the colour of an entry's format, and the name of that colour's variable. */
export const formatHueOf = ({ traits }: ListedEntry): string =>
  traits?.format ? `hue-${FORMAT_HUES[traits.format]}` : 'hue-plain';
