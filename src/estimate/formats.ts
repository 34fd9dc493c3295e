// The entries that the page can size.

/** In the order of runner/wasm/src/bin/sizes/formats.rs. Those of one format write the same bytes. */
export const FORMATS: readonly (readonly string[])[] = [
  ['serde_json'],
  ['simd-json'],
  ['cbor4ii'],
  ['ciborium'],
  ['rmp-serde-named'],
  ['rmp-serde'],
  ['postcard'],
  ['bincode1', 'wincode'],
  ['bincode'],
  ['bitcode-serde'],
  ['borsh'],
  ['prost'],
];

/** Their bytes come from code that is derived for each type, which no value can stand in for. */
export const NEEDING_REAL_TYPES = ['bitcode', 'rkyv'];
