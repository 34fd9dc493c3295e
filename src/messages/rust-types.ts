// The user's types, and the plain Rust in which they are shown, edited and read back.

import { BadFileError } from '../run/problems.ts';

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
/** chrono's. In JSON, RFC 3339 with "Z", and the fewest of 0, 3, 6 or 9 decimals that hold it. */
export const TIMESTAMP = 'DateTime<Utc>';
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
];
const HOLDERS = ['Option', 'Vec', 'Box', MAP];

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

export const innermost = (type: RustType): RustType => (type.inner ? innermost(type.inner) : type);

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

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const TOKEN = new RegExp(
  String.raw`//.*|/\*[^]*?\*/|#!?\[(?:${STRING}|[^\]"])*\]|(?:r#)?[\p{L}\p{N}_]+|::|\S`,
  'gu',
);

/** Takes what `typesText` writes, and the derives, `use` lines and comments of ordinary Rust. */
export function parseTypes(text: string): Types {
  const tokens = [...text.matchAll(TOKEN)].filter(
    ([token]) => !/^(\/[/*]|#(?!\[\s*serde\b))|^pub$/.test(token),
  );
  const mentions: { name: string; at: number }[] = [];
  let at = 0;
  const peek = (): string => tokens[at]?.[0] ?? '';
  function fail(problem: string, where = at): never {
    const line = text.slice(0, tokens[where]?.index).split('\n').length;
    throw new BadFileError(`Line ${line}: ${problem}.`);
  }
  const accept = (token: string): boolean => peek() === token && Boolean(++at);
  function expect(token: string): void {
    if (!accept(token)) fail(`expected "${token}", found ${peek() ? `"${peek()}"` : 'the end'}`);
  }
  function name(): string {
    if (!/^[\p{L}_]/u.test(peek()))
      fail(`expected a name, found ${peek() ? `"${peek()}"` : 'the end'}`);
    return tokens[at++]?.[0] ?? '';
  }
  function attributes(): string[] {
    const found: string[] = [];
    for (; peek().startsWith('#'); at++) found.push(peek());
    return found;
  }
  function type(): RustType {
    let last = name();
    while (accept('::')) last = name();
    if (!HOLDERS.includes(last)) {
      mentions.push({ name: last, at: at - 1 });
      if (peek() === '<') fail(`${last} is not one of ${HOLDERS.join(', ')}`);
      return { name: last };
    }
    expect('<');
    if (last === MAP) ['String', ','].forEach(expect);
    const inner = type();
    expect('>');
    return { name: last, inner };
  }
  function member(kind: Item['kind']): Member {
    const read: Member = { attributes: attributes(), name: name() };
    if (kind === 'struct') {
      expect(':');
      read.type = type();
    } else if (accept('(')) {
      read.type = type();
      expect(')');
    }
    if (peek() !== '}') expect(',');
    return read;
  }

  const types: Types = { root: { name: ROOT_NAME }, items: [] };
  while (at < tokens.length) {
    const above = attributes();
    const kind = name();
    if (kind === 'use') {
      while (peek() && !accept(';')) at++;
    } else if (kind === 'type') {
      [ROOT_NAME, '='].forEach(expect);
      types.root = type();
      expect(';');
    } else if (kind === 'struct' || kind === 'enum') {
      const item: Item = { kind, name: name(), attributes: above, members: [] };
      expect('{');
      while (!accept('}')) item.members.push(member(kind));
      types.items.push(item);
    } else fail(`expected a struct or an enum, found "${kind}"`, at - 1);
  }
  const known = new Set([...SCALARS, ...types.items.map((item) => item.name)]);
  const unknown = mentions.find((mention) => !known.has(mention.name));
  if (unknown)
    fail(`${unknown.name} is neither defined here nor one of ${SCALARS.join(', ')}`, unknown.at);
  if (!known.has(innermost(types.root).name))
    throw new BadFileError(`It has no type named ${ROOT_NAME}, which is what is measured.`);
  return types;
}

export function isRecursive({ items }: Types): boolean {
  const held = new Map(
    items.map((item) => [
      item.name,
      allFieldsOf(item).flatMap(({ type }) => (type ? typesWithin(type).map((it) => it.name) : [])),
    ]),
  );
  return items.some(({ name }) => {
    const reached = new Set(held.get(name));
    for (const each of reached) for (const next of held.get(each) ?? []) reached.add(next);
    return reached.has(name);
  });
}
