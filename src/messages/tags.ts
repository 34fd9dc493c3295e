// Finds the objects that are an enum's variants.

import { snakeCase } from 'change-case';
import { groupBy } from '../run/group-by.ts';
import { columnsOf, kindOf, objectsIn, type Columns } from './json-columns.ts';
import type { Json, JsonObject } from './exact-json.ts';
import { holdOneType, looksLikeData } from './map-or-struct.ts';

const MOST_VARIANTS = 64;
const KEY_IS_TAG = /(^|_)(type|kind|event|op|action)$|^(tag|t|e|method|cmd|command|typename)$/;
/** A tag's values become source code, so they must be a program's names, and not people's text. */
const VARIANT_NAME = /^[a-z][\w.:/-]{0,63}$/i;

export interface Tag {
  key: string;
  /** The one key whose type the tag decides, if it decides no other. */
  content?: string;
  groups: Map<string, JsonObject[]>;
}

interface Group {
  size: number;
  columns: Columns;
}

const groupOf = (objects: readonly JsonObject[]): Group => ({
  size: objects.length,
  columns: columnsOf(objects),
});

/** Each group always has the key or never does, and there are both sorts. */
function decidesPresence(groups: readonly Group[], key: string): boolean {
  const having = groups.filter(({ columns }) => columns.has(key));
  return (
    having.length < groups.length &&
    having.some(({ size }) => size > 1) &&
    having.every(({ size, columns }) => columns.get(key)?.length === size)
  );
}

/** Such as "List List Number". Nothing, where a null or an empty list hides it. */
function formOf(value: Json | undefined): string | undefined {
  if (value === null || value === undefined) return undefined;
  if (!Array.isArray(value)) return kindOf(value);
  const inner = formOf(value[0]);
  return inner && `List ${inner}`;
}

const keysOf = (groups: readonly Group[]): string[] => [
  ...new Set(groups.flatMap(({ columns }) => [...columns.keys()])),
];

function decidesType(groups: readonly Group[], key: string): boolean {
  const columns = groups.map((group) => group.columns.get(key) ?? []);
  const forms = columns.map((values) => new Set(values.flatMap((value) => formOf(value) ?? [])));
  if (forms.some(({ size }) => size > 1)) return false;
  if (new Set(forms.flatMap((some) => [...some])).size > 1) return true;
  const inner = columns.map((values) => groupOf(objectsIn(values))).filter(({ size }) => size > 0);
  return keysOf(inner).some((it) => !looksLikeData(it) && decidesPresence(inner, it));
}

/** A key such as "type", whose value decides which other keys there are, or what they hold. */
export function tagOf(objects: readonly JsonObject[]): Tag | undefined {
  for (const key of objects[0]?.keys() ?? []) {
    if (!KEY_IS_TAG.test(snakeCase(key))) continue;
    if (objects.some((object) => typeof object.get(key) !== 'string')) continue;
    const groups = groupBy(objects, (object) => object.get(key) as string);
    if (groups.size < 2 || groups.size > Math.min(MOST_VARIANTS, objects.length / 2)) continue;
    if ([...groups.keys()].some((name) => !VARIANT_NAME.test(name) || looksLikeData(name)))
      continue;
    const all = [...groups.values()].map(groupOf);
    const [content, ...others] = keysOf(all).filter(
      (other) => decidesPresence(all, other) || decidesType(all, other),
    );
    if (content === undefined) continue;
    const isBeside =
      others.length === 0 &&
      decidesType(all, content) &&
      all.every(({ size, columns }) => (columns.get(content)?.length ?? size) === size);
    return isBeside ? { key, content, groups } : { key, groups };
  }
  return undefined;
}

/** Each has one key of several, and the keys differ in type or are named as `intValue` is. */
export function areKeyedVariants(objects: readonly JsonObject[], columns: Columns): boolean {
  const keys = [...columns.keys()];
  if (keys.length < 2 || keys.length > MOST_VARIANTS || keys.some(looksLikeData)) return false;
  if (objects.some(({ size }) => size !== 1)) return false;
  return !holdOneType(columns) || keys.every((key) => snakeCase(key).endsWith('_value'));
}
