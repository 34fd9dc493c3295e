// The user's types, and the plain Rust in which they are shown.

export interface RustType {
  /** A scalar, an item, `Option`, `Vec`, `Box`, one of `MAPS` or `SETS`, `ARRAY` or `TUPLE`. */
  name: string;
  /** What an Option, a Vec, a Box, a set or an array holds, or a map's values. */
  inner?: RustType;
  /** A map's keys, unless they are Strings. */
  key?: RustType;
  /** Of an array. */
  length?: number;
  /** Of a tuple. */
  parts?: RustType[];
}

/** A field, or a variant, which may hold nothing. `attributes` are whole: `#[serde(default)]`. */
export interface Member {
  /** Empty for a field of a newtype, a tuple struct or a tuple variant. */
  name: string;
  /** Of a field, or of a variant that holds one value. */
  type?: RustType;
  /** Of any other variant that holds something: `A { x: u8 }` or `B(u8, u8)`. */
  fields?: Member[];
  attributes: string[];
}

export interface Item {
  /** A `type` is an alias, and has one member without a name. */
  kind: 'struct' | 'enum' | 'type';
  name: string;
  attributes: string[];
  members: Member[];
}

export interface Types {
  /** Of one message. */
  root: RustType;
  items: Item[];
}

export const ROOT_NAME = 'Message';
export const MAP = 'BTreeMap';
export const MAPS = [MAP, 'HashMap'];
export const SETS = ['BTreeSet', 'HashSet'];
export const ARRAY = '[]';
export const TUPLE = '()';
/** serde_bytes' own type. In JSON, a list of numbers. */
export const BYTES = 'ByteBuf';
/** In JSON, 36 lower-case characters with hyphens. */
export const UUID = 'Uuid';
/** In JSON, RFC 3339 with "Z" and 0, 3, 6 or 9 decimals. In binary formats, nanoseconds in an i64. */
export const TIMESTAMP = 'Timestamp';
/** chrono's, which is that same text in every serde format. */
export const DATE_TIME = 'DateTime<Utc>';
export const INTEGERS = 'u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize'.split(' ');
export const SCALARS = [
  'bool',
  ...INTEGERS,
  'f32',
  'f64',
  'char',
  'String',
  BYTES,
  UUID,
  TIMESTAMP,
  DATE_TIME,
];

/** Whatever is not a letter, a digit or plain ASCII is escaped, so that text never becomes code. */
export const rustString = (text: string): string =>
  `"${text.replace(/["\\]|[^ -~\p{L}\p{N}]/gu, (mark) => (/["\\]/.test(mark) ? `\\${mark}` : `\\u{${mark.codePointAt(0)?.toString(16)}}`))}"`;

/** Of types, values or patterns. */
export const tupleText = (parts: readonly string[]): string =>
  `(${parts.join(', ')}${parts.length === 1 ? ',' : ''})`;

export function typeText({ name, inner, key, length, parts }: RustType): string {
  if (parts) return tupleText(parts.map(typeText));
  if (!inner) return name;
  if (name === ARRAY) return `[${typeText(inner)}; ${length}]`;
  const keyText = MAPS.includes(name) ? `${key ? typeText(key) : 'String'}, ` : '';
  return `${name}<${keyText}${typeText(inner)}>`;
}

/** The type, and every type that is written inside it. */
export const typesWithin = (type: RustType): RustType[] => [
  type,
  ...[type.key ?? [], type.inner ?? [], type.parts ?? []].flat().flatMap(typesWithin),
];

/** What a variant holds, in whichever way. */
export const fieldsOf = ({ type, fields }: Member): Member[] =>
  fields ?? (type ? [{ name: '', type, attributes: [] }] : []);

/** The fields of a struct, or of all of an enum's variants. */
export const allFieldsOf = ({ kind, members }: Item): Member[] =>
  kind === 'enum' ? members.flatMap(fieldsOf) : members;

export const isTuple = (fields: readonly Member[]): boolean => fields[0]?.name === '';

const block = (lines: readonly string[]): string =>
  [' {', ...lines.map((line) => line.replace(/^/gm, '    ')), '}'].join('\n');

function fieldsText(fields: readonly Member[], prefix = ''): string {
  const texts = fields.map(({ name, type, attributes }) => [
    ...attributes,
    `${prefix}${name && `${name}: `}${type ? typeText(type) : TUPLE}`,
  ]);
  return isTuple(fields)
    ? `(${texts.map((text) => text.join(' ')).join(', ')})`
    : block(texts.map((text) => `${text.join('\n')},`));
}

function bodyText({ kind, members }: Item, prefix: string): string {
  if (kind === 'type') return ` = ${members.map(({ type }) => type && typeText(type)).join('')};`;
  if (kind === 'struct') return fieldsText(members, prefix) + (isTuple(members) ? ';' : '');
  return block(
    members.flatMap((variant) => [
      ...variant.attributes,
      `${variant.name}${variant.type || variant.fields ? fieldsText(fieldsOf(variant)) : ''},`,
    ]),
  );
}

export function itemText(item: Item, prefix: '' | 'pub ' = ''): string {
  const { kind, name, attributes } = item;
  return [...attributes, `${prefix}${kind} ${name}${bodyText(item, prefix)}`].join('\n');
}

export function typesText({ root, items }: Types): string {
  const alias = root.name === ROOT_NAME ? [] : [`type ${ROOT_NAME} = ${typeText(root)};`];
  return `${[...alias, ...items.map((item) => itemText(item))].join('\n\n')}\n`;
}

/** The names of the items that these types hold, at any depth. */
export function itemsWithin(types: readonly RustType[], items: readonly Item[]): Set<string> {
  const byName = new Map(items.map((item) => [item.name, item]));
  const namesIn = (some: readonly RustType[]): string[] =>
    some.flatMap(typesWithin).flatMap(({ name }) => (byName.has(name) ? name : []));
  const reached = new Set(namesIn(types));
  for (const name of reached) {
    for (const next of namesIn(typesHeldBy(byName.get(name)))) reached.add(next);
  }
  return reached;
}

export const typesHeldBy = (item: Item | undefined): RustType[] =>
  item ? allFieldsOf(item).flatMap(({ type }) => type ?? []) : [];

export const isRecursive = ({ items }: Pick<Types, 'items'>): boolean =>
  items.some((item) => itemsWithin(typesHeldBy(item), items).has(item.name));

/** With the imports and derives that it takes to compile. */
export function compilableText(types: Types): string {
  const derived = (item: Item): Item =>
    item.kind === 'type'
      ? item
      : { ...item, attributes: ['#[derive(Serialize, Deserialize)]', ...item.attributes] };
  const text = typesText({ ...types, items: types.items.map(derived) });
  const imports = [
    'use serde::{Deserialize, Serialize};',
    ...(text.includes('BTreeMap<') ? ['use std::collections::BTreeMap;'] : []),
  ];
  return `${imports.join('\n')}\n\n${text}`;
}
