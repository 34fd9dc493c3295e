// Chooses the Rust types that a person would write for some JSON values. Every value fits them.
import { pascalCase, snakeCase } from 'change-case';
import { groupBy } from '../run/group-by.ts';
import { formatPlain } from '../text/format.ts';
import { BadFileError } from '../run/problems.ts';
import { isNumber, type Json, type JsonNumber, type JsonObject } from './exact-json.ts';
import {
  innermost,
  MAP,
  ROOT_NAME,
  rustString,
  type Item,
  type Member,
  type RustType,
  type Types,
} from './rust-types.ts';

/** More would take many minutes to compile, for every crate. */
const MOST_MEMBERS = 2000;
const MOST_FIELDS = 200;
const MOST_VARIANTS = 32;

const KEYWORDS =
  `abstract as async await become box break const continue crate do dyn else enum extern false final fn
for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true
try type typeof unsafe unsized use virtual where while yield`.split(/\s/);
const TAKEN_TYPE_NAMES =
  `Self Option Some None Result Ok Err Vec Box String Default Clone PartialEq ${MAP}`.split(' ');
const KEY_IS_DATA = /^(-?[\d.]+|[\da-f-]{16,}|\d{4}-\d\d.*)$/i;
const KEY_IS_TAG = /(^|_)(type|kind|event|op|action|tag)$/;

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

/** In the order in which an untagged enum must try them: a struct would also take a list. */
const KINDS = ['Flag', 'Number', 'Text', 'List', 'Object'] as const;

function kindOf(value: Json): (typeof KINDS)[number] {
  if (Array.isArray(value)) return 'List';
  if (value instanceof Map) return 'Object';
  return isNumber(value) ? 'Number' : typeof value === 'string' ? 'Text' : 'Flag';
}

/** One type, unless that would lose digits of a 64-bit id. */
function numberTypes(numbers: readonly JsonNumber[]): string[] {
  const whole = numbers
    .flatMap(({ digits }) => (/^(0|-?[1-9]\d*)$/.test(digits) ? BigInt(digits) : []))
    .filter((value) => value >= -(2n ** 63n) && value < 2n ** 64n);
  const fit = (from: bigint, below: bigint): boolean =>
    whole.every((value) => value >= from && value < below);
  const integers = fit(0n, 2n ** 32n)
    ? ['u32']
    : fit(-(2n ** 31n), 2n ** 31n)
      ? ['i32']
      : fit(0n, 2n ** 64n)
        ? ['u64']
        : fit(-(2n ** 63n), 2n ** 63n)
          ? ['i64']
          : ['u64', 'i64'];
  if (whole.length === numbers.length) return integers;
  return fit(-(2n ** 53n), 2n ** 53n) ? ['f64'] : [...integers, 'f64'];
}

/** The values under each key, in the order of the keys' first appearance. */
function columnsOf(objects: readonly JsonObject[]): Map<string, Json[]> {
  const pairs = groupBy(
    objects.flatMap((object) => [...object]),
    ([key]) => key,
  );
  return new Map([...pairs].map(([key, ofKey]) => [key, ofKey.map(([, value]) => value)]));
}

const objectsIn = (value: Json | undefined): JsonObject[] =>
  Array.isArray(value) ? value.flatMap(objectsIn) : value instanceof Map ? [value] : [];

/** Keys are data when they look like it, or are very many, or are mostly rare and hold like values. */
function areMaps(objects: readonly JsonObject[]): boolean {
  const columns = columnsOf(objects);
  if (columns.size > MOST_FIELDS || [...columns.keys()].every((key) => KEY_IS_DATA.test(key)))
    return true;
  const rare = [...columns.values()].filter(
    ({ length }) => length <= Math.max(1, objects.length / 20),
  );
  const kinds = new Set(
    [...columns.values()]
      .flat()
      .filter((value) => value !== null)
      .map(kindOf),
  );
  return (
    objects.length > 1 && columns.size >= 8 && rare.length >= columns.size * 0.75 && kinds.size <= 1
  );
}

/** A key such as "type", whose value decides which other keys there are. */
function tagOf(
  objects: readonly JsonObject[],
): { key: string; groups: Map<string, JsonObject[]> } | undefined {
  for (const key of objects[0]?.keys() ?? []) {
    if (
      !KEY_IS_TAG.test(snakeCase(key)) ||
      objects.some((object) => typeof object.get(key) !== 'string')
    )
      continue;
    const groups = groupBy(objects, (object) => object.get(key) as string);
    if (groups.size > Math.min(MOST_VARIANTS, objects.length / 2)) continue;
    const all = [...groups.values()].map((group) => ({
      size: group.length,
      columns: columnsOf(group),
    }));
    const decides = all.some(
      ({ size, columns }) =>
        size > 1 &&
        [...columns].some(
          ([other, { length }]) =>
            length === size && all.some((group) => !group.columns.has(other)),
        ),
    );
    if (decides) return { key, groups };
  }
  return undefined;
}

