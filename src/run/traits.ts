// The few facts about a crate that filters and warnings need. They travel with a run's header.
import type { Entry } from './schema.ts';

export const FORMAT_LABELS = {
  protobuf: 'Protobuf',
  json: 'JSON',
  cbor: 'CBOR',
  msgpack: 'MessagePack',
  flatbuffers: 'FlatBuffers',
  flexbuffers: 'FlexBuffers',
  capnp: 'Cap’n Proto',
  avro: 'Avro',
  bincode: 'bincode',
  yaml: 'YAML',
  ron: 'RON',
  own: 'Its own',
};
export type Format = keyof typeof FORMAT_LABELS;
export const FORMATS = Object.keys(FORMAT_LABELS) as Format[];

/** What a visitor can insist on, by its name in links. */
export const REQUIREMENT_LABELS = {
  serde: 'serde',
  languages: 'Other languages',
  standard: 'Standard format',
  added_field: 'Survives an added field',
  survives_damage: 'Survives damaged input',
  no_std: 'no_std',
  no_alloc: 'No allocator',
  wasm: 'WebAssembly',
  same_bytes: 'Reads what I wrote',
  maintained: 'Maintained',
  stable_format: 'Stable format',
  self_describing: 'Self-describing',
  zero_copy: 'Zero-copy',
  no_schema: 'No schema file',
  stable: 'Stable Rust',
  canonical: 'One encoding',
};
export type Requirement = keyof typeof REQUIREMENT_LABELS;
export const REQUIREMENTS = Object.keys(REQUIREMENT_LABELS) as Requirement[];

/** A reason not to choose a crate. The ids are in CSV, so they are permanent. */
export interface Flag {
  id: 'crash' | 'unsound' | 'unmaintained' | 'stale' | 'over_packet';
  text: string;
}

export interface Traits {
  format?: Format;
  /** Known to be met. */
  has: Requirement[];
  /** Neither known to be met nor known not to be. */
  unknown?: Requirement[];
  /** What a label says of those that only a probe can settle, where none did. */
  labels?: Partial<Record<Requirement, boolean | null>>;
  flags?: Flag[];
  /** How many of the surveyed programs depend on it directly. */
  usedBy?: number;
  /** The entries whose bytes it was seen to read, and the configuration that did. */
  reads?: { entry: string; using?: string }[];
  /** What it adds to a small program, as gzipped WebAssembly. */
  codeBytes?: number;
}

export interface ListedEntry extends Entry {
  /** Absent when nothing is known about this crate at this version. */
  traits?: Traits;
  /** For the wire forms that the probes found to differ. */
  wireTraits?: { wire: string; traits: Traits }[];
}

export const flagsOf = ({ traits }: ListedEntry): Flag[] => traits?.flags ?? [];

/** Undefined where that is not known. `byLabel` lets a label stand in for a missing probe. */
export function meets(
  { traits }: ListedEntry,
  id: Requirement,
  byLabel = false,
): boolean | undefined {
  if (!traits?.unknown?.includes(id)) return traits?.has.includes(id);
  return (byLabel ? traits.labels?.[id] : undefined) ?? undefined;
}

export const isKnownToLack = (entry: ListedEntry, id: Requirement, byLabel = false): boolean =>
  meets(entry, id, byLabel) === false;
