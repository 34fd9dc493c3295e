// Writes typed messages as runner/wasm/src/bin/sizes/value.rs reads them.
import type { Message } from '../messages/read-messages.ts';
import { ARRAY, type RustType } from '../messages/rust-types.ts';
import type { ItemRules, VariantRules } from '../messages/serde-rules.ts';
import type { TypedValue } from '../messages/typed-value.ts';

const KINDS =
  'bool u32 i32 u64 i64 u128 i128 f64 String option list array tuple map struct variant'.split(' ');
const encoder = new TextEncoder();

class Tape {
  private view = new DataView(new ArrayBuffer(1 << 16));
  private length = 0;
  readonly items = new Map<ItemRules, number>();

  get bytes(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.length);
  }

  /** Where the next `bytes` go. It may replace the view. */
  private claim(bytes: number): number {
    if (this.length + bytes > this.view.byteLength) {
      const larger = new Uint8Array(2 * (this.length + bytes));
      larger.set(this.bytes);
      this.view = new DataView(larger.buffer);
    }
    return (this.length += bytes) - bytes;
  }

  private byte(value: number | boolean): void {
    const at = this.claim(1);
    this.view.setUint8(at, Number(value));
  }

  count(value: number): void {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
  }

  private text(value: string): void {
    const at = this.claim(4 + 3 * value.length);
    const { written } = encoder.encodeInto(value, new Uint8Array(this.view.buffer, at + 4));
    this.view.setUint32(at, written, true);
    this.length = at + 4 + written;
  }

  private scalar(type: string, value: boolean | number | bigint | string): void {
    if (typeof value === 'boolean') return this.byte(value);
    if (typeof value === 'string') return this.text(value);
    if (typeof value === 'number') {
      const at = this.claim(8);
      return this.view.setFloat64(at, value, true);
    }
    for (let bit = 0; bit < Number(type.slice(1)); bit += 32)
      this.count(Number(BigInt.asUintN(32, value >> BigInt(bit))));
  }

  item({ kind, variants, isUntagged, tag, content }: ItemRules): void {
    const tags = [tag, content].filter((it) => it !== undefined);
    this.byte(tags.length > 0 ? 1 + tags.length : isUntagged);
    for (const text of tags) this.text(text);
    const members = kind === 'enum' ? variants : (variants[0]?.fields ?? []);
    this.count(members.length);
    for (const member of members) {
      this.text(member.key);
      this.byte('type' in member && member.skipsEmpty);
      this.byte('type' in member && member.isFlattened);
      this.byte('form' in member && member.form === 'unit');
    }
  }

  private option(held: TypedValue | undefined, type: RustType | undefined): void {
    this.byte(held !== undefined);
    if (held) this.value(held, type);
  }

  /** Only its type tells an array from a tuple, as Protobuf must. */
  value(value: TypedValue, type: RustType | undefined): void {
    if (type?.name === 'Box') return this.value(value, type.inner);
    const kind = value.kind === 'scalar' ? value.type : type?.name === ARRAY ? 'array' : value.kind;
    if (!KINDS.includes(kind)) throw new TypeError(`Inference never chooses ${kind}.`);
    this.byte(KINDS.indexOf(kind));
    switch (value.kind) {
      case 'scalar':
        return this.scalar(value.type, value.value);
      case 'option':
        return this.option(value.value, type?.inner);
      case 'list':
      case 'tuple':
        this.count(value.items.length);
        return value.items.forEach((it, at) => this.value(it, type?.parts?.[at] ?? type?.inner));
      case 'map':
        this.count(value.entries.length);
        return value.entries.forEach(([key, it]) => {
          this.text(key.kind === 'scalar' ? String(key.value) : '');
          this.value(it, type?.inner);
        });
    }
    const { item, fields } = value;
    if (!this.items.has(item)) this.items.set(item, this.items.size);
    this.count(this.items.get(item) ?? 0);
    const rules = (item.variants[value.kind === 'variant' ? value.index : 0] as VariantRules)
      .fields;
    if (value.kind === 'variant') {
      this.count(value.index);
      return this.option(fields[0], rules[0]?.type);
    }
    this.count(fields.length);
    fields.forEach((it, at) => this.value(it, rules[at]?.type));
  }
}

/** In two parts, one to follow the other. `read` spares holding every typed value at once. */
export function tapeOf(
  messages: readonly Message[],
  root: RustType,
  read: (message: Message) => TypedValue,
): Uint8Array[] {
  const [head, body] = [new Tape(), new Tape()];
  body.count(messages.length);
  for (const message of messages) body.value(read(message), root);
  head.count(body.items.size);
  for (const item of body.items.keys()) head.item(item);
  return [head.bytes, body.bytes];
}