/** The keys under which objects hold more of their own kind, and all of those objects. */
function familyOf(roots: readonly JsonObject[]): { objects: JsonObject[]; keys: Set<string> } {
  const [family, keys] = [new Set(roots), new Set<string>()];
  for (let known = 0; known < family.size;) {
    known = family.size;
    const columns = columnsOf([...family]);
    for (const [key, values] of columns) {
      const children = objectsIn(values);
      const theirKeys = [...columnsOf(children).keys()];
      const nestsAgain = children.some((child) => objectsIn(child.get(key)).length > 0);
      const sharedCount = theirKeys.filter((it) => columns.has(it)).length;
      if (nestsAgain && sharedCount * 2 >= Math.max(theirKeys.length, columns.size)) keys.add(key);
      if (keys.has(key)) for (const child of children) family.add(child);
    }
  }
  return { objects: [...family], keys };
}

/** The type that objects under these keys have, since it holds itself. */
interface Recursion {
  name: string;
  keys: ReadonlySet<string>;
}

class Inference {
  readonly items: Item[] = [];
  private readonly names = new Set(TAKEN_TYPE_NAMES);

  /** Takes its place before its members are known, so that the outermost comes first. */
  private declare(
    kind: Item['kind'],
    words: string,
    attributes: string[],
    membersOf: (name: string) => Member[],
  ): RustType {
    const item: Item = { kind, name: typeName(words, this.names), attributes, members: [] };
    this.items.push(item);
    item.members = membersOf(item.name);
    const bodyOf = (it: Item): string => JSON.stringify([it.kind, it.attributes, it.members]);
    const body = bodyOf(item);
    // Only the last can go: any that was declared within it may refer to it.
    const twin =
      this.items.at(-1) === item &&
      this.items.find((other) => other !== item && bodyOf(other) === body);
    if (twin) this.items.pop();
    if (this.items.reduce((sum, { members }) => sum + members.length, 0) > MOST_MEMBERS) {
      throw new BadFileError(
        `These messages need more than ${formatPlain(MOST_MEMBERS)} fields, which is the limit. Write smaller types, and name their file with --types.`,
      );
    }
    return { name: twin ? twin.name : item.name };
  }

  private fields(objects: readonly JsonObject[], recursion: Recursion, tag?: string): Member[] {
    const taken = new Set<string>();
    return [...columnsOf(objects)]
      .filter(([key]) => key !== tag)
      .map(([key, values]) => {
        const name = fieldName(key, taken);
        const isSometimesAbsent = values.length < objects.length;
        const own = recursion.keys.has(key)
          ? { name: 'Box', inner: { name: recursion.name } }
          : undefined;
        return {
          name,
          type: this.typeOf(isSometimesAbsent ? [...values, null] : values, key, own),
          attributes: serde(
            name !== key && `rename = ${rustString(key)}`,
            isSometimesAbsent && 'skip_serializing_if = "Option::is_none"',
          ),
        };
      });
  }

  private objectType(roots: readonly JsonObject[], words: string): RustType {
    if (!tagOf(roots) && areMaps(roots))
      return {
        name: MAP,
        inner: this.typeOf(
          roots.flatMap((object) => [...object.values()]),
          `${words} value`,
        ),
      };
    const { objects, keys } = familyOf(roots);
    const tag = tagOf(objects);
    if (!tag)
      return this.declare('struct', words, [], (name) => this.fields(objects, { name, keys }));
    return this.declare('enum', words, serde(`tag = ${rustString(tag.key)}`), (name) => {
      const taken = new Set(['Self']);
      return [...tag.groups].map(([value, group]) => ({
        name: typeName(value, taken),
        attributes: serde(`rename = ${rustString(value)}`),
        type: group.some(({ size }) => size > 1)
          ? this.declare('struct', value, [], () => this.fields(group, { name, keys }, tag.key))
          : undefined,
      }));
    });
  }

  /** `words` name any new type. `own` is the type of objects, where that is settled already. */
  typeOf(values: readonly Json[], words: string, own?: RustType): RustType {
    const present = values.filter((value) => value !== null);
    if (present.length < values.length)
      return { name: 'Option', inner: this.typeOf(present, words, own) };
    const byKind = groupBy(present, kindOf);
    const forms = KINDS.flatMap((kind): { name: string; infer: () => RustType }[] => {
      const some = byKind.get(kind);
      if (!some) return [];
      if (kind === 'Number')
        return numberTypes(some as JsonNumber[]).map((name) => ({
          name: name.toUpperCase(),
          infer: () => ({ name }),
        }));
      const infer = {
        Flag: () => ({ name: 'bool' }),
        Text: () => ({ name: 'String' }),
        // A list needs no box.
        List: () => ({
          name: 'Vec',
          inner: this.typeOf((some as Json[][]).flat(), `${words} item`, own && innermost(own)),
        }),
        Object: () => own ?? this.objectType(some as JsonObject[], words),
      }[kind];
      return [{ name: kind, infer }];
    });
    // Of what is always null or always empty, nothing is known.
    if (forms.length < 2) return forms[0]?.infer() ?? { name: 'String' };
    return this.declare('enum', words, serde('untagged'), () =>
      forms.map(({ name, infer }) => ({ name, type: infer(), attributes: [] })),
    );
  }

  rootOf(messages: readonly Json[]): RustType {
    // An optional message is an alias, which needs the name.
    if (messages.includes(null)) this.names.add(ROOT_NAME);
    return this.typeOf(messages, ROOT_NAME);
  }
}

export function inferTypes(messages: readonly Json[]): Types {
  const inference = new Inference();
  return { root: inference.rootOf(messages), items: inference.items };
}
