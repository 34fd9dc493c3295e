// Writes the Rust program that measures the user's types. It holds their keys and their tags' values.

import {
  ARRAY,
  fieldsOf,
  isRecursive,
  itemsWithin,
  itemText,
  MAPS,
  rustString,
  SCALARS,
  SETS,
  tupleText,
  typesHeldBy,
  typesWithin,
  typeText,
  type Item,
  type Member,
  type RustType,
  type Types,
} from '../../messages/rust-types.ts';
import type { OwnEntry } from './entries.ts';
import { formsOf, formText, hasOption, namedTypes, positionalTypes, replaced } from './lowering.ts';
import { protobufOf } from './protobuf.ts';

/** By entry: why it is a gap. */
export type Excuses = ReadonlyMap<OwnEntry, string>;

/** rkyv's derives need these on a type that holds itself. */
const RKYV_RECURSION = `#[rkyv(
    serialize_bounds(__S: rkyv::ser::Writer + rkyv::ser::Allocator, __S::Error: rkyv::rancor::Source),
    deserialize_bounds(__D::Error: rkyv::rancor::Source),
    bytecheck(bounds(__C: rkyv::validation::ArchiveContext, __C::Error: rkyv::rancor::Source)),
)]`;
const SERDE_DERIVES = '#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]';

const KEY_DERIVES = 'derive(Eq, PartialOrd, Ord, Hash)';
const COLLECTIONS = `use std::collections::{${[...MAPS, ...SETS].join(', ')}};`;
const AS_UUID = `mod as_uuid {
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub fn serialize<S: Serializer>(bytes: &[u8; 16], to: S) -> Result<S::Ok, S::Error> { uuid::Uuid::from_bytes_ref(bytes).serialize(to) }
pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<[u8; 16], D::Error> { uuid::Uuid::deserialize(from).map(uuid::Uuid::into_bytes) }
}`;

/** A Rust expression: the positional value for a reference to a named one. */
function copyOf({ name, inner, key, parts }: RustType, value: string): string {
  if (parts)
    return `{ let v = ${value}; ${tupleText(parts.map((part, index) => copyOf(part, `&v.${index}`)))} }`;
  if (!inner) return SCALARS.includes(name) ? `(${value}).clone()` : `${name}::from(${value})`;
  if (name === 'Box') return `Box::new(${copyOf(inner, `&**${value}`)})`;
  const each = copyOf(inner, 'v');
  if (name === 'Option') return `(${value}).as_ref().map(|v| ${each})`;
  if (name === ARRAY) return `(${value}).each_ref().map(|v| ${each})`;
  if (!MAPS.includes(name)) return `(${value}).iter().map(|v| ${each}).collect()`;
  return `(${value}).iter().map(|(k, v)| (${copyOf(key ?? { name: 'String' }, 'k')}, ${each})).collect()`;
}

function conversionOf(from: Item, to: Item): string {
  const patterns = formsOf(from).map((form) => formText(form));
  const arms = formsOf(to).map(
    (form, number) =>
      `named::${patterns[number]} => ${formText(form, (type, index) => copyOf(type, `v${index}`))}`,
  );
  return `impl From<&named::${from.name}> for ${to.name} { fn from(v: &named::${from.name}) -> Self { match v { ${arms.join(', ')} } } }`;
}

/** The items that a map's keys or a set's members hold. */
function keysOf({ root, items }: Types): Set<string> {
  const keys = [root, ...items.flatMap(typesHeldBy)]
    .flatMap(typesWithin)
    .flatMap(({ name, key, inner }) => (SETS.includes(name) ? inner : key) ?? []);
  return itemsWithin(keys, items);
}

/** Only lets `#[serde(default)]` compile: a message that gained a value would not write back equal. */
function defaultsOf({ items }: Types): string[] {
  const parts = items.flatMap(({ members }) => members.flatMap((it) => [it, ...fieldsOf(it)]));
  if (![...items, ...parts].some((it) => hasOption(it, 'default'))) return [];
  const valueOf = ({ name }: RustType): string =>
    `${name === ARRAY ? 'std::array::from_fn(|_| ' : '('}std::default::Default::default())`;
  return items.flatMap((item) =>
    formsOf(item)
      .sort((a, b) => a.fields.length - b.fields.length)
      .slice(0, 1)
      .map(
        (form) =>
          `impl std::default::Default for ${item.name} { fn default() -> Self { ${formText(form, valueOf)} } }`,
      ),
  );
}

function publicText(item: Item, isKey: boolean): string {
  return [SERDE_DERIVES, ...(isKey ? [`#[${KEY_DERIVES}]`] : []), itemText(item, 'pub ')].join(
    '\n',
  );
}

