// JSON that keeps each number's digits and each object's order, both of which JSON.parse loses.

import { isObject } from '../run/problems.ts';

export interface JsonNumber {
  digits: string;
}
export type JsonObject = Map<string, Json>;
export type Json = null | boolean | string | JsonNumber | Json[] | JsonObject;

/** prost decodes no deeper, and serde_json little more. */
const DEEPEST = 100;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;
const WORDS = new Map<string, Json>([
  ['null', null],
  ['true', true],
  ['false', false],
]);
/** A sample may hold millions of short numbers, but few different ones, so those are shared. */
const LONGEST_SHARED_NUMBER = 5;
const sharedNumbers = new Map<string, JsonNumber>();

/** Valid JSON that Rust could not load. */
export class UnloadableJson extends SyntaxError {
  constructor(readonly kind: 'too-deep' | 'surrogate' | 'huge-number') {
    super(kind);
  }
}

function stringOf(token: string): string {
  const text = JSON.parse(token) as string;
  if (/\p{Surrogate}/u.test(text)) throw new UnloadableJson('surrogate');
  return text;
}

function numberOf(digits: string): JsonNumber {
  if (!Number.isFinite(Number(digits))) throw new UnloadableJson('huge-number');
  const number = sharedNumbers.get(digits) ?? { digits };
  if (digits.length <= LONGEST_SHARED_NUMBER) sharedNumbers.set(digits, number);
  return number;
}

/** `text` is valid JSON. Throws an UnloadableJson. */
export function parseExactly(text: string): Json {
  const tokens = new RegExp(TOKEN);
  const next = (): string => tokens.exec(text)?.[0] ?? '';
  function valueOf(token: string, depth: number): Json {
    if (depth > DEEPEST) throw new UnloadableJson('too-deep');
    if (token === '[') {
      const items: Json[] = [];
      for (let item = next(); item && item !== ']'; item = next())
        items.push(valueOf(item, depth + 1));
      // A copy has no spare room, which in a short list is most of its size.
      return items.slice();
    }
    if (token === '{') {
      const members: JsonObject = new Map();
      for (let key = next(); key && key !== '}'; key = next())
        members.set(stringOf(key), valueOf(next(), depth + 1));
      return members;
    }
    if (token.startsWith('"')) return stringOf(token);
    return WORDS.has(token) ? (WORDS.get(token) ?? null) : numberOf(token);
  }
  return valueOf(next(), 0);
}

export const isNumber = (value: Json): value is JsonNumber => isObject(value) && 'digits' in value;

/** On one line. */
export function writeExactly(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(writeExactly).join(',')}]`;
  if (value instanceof Map) {
    return `{${[...value].map(([key, item]) => `${JSON.stringify(key)}:${writeExactly(item)}`).join(',')}}`;
  }
  return isNumber(value) ? value.digits : JSON.stringify(value);
}
