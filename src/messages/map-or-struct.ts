// Whether objects' keys are data or field names. A struct's keys cost nothing in a positional
// format, so this can decide the ranking.

import { snakeCase } from 'change-case';
import { columnsOf, kindsOf, objectsIn, type Columns } from './json-columns.ts';

export type Choice = 'map' | 'struct';

export const REASONS = {
  empty: 'it is always empty',
  dataKeys: 'its keys look like data',
  newKeys: 'most of its keys are seen only once',
  varying: 'its keys vary, and its values are of one type',
  named: 'its keys vary, and its name is usual for a map',
  steady: 'its keys are always there',
  steadyCore: 'some of its keys are nearly always there',
  fewKeys: 'it has few keys',
  mixed: 'its values are of several types',
  asked: 'you chose so',
} as const;

export interface Judgement {
  choice: Choice;
  why: keyof typeof REASONS;
  isDoubtful: boolean;
}

/** Addresses, ids and dates. */
const KEY_IS_DATA = /^([\da-f-]{16,}|0x[\da-f]+|\d{4}-\d\d.*|.+@.+\..+|\w+:\/\/.*|\d+(\.\d+){3})$/i;
/** Ids too, but also years and percentiles, which may be a table's columns. */
const KEY_IS_NUMBER = /^-?[\d.]+$/;
const NAME_OF_MAP =
  /(^|_)(tags|labels|attr(ibute)?s|annotations|headers|count(er)?s|dependencies|env|map|by_.+)$/;
const FEWEST_KEYS_OF_MAP = 4;
/** A person would hardly declare this many optional fields of one type. */
const MANY_KEYS = 32;
const MOST_KEYS_SEEN_ONCE = 200;

export const looksLikeData = (key: string): boolean =>
  KEY_IS_DATA.test(key) || KEY_IS_NUMBER.test(key);

/** Objects are of one type when some key of theirs is found under most of the columns. */
export function holdOneType(columns: Columns): boolean {
  const all = [...columns.values()];
  if (new Set(all.flatMap(kindsOf)).size > 1) return false;
  const keyLists = all
    .map((values) => [...columnsOf(objectsIn(values)).keys()])
    .filter(({ length }) => length > 0);
  const counts = new Map<string, number>();
  for (const key of keyLists.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts.size === 0 || [...counts.values()].some((count) => count > keyLists.length / 2);
}

/** Of `count` objects, which stand under the key `name`. */
export function mapOrStruct(columns: Columns, count: number, name: string): Judgement {
  const as = (choice: Choice, why: Judgement['why'], isDoubtful: boolean): Judgement => ({
    choice,
    why,
    isDoubtful,
  });
  const keys = [...columns.keys()];
  if (keys.length === 0) return as('map', 'empty', false);
  const sizes = [...columns.values()].map(({ length }) => length);
  const sum = (some: number[]): number => some.reduce((a, b) => a + b, 0);
  const isSteady = sizes.every((size) => size === count);
  const isNamedAsMap = NAME_OF_MAP.test(snakeCase(name));
  const isOneType = holdOneType(columns);

  if (keys.every((key) => KEY_IS_DATA.test(key))) return as('map', 'dataKeys', isSteady);
  if (keys.every(looksLikeData))
    return isSteady && count > 1 ? as('struct', 'steady', true) : as('map', 'dataKeys', false);
  const seenOnce = sizes.filter((size) => size === 1).length;
  if (seenOnce > Math.max(MOST_KEYS_SEEN_ONCE, keys.length / 2) && (count > 1 || isOneType))
    return as('map', 'newKeys', !isOneType);
  if (isSteady) return as('struct', 'steady', isOneType && isNamedAsMap);

  const hasCore = sum(sizes.filter((size) => size >= count * 0.98)) >= sum(sizes) / 3;
  const isFew = keys.length < FEWEST_KEYS_OF_MAP;
  if (isOneType && !hasCore && !isFew) return as('map', 'varying', keys.length < MANY_KEYS);
  if (isNamedAsMap && (isOneType || !hasCore)) return as('map', 'named', true);
  if (!isOneType) return as('struct', 'mixed', !hasCore && !isFew);
  return hasCore ? as('struct', 'steadyCore', !isFew) : as('struct', 'fewKeys', true);
}