function positionalText(
  item: Item,
  working: readonly OwnEntry[],
  recurs: boolean,
  isKey: boolean,
): string {
  const uses = (name: string): boolean => working.some((entry) => entry.name === name);
  const omitsBounds = recurs && uses('rkyv');
  const attributes = [
    ...working.flatMap(({ derives }) => (derives ? `#[derive(${derives})]` : [])),
    ...item.attributes,
    ...(omitsBounds ? [RKYV_RECURSION] : []),
    ...(isKey && uses('rkyv') ? [`#[rkyv(derive(PartialEq), ${KEY_DERIVES})]`] : []),
  ];
  const unbounded = (field: Member): Member => ({
    ...field,
    attributes: [...field.attributes, '#[rkyv(omit_bounds)]'],
  });
  const members = item.members.map((member): Member => {
    if (!omitsBounds || fieldsOf(member).length === 0) return member;
    if (item.kind === 'struct') return unbounded(member);
    return { ...member, fields: fieldsOf(member).map(unbounded) };
  });
  return publicText({ ...item, attributes, members }, isKey);
}

function adaptersOf(
  entries: readonly OwnEntry[],
  excuses: Excuses,
  protobufType: string,
  type: string,
): string {
  const lines = entries.map((it) => {
    const excuse = excuses.get(it);
    if (excuse) return `all.excuse(${it.entry}, ${rustString(excuse)});`;
    return `all.set(${it.entry}, ${it.adapter.replace('$T', it.types === 'protobuf' ? protobufType : type)});`;
  });
  return `{ let mut all = Adapters::new(&[]);\n${lines.join('\n')}\nall }`;
}

export function mainOf(written: Types, entries: readonly OwnEntry[], excuses: Excuses): string {
  const types = namedTypes(written);
  const working = entries.filter((entry) => !excuses.has(entry));
  const positional = positionalTypes(types);
  const [namedKeys, positionalKeys] = [keysOf(types), keysOf(positional)];
  const protobuf = working.some((entry) => entry.types === 'protobuf')
    ? protobufOf(positional)
    : undefined;
  const namedRoot = typeText(
    replaced(types.root, (name) => ({
      name: types.items.some((item) => item.name === name) ? `named::${name}` : name,
    })),
  );
  const recurs = isRecursive(types);
  function part(isNamed: boolean, messages: string, type: string): string {
    const some = entries.filter((entry) => (entry.types === 'named') === isNamed);
    if (some.length === 0) return '';
    return `run.add::<${type}>(${messages},\n${adaptersOf(some, excuses, protobuf?.single ?? '', type)},\n${adaptersOf(some, excuses, protobuf?.batch ?? '', `Vec<${type}>`)})?;`;
  }
  return `#![allow(warnings)]
#![recursion_limit = "2048"]
${COLLECTIONS}
use wirerate_runner::adapters::{derived, serde_formats};
use wirerate_runner::generated;
${protobuf ? 'use generated::Mirror;' : ''}
use wirerate_runner::harness::{Adapters, CountingAllocator, NoTwin};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

${AS_UUID}

mod named {
${COLLECTIONS}
${types.items.map((item) => publicText(item, namedKeys.has(item.name))).join('\n')}
${defaultsOf(types).join('\n')}
}

${positional.items.map((item) => positionalText(item, working, recurs, positionalKeys.has(item.name))).join('\n')}
${types.items.map((item, index) => conversionOf(item, positional.items[index] ?? item)).join('\n')}
${protobuf?.code ?? ''}

fn main() -> std::process::ExitCode {
generated::measure(|run, messages: Vec<${namedRoot}>| {
let positional: Vec<${typeText(positional.root)}> = messages.iter().map(|v| ${copyOf(positional.root, 'v')}).collect();
${part(true, 'messages', namedRoot)}
${part(false, 'positional', typeText(positional.root))}
Ok(())
})
}
`;
}

export function manifestOf(
  name: string,
  runnerFolder: string,
  entries: readonly OwnEntry[],
): string {
  const features = [...new Set(entries.map(({ feature }) => feature))];
  return `[package]
name = "${name}"
edition = "2024"

[workspace]

[dependencies]
wirerate-runner = { path = ${JSON.stringify(runnerFolder)}, default-features = false, features = ${JSON.stringify(features)} }
serde = { version = "1", features = ["derive"] }
serde_bytes = "*"
serde_with = { version = "*", default-features = false }
uuid = { version = "*", default-features = false, features = ["serde"] }
${entries.flatMap(({ dependency }) => dependency ?? []).join('\n')}
`;
}
