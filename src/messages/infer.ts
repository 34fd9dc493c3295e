// Chooses the Rust types that a person would write for some JSON values.

import { BadFileError } from '../run/problems.ts';
import { formatPlain } from '../text/format.ts';
import { columnsOf, kindOf, kindsOf, objectsIn, pathText, type Kind } from './json-columns.ts';
import { declareTypes } from './declare.ts';
import { isNumber, type Json, type JsonNumber, type JsonObject } from './exact-json.ts';
import { mapOrStruct, REASONS, type Choice, type Judgement } from './map-or-struct.ts';
import { allFieldsOf, ROOT_NAME, type Types } from './rust-types.ts';
import { fitsInteger, isBeyond64Bits, isWhole, keepsDigits } from './rust-numbers.ts';
import type { EnumShape, Field, Shape } from './shapes.ts';
import { areKeyedVariants, tagOf, type Tag } from './tags.ts';

/** More would take many minutes to compile, for every crate. */
const MOST_FIELDS = 2000;
/** Rust compares no longer tuple. */
const LONGEST_TUPLE = 12;
/** A point or a colour. Longer lists of one length are more often so by chance. */
const LONGEST_ARRAY = 4;
const FEWEST_LISTS_OF_ARRAY = 8;

/** A choice between a map and a struct that could well go the other way. */
export interface Doubt {
  /** As `pathText` writes it. */
  path: string;
  choice: Choice;
  why: Judgement['why'];
}

export interface Inferred extends Types {
  doubts: Doubt[];
}

/** By path. */
export type Overrides = ReadonlyMap<string, Choice>;

interface Place {
  steps: readonly string[];
  /** They name any new type. */
  words: string;
  /** The shape of objects here, where they are of a type that holds itself. */
  ancestor?: Shape;
}

/** The keys under which objects are of the type `id`. */
interface Family {
  id: symbol;
  keys: ReadonlySet<string>;
}

/** One type, unless that would lose digits of a 64-bit id. */
function numberTypes(numbers: readonly JsonNumber[]): string[] {
  const areWhole = numbers.every(({ digits }) => isWhole(digits));
  const holding = (some: readonly JsonNumber[], names: string[]): string | undefined =>
    names.find((name) => some.every(({ digits }) => fitsInteger(digits, name)));
  const integersFor = (some: readonly JsonNumber[]): string[] => {
    const name = holding(some, ['u32', 'i32', 'u64', 'i64']);
    return name ? [name] : ['u64', 'i64'];
  };
  if (areWhole && !numbers.some(({ digits }) => isBeyond64Bits(digits)))
    return integersFor(numbers);
  if (areWhole) return [holding(numbers, ['u128', 'i128']) ?? 'f64'];
  if (numbers.every(({ digits }) => keepsDigits(digits))) return ['f64'];
  const whole = numbers.filter(({ digits }) => isWhole(digits) && !isBeyond64Bits(digits));
  return [...integersFor(whole), 'f64'];
}

function holdsBeyond64Bits(value: Json): boolean {
  if (value instanceof Map) return [...value.values()].some(holdsBeyond64Bits);
  if (Array.isArray(value)) return value.some(holdsBeyond64Bits);
  return isNumber(value) && isBeyond64Bits(value.digits);
}

/** `flat` grows its result by copying, which is slow and wasteful for millions of numbers. */
function itemsOf(lists: readonly Json[][]): Json[] {
  const items = new Array<Json>(lists.reduce((sum, { length }) => sum + length, 0));
  let count = 0;
  for (const list of lists) for (const item of list) items[count++] = item;
  return items;
}

/** The values at each position, if the lists have one length that could be a tuple's. */
function positionsOf(lists: readonly Json[][]): Json[][] {
  const first = lists[0] ?? [];
  if (lists.length < 2 || first.length < 2 || first.length > LONGEST_TUPLE) return [];
  if (lists.some(({ length }) => length !== first.length)) return [];
  return first.map((_, index) => lists.map((list) => list[index] ?? null));
}

