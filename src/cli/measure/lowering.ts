// From the types that a user writes to the two sets that the program declares.

import {
  ARRAY,
  BYTES,
  DATE_TIME,
  itemsWithin,
  rustString,
  TIMESTAMP,
  typesHeldBy,
  UUID,
  type Item,
  type Member,
  type RustType,
  type Types,
} from '../../messages/rust-types.ts';

const newtype = (name: string, type: RustType, module: string): Item => ({
  kind: 'struct',
  name,
  attributes: ['#[serde(transparent)]'],
  members: [{ name: '', type, attributes: [`#[serde(with = "${module}")]`] }],
});

const U8 = { name: 'u8' };
/** Newtypes of plain data, which every crate's derives take, and which serde sends as the real ones. */
const STAND_INS = new Map([
  [BYTES, newtype(BYTES, { name: 'Vec', inner: U8 }, 'serde_bytes')],
  [UUID, newtype(UUID, { name: ARRAY, inner: U8, length: 16 }, 'crate::as_uuid')],
  [TIMESTAMP, newtype(TIMESTAMP, { name: 'i64' }, 'crate::generated::time_as_number')],
  [DATE_TIME, newtype('DateTimeInUtc', { name: 'i64' }, 'crate::generated::time_as_text')],
]);

/** Changes every type that holds no other. */
export function replaced(type: RustType, replace: (name: string) => RustType): RustType {
  const { name, inner, key, parts } = type;
  if (parts) return { name, parts: parts.map((part) => replaced(part, replace)) };
  if (!inner) return replace(name);
  return { ...type, inner: replaced(inner, replace), key: key && replaced(key, replace) };
}

export const hasOption = ({ attributes }: Pick<Member, 'attributes'>, option: string): boolean =>
  new RegExp(String.raw`[(,]\s*${option}\s*[,)]`).test(
    attributes.join().replace(/"(\\.|[^"\\])*"/g, ''),
  );

/** The text of one of serde's options, still escaped. Of a pair, the one for serializing. */
const optionText = ({ attributes }: Pick<Member, 'attributes'>, key: string): string | undefined =>
  new RegExp(String.raw`\b${key}\s*(?:\([^)]*?\bserialize\s*)?=\s*"((?:\\.|[^"\\])*)"`).exec(
    attributes.join(),
  )?.[1];

/** Only what a message holds: no alias, no field that is never sent, and no type from a crate. */
export function namedTypes({ root, items }: Types): Types {
  const plain = (type: RustType): RustType =>
    replaced(type, (name) => {
      const item = items.find((it) => it.name === name);
      const [aliased] = item?.kind === 'type' ? typesHeldBy(item) : [];
      return aliased ? plain(aliased) : { name: (item ?? STAND_INS.get(name))?.name ?? name };
    });
  const sent = (members: readonly Member[]): Member[] =>
    members
      .filter((member) => !hasOption(member, 'skip'))
      .map(({ type, fields, ...rest }) => ({
        ...rest,
        type: type && plain(type),
        fields: fields && sent(fields),
      }));
  const all = [
    ...items.map((item) => ({ ...item, members: sent(item.members) })),
    ...[...STAND_INS.values()].filter(({ name }) => !items.some((item) => item.name === name)),
  ];
  const used = itemsWithin([plain(root)], all);
  return { root: plain(root), items: all.filter(({ name }) => used.has(name)) };
}

/** By serde's own rules, which start a word at every capital. */
function variantName(name: string, rule = 'PascalCase'): string {
  if (rule === 'PascalCase') return name;
  if (rule === 'camelCase') return name.charAt(0).toLowerCase() + name.slice(1);
  const joint = /[_-]/.exec(rule)?.[0] ?? '';
  const words = name.replace(/(?!^)\p{Lu}/gu, `${joint}$&`);
  return rule === rule.toUpperCase() ? words.toUpperCase() : words.toLowerCase();
}

/** The options that hold in a format without field names. A double option is plain there. */
const keptOptions = (member: Member): string[] =>
  ['with', 'serialize_with', 'deserialize_with'].flatMap((key) => {
    const code = optionText(member, key);
    return code && !code.includes('double_option') ? `#[serde(${key} = "${code}")]` : [];
  });

/**
 * The same items in the same order, for formats that can neither skip a field nor leave a variant
 * untagged. Numbered names collide with nothing in a derive's code.
 */
export function positionalTypes({ root, items }: Types): Types {
  const numbers = new Map(items.map(({ name }, index) => [name, `T${index}`]));
  const numbered = (type: RustType): RustType =>
    replaced(type, (name) => ({ name: numbers.get(name) ?? name }));
  const field = (member: Member, index: number): Member => ({
    name: member.name && `f${index}`,
    type: member.type && numbered(member.type),
    attributes: keptOptions(member),
  });
  function variant(item: Item, member: Member, index: number): Member {
    const rename = optionText(member, 'rename');
    // rmp-serde writes a variant's name even where it writes no field's.
    const name =
      rename === undefined
        ? rustString(variantName(member.name, optionText(item, 'rename_all')))
        : `"${rename}"`;
    return {
      ...field(member, index),
      name: `V${index}`,
      fields: member.fields?.map(field),
      attributes: [`#[serde(rename = ${name})]`, ...keptOptions(member)],
    };
  }
  return {
    root: numbered(root),
    items: items.map((item, number) => ({
      kind: item.kind,
      name: `T${number}`,
      attributes: hasOption(item, 'transparent') ? ['#[serde(transparent)]'] : [],
      members: item.members.map((member, index) =>
        item.kind === 'enum' ? variant(item, member, index) : field(member, index),
      ),
    })),
  };
}

/** A struct, or one variant: what a pattern takes apart, and an expression builds. */
export interface Form {
  path: string;
  fields: { name: string; type: RustType }[];
}

export function formsOf({ kind, name, members }: Item): Form[] {
  const form = (path: string, fields: readonly Pick<Member, 'name' | 'type'>[]): Form => ({
    path,
    fields: fields.flatMap(({ name, type }, index) =>
      type ? { name: name || String(index), type } : [],
    ),
  });
  if (kind !== 'enum') return [form(name, members)];
  return members.map((it) => form(`${name}::${it.name}`, it.fields ?? [{ ...it, name: '' }]));
}

/** Braces serve for every kind of struct and variant. By default, a pattern that binds v0, v1… */
export const formText = (
  { path, fields }: Form,
  valueOf: (type: RustType, index: number) => string = (_, index) => `v${index}`,
): string =>
  `${path} { ${fields.map(({ name, type }, index) => `${name}: ${valueOf(type, index)}`).join(', ')} }`;
