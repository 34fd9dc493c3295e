// Writes the Rust program that measures the user's types. It holds their keys, and no message.

import type { OwnEntry } from './entries.ts';
import { protobufOf } from './protobuf.ts';
import {
  isRecursive,
  itemText,
  MAP,
  rustString,
  SCALARS,
  typeText,
  type Item,
  type Member,
  type RustType,
  type Types,
} from '../../messages/rust-types.ts';

/** By entry: why it is a gap. */
export type Excuses = ReadonlyMap<OwnEntry, string>;

/** rkyv's derives need these on a type that holds itself. */
const RKYV_RECURSION = `#[rkyv(
    serialize_bounds(__S: rkyv::ser::Writer + rkyv::ser::Allocator, __S::Error: rkyv::rancor::Source),
    deserialize_bounds(__D::Error: rkyv::rancor::Source),
    bytecheck(bounds(__C: rkyv::validation::ArchiveContext, __C::Error: rkyv::rancor::Source)),
)]`;
const SERDE_DERIVES = '#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]';

function renamed({ name, inner }: RustType, rename: (name: string) => string): RustType {
  return inner
    ? { name, inner: renamed(inner, rename) }
    : { name: SCALARS.includes(name) ? name : rename(name) };
}

/** No positional format writes a name, and numbered ones collide with nothing in a derive's code. */
function numbered({ root, items }: Types): Types {
  const numberOf = (name: string): string => `T${items.findIndex((item) => item.name === name)}`;
  return {
    root: renamed(root, numberOf),
    items: items.map(({ kind, name, members }) => ({
      kind,
      name: numberOf(name),
      attributes: [],
      members: members.map(({ type }, index) => ({
        name: `${kind === 'struct' ? 'f' : 'V'}${index}`,
        type: type && renamed(type, numberOf),
        attributes: [],
      })),
    })),
  };
}

/** A Rust expression: the positional value for a reference to a named one. */
function copyOf({ name, inner }: RustType, value: string): string {
  if (!inner) return SCALARS.includes(name) ? `(${value}).clone()` : `${name}::from(${value})`;
  if (name === 'Box') return `Box::new(${copyOf(inner, `&**${value}`)})`;
  if (name === 'Option') return `(${value}).as_ref().map(|v| ${copyOf(inner, 'v')})`;
  const each =
    name === MAP ? `|(k, v)| (k.clone(), ${copyOf(inner, 'v')})` : `|v| ${copyOf(inner, 'v')}`;
  return `(${value}).iter().map(${each}).collect()`;
}

function conversionOf(from: Item, { kind, name, members }: Item): string {
  const parts = members.map(({ name: own, type }, index) => {
    const source = from.members[index]?.name;
    if (kind === 'struct' && type) return `${own}: ${copyOf(type, `&v.${source}`)}`;
    return `named::${from.name}::${source}${type ? '(v)' : ''} => Self::${own}${type ? `(${copyOf(type, 'v')})` : ''}`;
  });
  return `impl From<&named::${from.name}> for ${name} { fn from(v: &named::${from.name}) -> Self { ${kind === 'struct' ? 'Self' : 'match v'} { ${parts.join(', ')} } } }`;
}

function publicText(item: Item): string {
  const members = item.members.map((member) => ({
    ...member,
    name: item.kind === 'struct' ? `pub ${member.name}` : member.name,
  }));
  return `${SERDE_DERIVES}\n${[...item.attributes, `pub ${itemText({ ...item, attributes: [], members })}`].join('\n')}`;
}

function positionalText(item: Item, working: readonly OwnEntry[], recurs: boolean): string {
  const uses = (name: string): boolean => working.some((entry) => entry.name === name);
  const omitsBounds = recurs && uses('rkyv');
  const attributes = [
    ...working.flatMap(({ derives }) => (derives ? `#[derive(${derives})]` : [])),
    ...(omitsBounds ? [RKYV_RECURSION] : []),
    // As in the site's data sets.
    ...(uses('wincode') && item.kind === 'enum' && item.members.length <= 256
      ? ['#[wincode(tag_encoding = "u8")]']
      : []),
  ];
  const members = item.members.map((member): Member => {
    if (!omitsBounds || !member.type) return member;
    if (item.kind === 'struct') return { ...member, attributes: ['#[rkyv(omit_bounds)]'] };
    return { ...member, type: { name: `#[rkyv(omit_bounds)] ${typeText(member.type)}` } };
  });
  return publicText({ ...item, attributes, members });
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

export function mainOf(types: Types, entries: readonly OwnEntry[], excuses: Excuses): string {
  const working = entries.filter((entry) => !excuses.has(entry));
  const positional = numbered(types);
  const protobuf = working.some((entry) => entry.types === 'protobuf')
    ? protobufOf(positional)
    : undefined;
  const namedRoot = typeText(renamed(types.root, (name) => `named::${name}`));
  const recurs = isRecursive(types);
  function part(isNamed: boolean, messages: string, type: string): string {
    const some = entries.filter((entry) => (entry.types === 'named') === isNamed);
    if (some.length === 0) return '';
    return `run.add::<${type}>(${messages},\n${adaptersOf(some, excuses, protobuf?.single ?? '', type)},\n${adaptersOf(some, excuses, protobuf?.batch ?? '', `Vec<${type}>`)})?;`;
  }
  return `#![allow(warnings)]
#![recursion_limit = "2048"]
use std::collections::BTreeMap;
use wirerate_runner::adapters::{derived, serde_formats};
use wirerate_runner::generated;
${protobuf ? 'use generated::Mirror;' : ''}
use wirerate_runner::harness::{Adapters, CountingAllocator, NoTwin};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

mod named {
use std::collections::BTreeMap;
${types.items.map(publicText).join('\n')}
}

${positional.items.map((item) => positionalText(item, working, recurs)).join('\n')}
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
${entries.flatMap(({ dependency }) => dependency ?? []).join('\n')}
`;
}