/** What a position holds, where that is clear. A time and a price differ, though both are numbers. */
function roleOf(values: readonly Json[]): string | undefined {
  const [kind, ...others] = kindsOf(values);
  if (others.length > 0) return undefined;
  if (kind !== 'Number') return kind;
  const wholeCount = values.filter((it) => isNumber(it) && isWhole(it.digits)).length;
  if (wholeCount === values.length && wholeCount >= FEWEST_LISTS_OF_ARRAY) return 'Whole';
  return wholeCount < values.length / 2 || values.length < FEWEST_LISTS_OF_ARRAY ? kind : undefined;
}

const isNumeric = (value: Json): boolean =>
  isNumber(value) || (typeof value === 'string' && /^-?\d+\.\d+$/.test(value));

/** The keys under which objects hold more of their own kind, and all of those objects. */
function familyOf(roots: readonly JsonObject[]): { objects: JsonObject[]; keys: Set<string> } {
  const [family, keys] = [new Set(roots), new Set<string>()];
  for (let known = 0; known < family.size;) {
    known = family.size;
    const columns = columnsOf(family);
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

function placeUnder({ steps }: Place, key: string, { id, keys }: Family, words = key): Place {
  const ancestor: Shape | undefined = keys.has(key) ? { kind: 'ancestor', id } : undefined;
  return { steps: [...steps, key], words, ancestor };
}

class Inference {
  readonly doubts = new Map<string, Doubt>();
  readonly objectPaths = new Set<string>();
  private readonly overrides: Overrides;

  constructor(overrides: Overrides) {
    this.overrides = overrides;
  }

  private fields(
    objects: readonly JsonObject[],
    place: Place,
    family: Family,
    without: readonly string[] = [],
  ): Map<string, Field> {
    const columns = [...columnsOf(objects)].filter(([key]) => !without.includes(key));
    return new Map(
      columns.map(([key, values]) => [
        key,
        {
          shape: this.shapeOf(values, placeUnder(place, key, family)),
          isSometimesAbsent: values.length < objects.length,
        },
      ]),
    );
  }

  private taggedShape(objects: JsonObject[], tag: Tag, place: Place, family: Family): Shape {
    const { key, content } = tag;
    const variantOf = (name: string, group: JsonObject[]): Shape | undefined => {
      if (content === undefined) {
        const fields = this.fields(group, place, family, [key]);
        return fields.size > 0 ? { kind: 'struct', words: name, fields } : undefined;
      }
      const values = columnsOf(group).get(content);
      return values && this.shapeOf(values, placeUnder(place, content, family, name));
    };
    const tagged: EnumShape = {
      kind: 'enum',
      words: content ?? place.words,
      tagging: { tag: key, content },
      variants: new Map([...tag.groups].map(([name, group]) => [name, variantOf(name, group)])),
    };
    const named = { words: place.words, id: family.id };
    if (content === undefined) return { ...tagged, ...named };
    const fields = this.fields(objects, place, family, [key, content]);
    return fields.size > 0
      ? { kind: 'struct', ...named, fields, flattened: tagged }
      : { ...tagged, ...named };
  }

  private isMap(objects: readonly JsonObject[], place: Place): boolean {
    const path = pathText(place.steps);
    this.objectPaths.add(path);
    const asked = this.overrides.get(path);
    if (asked) {
      this.doubts.set(path, { path, choice: asked, why: 'asked' });
      return asked === 'map';
    }
    const columns = columnsOf(objects);
    if (tagOf(objects) || areKeyedVariants(objects, columns)) return false;
    const name = place.steps.at(-1) ?? '';
    const { choice, why, isDoubtful } = mapOrStruct(columns, objects.length, name);
    if (isDoubtful) this.doubts.set(path, { path, choice, why });
    return choice === 'map';
  }

  private objectShape(roots: readonly JsonObject[], place: Place): Shape {
    const { steps, words } = place;
    if (this.isMap(roots, place)) {
      const values = roots.flatMap((object) => [...object.values()]);
      const inner = this.shapeOf(values, { steps: [...steps, '*'], words: `${words} value` });
      return { kind: 'map', inner };
    }
    const { objects, keys } = familyOf(roots);
    const family = { id: Symbol(), keys };
    const tag = tagOf(objects);
    // serde holds a tagged value in a buffer that has no 128-bit integers.
    if (tag && !objects.some(holdsBeyond64Bits))
      return this.taggedShape(objects, tag, place, family);
    const fields = this.fields(objects, place, family);
    if (this.overrides.has(pathText(steps)) || !areKeyedVariants(objects, columnsOf(objects)))
      return { kind: 'struct', words, id: family.id, fields };
    const variants = new Map([...fields].map(([key, { shape }]) => [key, shape]));
    return { kind: 'enum', words, id: family.id, tagging: 'by key', variants };
  }

  private listShape(lists: readonly Json[][], place: Place): Shape {
    const within = (step: string): Place => ({
      ...place,
      steps: [...place.steps, step],
      words: `${place.words} item`,
    });
    const positions = positionsOf(lists);
    if (new Set(positions.flatMap((values) => roleOf(values) ?? [])).size > 1) {
      const parts = positions.map((values, index) => this.shapeOf(values, within(String(index))));
      return { kind: 'tuple', parts };
    }
    const items = itemsOf(lists);
    const inner = this.shapeOf(items, within('*'));
    const { length } = positions;
    const isArray = length > 0 && length <= LONGEST_ARRAY && lists.length >= FEWEST_LISTS_OF_ARRAY;
    return isArray && items.every(isNumeric)
      ? { kind: 'array', inner, length }
      : { kind: 'list', inner };
  }

  /** The variants that values of one kind need in an untagged enum. */
  private formsOf(kind: Kind, values: readonly Json[], place: Place): [string, Shape][] {
    if (kind === 'Number')
      return numberTypes(values as JsonNumber[]).map((name) => [name, { kind: 'scalar', name }]);
    if (kind === 'List') return [[kind, this.listShape(values as Json[][], place)]];
    if (kind === 'Object')
      return [[kind, place.ancestor ?? this.objectShape(values as JsonObject[], place)]];
    return [[kind, { kind: 'scalar', name: kind === 'Flag' ? 'bool' : 'String' }]];
  }

  shapeOf(values: readonly Json[], place: Place): Shape {
    if (values.includes(null)) {
      const present = values.filter((value) => value !== null);
      return { kind: 'option', inner: this.shapeOf(present, place) };
    }
    const kinds = kindsOf(values);
    const forms = kinds.flatMap((kind) => {
      // A column may hold millions of numbers, so it is copied only when it must be.
      const some =
        kinds.length > 1 ? values.filter((it) => it !== null && kindOf(it) === kind) : values;
      return this.formsOf(kind, some, place);
    });
    if (forms.length < 2) return forms[0]?.[1] ?? { kind: 'unknown' };
    return { kind: 'enum', words: place.words, tagging: 'untagged', variants: new Map(forms) };
  }
}

/** The types may be past the limit on fields, so that they can be saved and cut down. */
export function inferTypes(messages: readonly Json[], overrides: Overrides = new Map()): Inferred {
  const inference = new Inference(overrides);
  const root = inference.shapeOf(messages, { steps: [], words: ROOT_NAME });
  const stray = [...overrides.keys()].find((path) => !inference.objectPaths.has(path));
  if (stray !== undefined) {
    throw new BadFileError(
      `The messages have no object at ${stray}. A path is like /items/*/labels, and / is the whole message.`,
    );
  }
  return { ...declareTypes(root), doubts: [...inference.doubts.values()] };
}

export const doubtText = ({ path, choice, why }: Doubt): string =>
  `${path === '/' ? 'The whole message, /,' : path} is taken for a ${choice}, since ${REASONS[why]}.`;

export function checkFieldCount(
  { items }: Types,
  remedy = 'Make the widest struct a map, with --map or in the file that --types writes.',
): void {
  const count = items.flatMap(allFieldsOf).length;
  if (count > MOST_FIELDS) {
    throw new BadFileError(
      `The types have ${formatPlain(count)} fields, and the limit is ${formatPlain(MOST_FIELDS)}. ${remedy}`,
    );
  }
}
