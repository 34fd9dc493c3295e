// Reads JSON into typed values as serde's derives would, losing whatever they would lose.

import { kindOf, pathText } from './json-columns.ts';
import { isNumber, type Json, type JsonObject } from './exact-json.ts';
import { fitsInteger, isBeyond64Bits } from './rust-numbers.ts';
import {
  ARRAY,
  BYTES,
  DATE_TIME,
  INTEGERS,
  MAPS,
  SETS,
  TIMESTAMP,
  typeText,
  UUID,
  type RustType,
  type Types,
} from './rust-types.ts';
import {
  rulesOf,
  type FieldRules,
  type ItemRules,
  type Rules,
  type VariantRules,
} from './serde-rules.ts';
import { jsonOf, type TypedValue } from './typed-value.ts';

/** It holds nothing of a message but a field's name. */
export type Misfit = { path: string } & (
  | { problem: 'type'; found: string; expected: string }
  | { problem: 'missing' | 'unknown' | 'variant' | 'buffered' | 'lost' | 'added' | 'changed' }
);

export type Reading =
  | { value: TypedValue }
  | { misfit: Misfit }
  /** The message reaches a type that only the real serde can read. */
  | { isUnmodelled: true };

/** Made once, since an untagged enum may fail for each of a million values. */
const MISFIT = new Error('The value does not fit its type.');
const UNMODELLED = new Error('The type is not modelled.');

const FOUND = {
  Flag: 'true or false',
  Number: 'a number',
  Text: 'text',
  List: 'a list',
  Object: 'an object',
};
const TIME = /^[+-]?\d{4,}-\d\d-\d\d[T ]\d\d:/i;
/** A Uuid and a timestamp keep their text as it was read. */
const TEXTS: Record<string, RegExp> = {
  String: /^/,
  char: /^.$/su,
  [UUID]: /^(urn:uuid:|\{)?([\da-f]-?){32}\}?$/i,
  [TIMESTAMP]: TIME,
  [DATE_TIME]: TIME,
};
const STRING: RustType = { name: 'String' };
const BYTE_LIST: RustType = { name: 'Vec', inner: { name: 'u8' } };
/** Past serde_json's own limit, a type is going round in a circle without reading anything. */
const DEEPEST = 400;

const answersTo = ({ key, aliases }: FieldRules | VariantRules, name: Json | undefined): boolean =>
  name === key || aliases.some((alias) => alias === name);

function byKey([a]: [TypedValue, TypedValue], [b]: [TypedValue, TypedValue]): number {
  if (a.kind === 'variant' && b.kind === 'variant') return a.index - b.index;
  return a.kind === 'scalar' && b.kind === 'scalar' && a.value < b.value ? -1 : 1;
}

export class TypedReader {
  private readonly root: RustType;
  private readonly rules: Rules;
  private steps: (string | number)[] = [];
  private misfit: () => Misfit = () => ({ path: '/', problem: 'variant' });
  private depth = 0;
  /** Within a tagged, untagged or flattened value, which serde first reads into a buffer. */
  private isBuffered = false;

  constructor(types: Types) {
    this.root = types.root;
    this.rules = rulesOf(types);
  }

  read(message: Json): Reading {
    [this.steps, this.depth, this.isBuffered] = [[], 0, false];
    try {
      return { value: this.value(message, this.root) };
    } catch (error) {
      if (error === MISFIT) return { misfit: this.misfit() };
      if (error === UNMODELLED) return { isUnmodelled: true };
      throw error;
    }
  }

  private fail(problem: 'missing' | 'unknown' | 'variant' | 'buffered', ...last: string[]): never {
    this.misfit = () => ({ path: pathText([...this.steps, ...last]), problem });
    throw MISFIT;
  }

  private failType(json: Json, type: RustType): never {
    this.misfit = () => ({
      path: pathText(this.steps),
      problem: 'type',
      found: json === null ? 'null' : FOUND[kindOf(json)],
      expected: typeText(type),
    });
    throw MISFIT;
  }

  private at<T>(step: string | number, read: () => T): T {
    this.steps.push(step);
    const value = read();
    this.steps.pop();
    return value;
  }

