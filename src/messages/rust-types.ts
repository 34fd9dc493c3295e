// The user's types, and the plain Rust in which they are shown, edited and read back.

import { BadFileError } from '../run/problems.ts';

export interface RustType {
  name: string;
  /** What an Option, a Vec, a Box or a map with String keys holds. */
  inner?: RustType;
}

/** A field, or a variant, which may hold nothing. `attributes` are whole: `#[serde(default)]`. */
export interface Member {
  name: string;
  type?: RustType;
  attributes: string[];
}

export interface Item {
  kind: 'struct' | 'enum';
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
const HOLDERS = ['Option', 'Vec', 'Box', MAP];
export const SCALARS = 'bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 String'.split(' ');

/** Whatever is not a letter, a digit or plain ASCII is escaped, so that text never becomes code. */
export const rustString = (text: string): string =>
  `"${text.replace(/["\\]|[^ -~\p{L}\p{N}]/gu, (mark) => (/["\\]/.test(mark) ? `\\${mark}` : `\\u{${mark.codePointAt(0)?.toString(16)}}`))}"`;

export function typeText({ name, inner }: RustType): string {
  return inner ? `${name}<${name === MAP ? 'String, ' : ''}${typeText(inner)}>` : name;
}

export const innermost = (type: RustType): RustType => (type.inner ? innermost(type.inner) : type);

export function itemText({ kind, name, attributes, members }: Item): string {
  const lines = members.flatMap((member) => [
    ...member.attributes,
    kind === 'struct' && member.type
      ? `${member.name}: ${typeText(member.type)},`
      : `${member.name}${member.type ? `(${typeText(member.type)})` : ''},`,
  ]);
  return [...attributes, `${kind} ${name} {`, ...lines.map((line) => `    ${line}`), '}'].join(
    '\n',
  );
}

export function typesText({ root, items }: Types): string {
  const alias = root.name === ROOT_NAME ? [] : [`type ${ROOT_NAME} = ${typeText(root)};`];
  return `${[...alias, ...items.map(itemText)].join('\n\n')}\n`;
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
    items.map(({ name, members }) => [
      name,
      members.flatMap(({ type }) => (type ? innermost(type).name : [])),
    ]),
  );
  return items.some(({ name }) => {
    const reached = new Set(held.get(name));
    for (const each of reached) for (const next of held.get(each) ?? []) reached.add(next);
    return reached.has(name);
  });
}
