// The entries that can be measured on a user's messages, and what the generated program needs for each.

import { simplifiedName } from '../../run/rows.ts';
import { UsageError } from '../errors.ts';

export interface OwnEntry {
  name: string;
  /** The runner's Cargo feature. */
  feature: string;
  /** Formats that carry field names get the types as JSON has them. The others cannot skip a field or leave a variant untagged. */
  types: 'named' | 'positional' | 'protobuf';
  /** Rust expressions, in which `$T` is the type. */
  entry: string;
  adapter: string;
  /** For a crate with its own derives: its name and version for Cargo, and those derives. */
  dependency?: string;
  derives?: string;
  refusesRecursion?: boolean;
}

const [WITH_TWIN, PLAIN] = ['paths::<$T, NoTwin>', 'paths::<$T>'];

function bySerde(
  name: string,
  types: OwnEntry['types'],
  paths = WITH_TWIN,
  module = name.replaceAll('-', '_'),
): OwnEntry {
  return {
    name,
    feature: name,
    types,
    entry: `serde_formats::${module}::ENTRY`,
    adapter: `serde_formats::${module}::${paths}`,
  };
}

function derived(name: string, derives: string[], paths: string, version = '*'): OwnEntry {
  return {
    name,
    feature: name,
    types: 'positional',
    entry: `derived::${name}::ENTRY`,
    adapter: `derived::${name}::${paths}`,
    dependency: `${name} = "${version}"`,
    derives: derives.map((derive) => `${name}::${derive}`).join(', '),
  };
}

const USUAL: OwnEntry[] = [
  ...['serde_json', 'simd-json', 'cbor4ii'].map((name) => bySerde(name, 'named')),
  bySerde('ciborium', 'named', PLAIN),
  {
    ...bySerde('rmp-serde', 'named', `named_${WITH_TWIN}`),
    name: 'rmp-serde-named',
    entry: 'serde_formats::rmp_serde::NAMED',
  },
  ...['rmp-serde', 'postcard', 'bincode1'].map((name) => bySerde(name, 'positional')),
  { ...bySerde('bitcode', 'positional'), name: 'bitcode-serde' },
  derived('bincode', ['Encode', 'Decode'], WITH_TWIN, '2'),
  { ...derived('bitcode', ['Encode', 'Decode'], WITH_TWIN), refusesRecursion: true },
  derived('borsh', ['BorshSerialize', 'BorshDeserialize'], PLAIN),
  derived('rkyv', ['Archive', 'Serialize', 'Deserialize'], PLAIN),
  derived('wincode', ['SchemaWrite', 'SchemaRead'], WITH_TWIN),
  {
    name: 'prost',
    feature: 'prost-types',
    types: 'protobuf',
    entry: 'generated::PROST',
    adapter: 'generated::prost_paths::<$T>',
    dependency: 'prost = "*"',
  },
];

const ALL: OwnEntry[] = [
  ...USUAL,
  ...[
    'flexbuffers',
    'flexon',
    'pot',
    'ron',
    'serde-brief',
    'serde-json-core',
    'serde_cbor',
    'serde_yaml',
    'sonic-rs',
  ].map((name) => bySerde(name, 'named')),
  bySerde('nachricht-serde', 'named', WITH_TWIN, 'nachricht'),
  bySerde('serde-zap', 'positional'),
  { ...bySerde('serde-wincode', 'positional'), refusesRecursion: true },
  ...['bincode', 'bincode-next'].map((feature) => ({
    ...bySerde(feature, 'positional'),
    name: `${feature}-serde`,
  })),
  ...['dlhn', 'serde_bare'].map((name) => bySerde(name, 'positional', PLAIN)),
];

/** `list` is the value of --entries. */
export function chosenEntries(list: string | undefined): OwnEntry[] {
  if (list === undefined) return USUAL;
  const chosen = list
    .trim()
    .split(/[\s,]+/)
    .flatMap((asked) => {
      if (asked === 'all' || asked === 'usual') return asked === 'all' ? ALL : USUAL;
      const entry = ALL.find(({ name }) => simplifiedName(name) === simplifiedName(asked));
      if (entry) return entry;
      throw new UsageError(
        `"${asked}" cannot be measured on your messages. --entries takes all, usual, or any of: ${ALL.map(
          ({ name }) => name,
        )
          .sort()
          .join(', ')}.`,
      );
    });
  return ALL.filter((entry) => chosen.includes(entry));
}