  private buffered<T>(read: () => T): T {
    const before = this.isBuffered;
    this.isBuffered = true;
    const value = read();
    this.isBuffered = before;
    return value;
  }

  private attempt<T>(read: () => T): T | undefined {
    const { steps, depth, isBuffered } = this;
    const { length } = steps;
    try {
      return this.buffered(read);
    } catch (error) {
      if (error !== MISFIT) throw error;
      [steps.length, this.depth, this.isBuffered] = [length, depth, isBuffered];
      return undefined;
    }
  }

  private scalar(json: Json, type: RustType): TypedValue {
    const { name } = type;
    const of = (value: boolean | number | bigint | string): TypedValue => ({
      kind: 'scalar',
      type: name,
      value,
    });
    if (typeof json === 'boolean' && name === 'bool') return of(json);
    if (typeof json === 'string' && TEXTS[name]?.test(json)) return of(json);
    if (!isNumber(json)) return this.failType(json, type);
    const { digits } = json;
    if (name === 'f64') return of(Number(digits));
    if (name === 'f32') return of(Math.fround(Number(digits)));
    if (!INTEGERS.includes(name) || !fitsInteger(digits, name)) return this.failType(json, type);
    return this.isBuffered && isBeyond64Bits(digits) ? this.fail('buffered') : of(BigInt(digits));
  }

  private items(json: Json, parts: readonly RustType[], type: RustType): TypedValue[] {
    if (!Array.isArray(json) || json.length !== parts.length) return this.failType(json, type);
    return parts.map((part, index) => this.at(index, () => this.value(json[index] ?? null, part)));
  }

  /** serde_json reads a key as text, or as the number or flag that the text spells. */
  private key(text: string, type: RustType): TypedValue {
    const spelled = text === 'true' || text === 'false' ? text === 'true' : { digits: text };
    return this.attempt(() => this.value(text, type)) ?? this.value(spelled, type);
  }

  private value(json: Json, type: RustType): TypedValue {
    const { name, inner, parts } = type;
    const item = this.rules.get(name);
    if (item) return this.item(json, item);
    if (name === BYTES) return this.value(json, BYTE_LIST);
    if (parts?.length === 0 && json === null) return { kind: 'tuple', items: [] };
    if (parts) return { kind: 'tuple', items: this.items(json, parts, type) };
    if (!inner) return this.scalar(json, type);
    if (name === 'Box') return this.value(json, inner);
    if (name === 'Option')
      return json === null
        ? { kind: 'option' }
        : { kind: 'option', value: this.value(json, inner) };
    if (MAPS.includes(name)) {
      if (!(json instanceof Map)) return this.failType(json, type);
      const entries = [...json].map(([key, value]) =>
        this.at('*', (): [TypedValue, TypedValue] => [
          this.key(key, type.key ?? STRING),
          this.value(value, inner),
        ]),
      );
      return { kind: 'map', entries: entries.sort(byKey) };
    }
    if (!Array.isArray(json) || (name === ARRAY && json.length !== type.length))
      return this.failType(json, type);
    // A set's order is the real program's to find.
    if (SETS.includes(name)) throw UNMODELLED;
    const items = json.map((each, index) => this.at(index, () => this.value(each, inner)));
    return { kind: name === ARRAY ? 'tuple' : 'list', items };
  }

  private defaultOf(type: RustType): TypedValue {
    const { name } = type;
    if (name === 'Option') return { kind: 'option' };
    if (name === 'Vec' || name === BYTES) return { kind: 'list', items: [] };
    if (MAPS.includes(name)) return { kind: 'map', entries: [] };
    if (name === 'String' || name === 'bool') return this.scalar(name === 'String' && '', type);
    if (/^[uif](\d+|size)$/.test(name)) return this.scalar({ digits: '0' }, type);
    throw UNMODELLED;
  }

  private absent(field: FieldRules): TypedValue {
    if (field.hasDefault) return this.defaultOf(field.type);
    // serde asks the type to read nothing, which an Option can, unless another module reads it.
    if (field.isDoubleOption || field.isBytes) return this.fail('missing', field.key);
    const none = this.attempt(() => this.value(null, field.type));
    return none?.kind === 'option' ? none : this.fail('missing', field.key);
  }

