// JSON that keeps each number's digits and each object's order, both of which JSON.parse loses.

import { isObject, shortened } from '../run/problems.ts';

export interface JsonNumber {
  digits: string;
}
export type JsonObject = Map<string, Json>;
export type Json = null | boolean | string | JsonNumber | Json[] | JsonObject;

/** prost decodes no deeper, and serde_json little more. */
const DEEPEST = 100;
const SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function unmarked(value: unknown, depth: number): Json {
  if (depth > DEEPEST)
    throw new SyntaxError(`It is nested more than ${DEEPEST} deep, which is the limit`);
  if (Array.isArray(value)) return value.map((item) => unmarked(item, depth + 1));
  if (isObject(value)) {
    return new Map(
      Object.entries(value).map(([key, item]) => [
        unmarked(key, 0) as string,
        unmarked(item, depth + 1),
      ]),
    );
  }
  if (typeof value !== 'string') return value as null | boolean;
  const text = value.slice(1);
  if (value.startsWith('n')) {
    if (!Number.isFinite(Number(text)))
      throw new SyntaxError(`No Rust number holds ${shortened(text)}`);
    return { digits: text };
  }
  if (/\p{Surrogate}/u.test(text))
    throw new SyntaxError('It has half of a surrogate pair, which no Rust string holds');
  return text;
}

/** `text` is valid JSON. Throws a SyntaxError for what Rust could not load. */
export function parseExactly(text: string): Json {
  // Strings and numbers all become strings, with a first letter that says which they were.
  const marked = text.replace(SCALAR, (token) =>
    token.startsWith('"') ? `"s${token.slice(1)}` : `"n${token}"`,
  );
  return unmarked(JSON.parse(marked), 0);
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
