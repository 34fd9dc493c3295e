// Gives shapes their Rust names and serde's attributes.

import { pascalCase, snakeCase } from 'change-case';
import {
  ARRAY,
  MAP,
  ROOT_NAME,
  rustString,
  SCALARS,
  TUPLE,
  type Item,
  type Member,
  type RustType,
  type Types,
} from './rust-types.ts';
import { DOUBLE_OPTION } from './serde-rules.ts';
import {
  commonShapes,
  covers,
  type EnumShape,
  type NamedShape,
  type Shape,
  type StructShape,
} from './shapes.ts';

const KEYWORDS =
  `abstract as async await become box break const continue crate do dyn else enum extern false final fn
for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true
try type typeof unsafe unsized use virtual where while yield`.split(/\s/);
const TAKEN_TYPE_NAMES =
  `Self Option Some None Result Ok Err Vec Box Default Clone PartialEq From Into BTreeMap HashMap
BTreeSet HashSet DateTime Utc`.split(/\s/);

/** Accents go, and so does whatever has no ASCII form. */
const asciiOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/gi, ' ')
    .slice(0, 60);

function unique(wanted: string, taken: Set<string>, joint: string): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}${joint}${number}`;
  taken.add(name);
  return name;
}

const startingWithLetter = (name: string, start: string): string =>
  /^[a-z]/i.test(name) ? name : start + name;

function fieldName(key: string, taken: Set<string>): string {
  const name = startingWithLetter(snakeCase(asciiOf(key)), 'field');
  return unique(KEYWORDS.includes(name) ? `${name}_` : name, taken, '_');
}

const typeName = (words: string, taken: Set<string>): string =>
  unique(
    startingWithLetter(pascalCase(asciiOf(words), { mergeAmbiguousCharacters: true }), 'Item'),
    taken,
    '',
  );

const serde = (...options: (string | false)[]): string[] =>
  options.some(Boolean) ? [`#[serde(${options.filter(Boolean).join(', ')})]`] : [];

function taggingOf({ tagging }: EnumShape): string[] {
  if (typeof tagging === 'string') return serde(tagging === 'untagged' && tagging);
  const { tag, content } = tagging;
  return serde(
    `tag = ${rustString(tag)}`,
    content !== undefined && `content = ${rustString(content)}`,
  );
}

class Declarations {
  readonly items: Item[] = [];
  private readonly names = new Set([...TAKEN_TYPE_NAMES, ...SCALARS]);
  private readonly declared = new Map<NamedShape, string>();
  /** Those whose members are being declared. */
  private readonly open = new Map<NamedShape, string>();
  private readonly common: NamedShape[];

  constructor(root: Shape) {
    this.common = commonShapes(root);
    // Any other message is an alias, which needs the name.
    if (!('words' in root)) this.names.add(ROOT_NAME);
  }

  private fields({ fields, flattened }: StructShape): Member[] {
    const taken = new Set<string>();
    const members = [...fields].map(([key, { shape, isSometimesAbsent }]): Member => {
      const [name, type] = [fieldName(key, taken), this.typeOf(shape)];
      const isAlsoNull = isSometimesAbsent && shape.kind === 'option';
      return {
        name,
        type: isSometimesAbsent ? { name: 'Option', inner: type } : type,
        attributes: serde(
          name !== key && `rename = ${rustString(key)}`,
          isAlsoNull && `default, with = "${DOUBLE_OPTION}"`,
          isSometimesAbsent && 'skip_serializing_if = "Option::is_none"',
        ),
      };
    });
    if (!flattened) return members;
    const name = fieldName(flattened.words, taken);
    return [...members, { name, type: this.typeOf(flattened), attributes: serde('flatten') }];
  }

  private variants({ tagging, variants }: EnumShape): Member[] {
    const taken = new Set(['Self']);
    const isInternal = typeof tagging !== 'string' && tagging.content === undefined;
    return [...variants].map(([key, shape]) => {
      const name = typeName(key, taken);
      return {
        name,
        // Beside a tag there must be fields, so such a struct never gives way to an enum.
        ...(shape && { type: this.typeOf(shape, { keepsKind: isInternal }) }),
        attributes: serde(tagging !== 'untagged' && name !== key && `rename = ${rustString(key)}`),
      };
    });
  }

  private nameOf(found: NamedShape, keepsKind: boolean): string {
    // Sharing a type that is still open would make it hold itself, which some crates cannot take.
    const shape =
      this.common.find(
        (it) => !this.open.has(it) && (!keepsKind || it.kind === found.kind) && covers(it, found),
      ) ?? found;
    const known = this.declared.get(shape);
    if (known) return known;
    const item: Item = {
      kind: shape.kind,
      name: typeName(found.words, this.names),
      attributes: shape.kind === 'enum' ? taggingOf(shape) : [],
      members: [],
    };
    // It takes its place before its members are known, so that the outermost comes first.
    this.items.push(item);
    this.open.set(shape, item.name);
    item.members = shape.kind === 'enum' ? this.variants(shape) : this.fields(shape);
    this.open.delete(shape);
    this.declared.set(shape, item.name);
    return item.name;
  }

  typeOf(shape: Shape, { isOnHeap = false, keepsKind = false } = {}): RustType {
    switch (shape.kind) {
      case 'unknown':
        return { name: 'String' };
      case 'scalar':
        return { name: shape.name };
      case 'option':
        return { name: 'Option', inner: this.typeOf(shape.inner, { isOnHeap }) };
      case 'list':
      case 'map':
        return {
          name: shape.kind === 'map' ? MAP : 'Vec',
          inner: this.typeOf(shape.inner, { isOnHeap: true }),
        };
      case 'array':
        return { name: ARRAY, inner: this.typeOf(shape.inner), length: shape.length };
      case 'tuple':
        return { name: TUPLE, parts: shape.parts.map((part) => this.typeOf(part, { isOnHeap })) };
      case 'ancestor': {
        const name = [...this.open].find(([{ id }]) => id === shape.id)?.[1] ?? ROOT_NAME;
        return isOnHeap ? { name } : { name: 'Box', inner: { name } };
      }
      default:
        return { name: this.nameOf(shape, keepsKind) };
    }
  }
}

export function declareTypes(root: Shape): Types {
  const declarations = new Declarations(root);
  return { root: declarations.typeOf(root), items: declarations.items };
}
