// Many JSON values, seen together.

import { isNumber, type Json, type JsonObject } from './exact-json.ts';

/** In the order in which an untagged enum must try them: a struct would also take a list. */
export const KINDS = ['Flag', 'Number', 'Text', 'List', 'Object'] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(value: NonNullable<Json>): Kind {
  if (Array.isArray(value)) return 'List';
  if (value instanceof Map) return 'Object';
  return isNumber(value) ? 'Number' : typeof value === 'string' ? 'Text' : 'Flag';
}

/** Null is of no kind. */
export function kindsOf(values: Iterable<Json>): Kind[] {
  const found = new Set<Kind>();
  for (const value of values) if (value !== null) found.add(kindOf(value));
  return KINDS.filter((kind) => found.has(kind));
}

export type Columns = ReadonlyMap<string, Json[]>;

/** The values under each key, in the order of the keys' first appearance. */
export function columnsOf(objects: Iterable<JsonObject>): Columns {
  const columns = new Map<string, Json[]>();
  for (const object of objects) {
    for (const [key, value] of object) {
      const column = columns.get(key);
      if (column) column.push(value);
      else columns.set(key, [value]);
    }
  }
  return columns;
}

/** Through any depth of lists. */
export function objectsIn(value: Json | undefined, found: JsonObject[] = []): JsonObject[] {
  if (value instanceof Map) found.push(value);
  else if (Array.isArray(value)) for (const item of value) objectsIn(item, found);
  return found;
}

/** A JSON pointer into a message, in which `*` is any item of a list or value of a map. */
export const pathText = (steps: readonly (string | number)[]): string =>
  `/${steps.map((step) => String(step).replaceAll('~', '~0').replaceAll('/', '~1')).join('/')}`;
