// A message as the Rust value that it would be, and the JSON that serde would write for it.

import type { Json, JsonObject } from './exact-json.ts';
import { f32Digits } from './rust-numbers.ts';
import type { FieldRules, ItemRules, VariantRules } from './serde-rules.ts';

/**
 * It holds every field in the order of declaration, skipped or not, which is all that a positional
 * format needs. Names and attributes are in `item`. A Box or an alias leaves no trace.
 */
export type TypedValue =
  | { kind: 'scalar'; type: string; value: boolean | number | bigint | string }
  | { kind: 'option'; value?: TypedValue }
  /** A Vec, a set or a ByteBuf. */
  | { kind: 'list'; items: TypedValue[] }
  /** An array too. Without items it is `()`. */
  | { kind: 'tuple'; items: TypedValue[] }
  /** In the order of the keys, as in a BTreeMap. */
  | { kind: 'map'; entries: [TypedValue, TypedValue][] }
  | { kind: 'struct'; item: ItemRules; fields: TypedValue[] }
  | { kind: 'variant'; item: ItemRules; index: number; fields: TypedValue[] };

/** An object whose keys are the user's data, and so are never shown. */
export class DataMap extends Map<string, Json> {}

function isEmpty(value: TypedValue): boolean {
  if (value.kind === 'option') return !value.value;
  if (value.kind === 'scalar') return value.value === '' || value.value === false;
  if (value.kind === 'map') return value.entries.length === 0;
  return value.kind === 'list' && value.items.length === 0;
}

function entriesOf(rules: readonly FieldRules[], fields: readonly TypedValue[]): JsonObject {
  const object: JsonObject = new Map();
  fields.forEach((value, index) => {
    const field = rules[index];
    if (!field || (field.skipsEmpty && isEmpty(value))) return;
    const json = jsonOf(value);
    if (!field.isFlattened) object.set(field.key, json);
    else if (json instanceof Map) for (const [key, inner] of json) object.set(key, inner);
  });
  return object;
}

function bodyOf({ form, fields: rules }: VariantRules, fields: readonly TypedValue[]): Json {
  if (form === 'struct') return entriesOf(rules, fields);
  return form === 'tuple' ? fields.map(jsonOf) : (fields.map(jsonOf)[0] ?? null);
}

function variantJson(item: ItemRules, variant: VariantRules, body: Json): Json {
  const { tag, content } = item;
  if (item.isUntagged) return body;
  if (tag === undefined)
    return variant.form === 'unit' ? variant.key : new Map([[variant.key, body]]);
  const tagged: JsonObject = new Map([[tag, variant.key]]);
  if (variant.form === 'unit') return tagged;
  if (content !== undefined) return tagged.set(content, body);
  return body instanceof Map ? new Map([...tagged, ...body]) : tagged;
}

function keyText(key: TypedValue): string {
  const json = jsonOf(key);
  return typeof json === 'object' && json && 'digits' in json ? json.digits : `${json as string}`;
}

export function jsonOf(typed: TypedValue): Json {
  switch (typed.kind) {
    case 'scalar': {
      const { type, value } = typed;
      if (typeof value === 'string' || typeof value === 'boolean') return value;
      if (typeof value === 'bigint') return { digits: String(value) };
      if (!Number.isFinite(value)) return null;
      return { digits: type === 'f32' ? f32Digits(value) : String(value) };
    }
    case 'option':
      return typed.value ? jsonOf(typed.value) : null;
    case 'list':
      return typed.items.map(jsonOf);
    case 'tuple':
      return typed.items.length > 0 ? typed.items.map(jsonOf) : null;
    case 'map':
      return new DataMap(typed.entries.map(([key, value]) => [keyText(key), jsonOf(value)]));
    default: {
      const { item, fields } = typed;
      const variant = item.variants[typed.kind === 'variant' ? typed.index : 0];
      if (item.isTransparent || !variant) return fields.map(jsonOf)[0] ?? null;
      const body = bodyOf(variant, fields);
      return typed.kind === 'variant' ? variantJson(item, variant, body) : body;
    }
  }
}
