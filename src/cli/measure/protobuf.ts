// prost's types for the positional ones, as a proto3 file would give them, and the copying between the two.

import {
  ARRAY,
  isTuple,
  MAP,
  MAPS,
  tupleText,
  typeText,
  type Item,
  type RustType,
  type Types,
} from '../../messages/rust-types.ts';
import { formsOf, formText, type Form } from './lowering.ts';

/** Protobuf's name for each, and the Rust type that prost gives that. */
const WIRE_SCALARS: Record<string, [kind: string, type: string]> = {
  bool: ['bool', 'bool'],
  String: ['string', 'String'],
  f32: ['float', 'f32'],
  f64: ['double', 'f64'],
  ...Object.fromEntries(
    ['8', '16', '32', '64', 'size'].flatMap((width) => {
      const bits = Number(width) <= 32 ? 32 : 64;
      return [
        [`u${width}`, [`uint${bits}`, `u${bits}`]],
        [`i${width}`, [`sint${bits}`, `i${bits}`]],
      ];
    }),
  ),
};

/** Both functions turn a Rust expression into another: `to` takes a reference, and `from` a value. */
interface Mapping {
  /** What stands in `#[prost(…)]`. */
  kind: string;
  type: string;
  to: (value: string) => string;
  from: (value: string) => string;
}

/** A message with a field for each of some values. */
interface Group {
  /** Builds it from the references v0, v1… */
  built: string;
  /** The values again, from a message in `v`. */
  values: string[];
}

const MESSAGE = '#[derive(Clone, PartialEq, prost::Message)]';
const isPlainEnum = (item: Item): boolean =>
  item.kind === 'enum' && formsOf(item).every(({ fields }) => fields.length === 0);
const variantsOf = (item: Item): string[] => formsOf(item).map((form) => formText(form));
const typesOf = ({ fields }: Form): RustType[] => fields.map(({ type }) => type);
const asArray = (list: string): string => `${list}.try_into().ok().expect("its length")`;

const messageMapping = (name: string): Mapping => ({
  kind: 'message',
  type: name,
  to: (value) => `${name}::populate(${value})`,
  from: (value) => `Mirror::convert(${value})`,
});

function bytesMapping({ name, inner }: RustType): Mapping | undefined {
  const bytes = { kind: 'bytes', type: 'Vec<u8>' };
  if (name === 'u128' || name === 'i128')
    return {
      ...bytes,
      to: (value) => `(${value}).to_be_bytes().to_vec()`,
      from: (value) => `${name}::from_be_bytes(${asArray(value)})`,
    };
  if (inner?.name !== 'u8' || (name !== 'Vec' && name !== ARRAY)) return undefined;
  const from = (value: string): string => (name === ARRAY ? asArray(value) : value);
  return { ...bytes, to: (value) => `(${value}).to_vec()`, from };
}

function scalarMapping(name: string): Mapping {
  const [kind, type] = WIRE_SCALARS[name] ?? ['uint32', 'u32'];
  const cast = (value: string, as: string): string =>
    type === name ? value : `(${value} as ${as})`;
  return {
    kind,
    type,
    to: (value) => cast(`(${value}).clone()`, type),
    from: (value) =>
      name === 'char' ? `char::from_u32(${value}).expect("a char")` : cast(value, name),
  };
}

const throughNewtype = (name: string, inner: Mapping): Mapping => ({
  ...inner,
  to: (value) => inner.to(`&(${value}).0`),
  from: (value) => `${name}(${inner.from(value)})`,
});

function mirror(name: string, of: string, populate: string, convert: string): string {
  return `impl Mirror for ${name} { type Of = ${of};\n  fn populate(v: &${of}) -> Self { ${populate} }\n  fn convert(self) -> ${of} { let v = self; ${convert} } }`;
}

class Generator {
  readonly code: string[] = [];
  private readonly messages = new Map<string, string>();
  private count = 0;

  constructor(private readonly items: readonly Item[]) {}