  /** Takes its keys out of `rest`. */
  private flattened(rest: JsonObject, type: RustType): TypedValue {
    const { name, inner } = type;
    if (name === 'Option' && inner)
      return { kind: 'option', value: this.attempt(() => this.flattened(rest, inner)) };
    const item = this.rules.get(name);
    const isByKey = item?.kind === 'enum' && !item.isUntagged && item.tag === undefined;
    const offered = isByKey
      ? [...rest].filter(([key]) => item.variants.some((it) => answersTo(it, key))).slice(0, 1)
      : rest;
    const value = this.buffered(() => this.value(new Map(offered), type));
    const written = jsonOf(value);
    if (written instanceof Map) for (const key of written.keys()) rest.delete(key);
    return value;
  }

  private fields(object: JsonObject, fields: readonly FieldRules[], item: ItemRules): TypedValue[] {
    const rest = new Map(object);
    const own = fields.map((field) => {
      if (field.isFlattened) return undefined;
      const key = [field.key, ...field.aliases].find((it) => object.has(it));
      if (key === undefined) return this.absent(field);
      rest.delete(key);
      const json = object.get(key) ?? null;
      const { type, isDoubleOption } = field;
      return this.at(key, (): TypedValue => {
        if (!isDoubleOption || !type.inner) return this.value(json, type);
        return { kind: 'option', value: this.value(json, type.inner) };
      });
    });
    const values = fields.map(({ type }, index) => own[index] ?? this.flattened(rest, type));
    const [unknown] = rest.keys();
    return item.deniesUnknown && unknown !== undefined ? this.fail('unknown', unknown) : values;
  }

  private body(json: Json, { form, fields }: VariantRules, item: ItemRules): TypedValue[] {
    const types = fields.map(({ type }) => type);
    if (form === 'unit') return json === null ? [] : this.failType(json, { name: item.name });
    if (form === 'newtype' || item.isTransparent) return types.map((it) => this.value(json, it));
    if (form === 'struct' && json instanceof Map) return this.fields(json, fields, item);
    // A struct reads a list too.
    return this.items(json, types, { name: item.name });
  }

  private variant(json: Json, item: ItemRules): TypedValue {
    const { variants, tag, content } = item;
    const of = (index: number, body: Json): TypedValue => ({
      kind: 'variant',
      item,
      index,
      fields: this.body(body, variants[index] as VariantRules, item),
    });
    const indexOf = (name: Json | undefined, ...last: string[]): number => {
      const index = variants.findIndex((variant) => answersTo(variant, name));
      return index < 0 ? this.fail('variant', ...last) : index;
    };
    if (item.isUntagged) {
      for (const index of variants.keys()) {
        const value = this.attempt(() => of(index, json));
        if (value) return value;
      }
      return this.fail(isNumber(json) && isBeyond64Bits(json.digits) ? 'buffered' : 'variant');
    }
    if (tag === undefined && typeof json === 'string') return of(indexOf(json), null);
    if (!(json instanceof Map)) return this.failType(json, { name: item.name });
    if (tag === undefined) {
      const [only, ...others] = json;
      if (!only || others.length > 0) return this.fail('variant');
      const index = indexOf(only[0]);
      return this.at(only[0], () => of(index, only[1]));
    }
    if (!json.has(tag)) return this.fail('missing', tag);
    const index = indexOf(json.get(tag), tag);
    if (content !== undefined) return this.at(content, () => of(index, json.get(content) ?? null));
    if (variants[index]?.form === 'unit') return of(index, null);
    return this.buffered(() => of(index, new Map([...json].filter(([key]) => key !== tag))));
  }

  private item(json: Json, item: ItemRules): TypedValue {
    const [only] = item.variants;
    if (!item.isModelled || !only || ++this.depth > DEEPEST) throw UNMODELLED;
    const value: TypedValue =
      item.kind === 'enum'
        ? this.variant(json, item)
        : { kind: 'struct', item, fields: this.body(json, only, item) };
    this.depth--;
    return item.kind === 'type' && value.kind === 'struct' ? (value.fields[0] ?? value) : value;
  }
}