  private itemOf({ name }: RustType): Item | undefined {
    return this.items.find((item) => item.name === name);
  }

  /** A .proto file has no newtypes: it would name what one holds. */
  private heldByNewtype(type: RustType): RustType | undefined {
    const members = this.itemOf(type)?.members ?? [];
    return members.length === 1 && isTuple(members) ? members[0]?.type : undefined;
  }

  private newName(): string {
    return `P${this.count++}`;
  }

  private group(name: string, types: readonly RustType[]): Group {
    const fields = types.map((type) => this.field(type));
    this.code.push(
      `${MESSAGE} pub struct ${name} { ${fields.map((it, index) => `#[prost(${it.kind}, tag = "${index + 1}")] f${index}: ${it.type}`).join(', ')} }`,
    );
    return {
      built: `${name} { ${fields.map((it, index) => `f${index}: ${it.to(`v${index}`)}`).join(', ')} }`,
      values: fields.map((it, index) => it.from(`v.f${index}`)),
    };
  }

  /** A variant that holds one value is that value in the oneof, and one that holds none is `true`. */
  private variant(form: Form): { kind: string; type: string } & Group {
    const [only, second] = typesOf(form);
    if (!only) return { kind: 'bool', type: 'bool', built: 'true', values: [] };
    const held = second ? undefined : this.element(only);
    if (held) return { ...held, built: held.to('v0'), values: [held.from('v')] };
    const name = this.newName();
    return { kind: 'message', type: name, ...this.group(name, typesOf(form)) };
  }

  private oneof(name: string, item: Item): [populate: string, convert: string] {
    const oneof = `O${name}`;
    const variants = formsOf(item).map((form, index) => {
      const { kind, type, built, values } = this.variant(form);
      return {
        declared: `#[prost(${kind}, tag = "${index + 1}")] V${index}(${type})`,
        to: `${formText(form)} => ${oneof}::V${index}(${built})`,
        from: `${oneof}::V${index}(v) => ${formText(form, (_, field) => values[field] ?? '')}`,
        tag: String(index + 1),
      };
    });
    const list = (part: keyof (typeof variants)[number]): string =>
      variants.map((it) => it[part]).join(', ');
    this.code.push(
      `#[derive(Clone, PartialEq, prost::Oneof)] enum ${oneof} { ${list('declared')} }`,
      `${MESSAGE} pub struct ${name} { #[prost(oneof = "${oneof}", tags = "${list('tag')}")] value: Option<${oneof}> }`,
    );
    return [
      `Self { value: Some(match v { ${list('to')} }) }`,
      `match v.value.expect("a variant") { ${list('from')} }`,
    ];
  }

  private declare(name: string, type: RustType): [populate: string, convert: string] {
    const item = this.itemOf(type);
    if (item?.kind === 'enum' && !isPlainEnum(item)) return this.oneof(name, item);
    const [form] = item?.kind === 'struct' ? formsOf(item) : [];
    const { built, values } = this.group(name, form ? typesOf(form) : (type.parts ?? [type]));
    const joined = (parts: readonly string[]): string => {
      if (form) return formText(form, (_, index) => parts[index] ?? '');
      return type.parts ? tupleText(parts) : parts.join();
    };
    return [`let ${joined(values.map((_, index) => `v${index}`))} = v; ${built}`, joined(values)];
  }

  /** Any type as a message. What Protobuf cannot nest, such as a list in a list, gets one field. */
  message(type: RustType): string {
    const text = typeText(type);
    const known = this.messages.get(text);
    if (known) return known;
    const name = this.newName();
    this.messages.set(text, name);
    this.code.push(mirror(name, text, ...this.declare(name, type)));
    return name;
  }

  /** What a list, a map, an option or a oneof can hold. */
  private element(type: RustType): Mapping {
    if (type.name === 'Box' && type.inner) {
      const inner = this.element(type.inner);
      const isMessage = inner.kind === 'message';
      return {
        kind: inner.kind,
        type: isMessage ? `Box<${inner.type}>` : inner.type,
        to: (value) => `${isMessage ? 'Box::new' : ''}(${inner.to(`&**${value}`)})`,
        from: (value) => `Box::new(${inner.from(isMessage ? `(*${value})` : value)})`,
      };
    }
    const [item, held, bytes] = [this.itemOf(type), this.heldByNewtype(type), bytesMapping(type)];
    if (bytes) return bytes;
    if (held) return throughNewtype(type.name, this.element(held));
    if (item && isPlainEnum(item)) {
      const variants = variantsOf(item);
      return {
        kind: 'uint32',
        type: 'u32',
        to: (value) =>
          `(match ${value} { ${variants.map((it, index) => `${it} => ${index}u32`).join(', ')} })`,
        from: (value) => `[${variants.join(', ')}][${value} as usize].clone()`,
      };
    }
    const isMessage = item ?? type.inner ?? type.parts;
    return isMessage ? messageMapping(this.message(type)) : scalarMapping(type.name);
  }

  private mapField(name: string, keyType: RustType, valueType: RustType): Mapping {
    const key = this.element(keyType);
    // Protobuf's maps take no other keys, but a list of pairs has the same bytes.
    if (!/int|bool|string/.test(key.kind)) {
      const pair = this.newName();
      const { built, values } = this.group(pair, [keyType, valueType]);
      return {
        kind: 'message, repeated',
        type: `Vec<${pair}>`,
        to: (value) => `(${value}).iter().map(|(v0, v1)| ${built}).collect()`,
        from: (value) => `${value}.into_iter().map(|v| ${tupleText(values)}).collect()`,
      };
    }
    const each = this.element(valueType);
    return {
      kind: `${name === MAP ? 'btree_map' : 'hash_map'} = "${key.kind}, ${each.kind}"`,
      type: `${name}<${key.type}, ${each.type}>`,
      to: (value) => `(${value}).iter().map(|(k, v)| (${key.to('k')}, ${each.to('v')})).collect()`,
      from: (value) =>
        `${value}.into_iter().map(|(k, v)| (${key.from('k')}, ${each.from('v')})).collect()`,
    };
  }

  private field(type: RustType): Mapping {
    const { name, inner, key = { name: 'String' } } = type;
    const held = this.heldByNewtype(type);
    if (held) return throughNewtype(name, this.field(held));
    if (!inner || name === 'Box' || bytesMapping(type)) {
      const only = this.element(type);
      if (only.kind !== 'message') return only;
      // proto3 has no required field.
      return {
        kind: 'message, optional',
        type: `Option<${only.type}>`,
        to: (value) => `Some(${only.to(value)})`,
        from: (value) => only.from(`${value}.expect("a message")`),
      };
    }
    if (MAPS.includes(name)) return this.mapField(name, key, inner);
    const each = this.element(inner);
    if (name === 'Option')
      return {
        kind: `${each.kind}, optional`,
        type: `Option<${each.type}>`,
        to: (value) => `(${value}).as_ref().map(|v| ${each.to('v')})`,
        from: (value) => `${value}.map(|v| ${each.from('v')})`,
      };
    return {
      kind: `${each.kind}, repeated`,
      type: `Vec<${each.type}>`,
      to: (value) => `(${value}).iter().map(|v| ${each.to('v')}).collect()`,
      from(value) {
        const all = `${value}.into_iter().map(|v| ${each.from('v')}).collect`;
        return name === ARRAY ? asArray(`${all}::<Vec<${typeText(inner)}>>()`) : `${all}()`;
      },
    };
  }
}

/** The code, and the names of its types for one message and for a batch. */
export function protobufOf({ root, items }: Types): {
  code: string;
  single: string;
  batch: string;
} {
  const generator = new Generator(items);
  const single = generator.message(root);
  const batch = generator.message({ name: 'Vec', inner: root });
  return { code: generator.code.join('\n'), single, batch };
}
