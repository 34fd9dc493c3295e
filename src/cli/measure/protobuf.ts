// prost's types for the positional ones, as a .proto file would give them, and the copying between the two.

import { MAP, typeText, type Item, type RustType, type Types } from '../../messages/rust-types.ts';

/** Protobuf's name for each, and the Rust type that prost gives that. */
const WIRE_SCALARS: Record<string, [kind: string, type: string]> = {
  bool: ['bool', 'bool'],
  String: ['string', 'String'],
  f32: ['float', 'f32'],
  f64: ['double', 'f64'],
  u64: ['uint64', 'u64'],
  i64: ['sint64', 'i64'],
  ...Object.fromEntries(
    [8, 16, 32].flatMap((bits) => [
      [`u${bits}`, ['uint32', 'u32']],
      [`i${bits}`, ['sint32', 'i32']],
    ]),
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

const MESSAGE = '#[derive(Clone, PartialEq, prost::Message)]';
const isPlainEnum = ({ kind, members }: Item): boolean =>
  kind === 'enum' && members.every(({ type }) => !type);

const messageMapping = (name: string): Mapping => ({
  kind: 'message',
  type: name,
  to: (value) => `${name}::populate(${value})`,
  from: (value) => `Mirror::convert(${value})`,
});

function mirror(name: string, of: string, populate: string, convert: string): string {
  return `impl Mirror for ${name} { type Of = ${of};\n  fn populate(v: &${of}) -> Self { ${populate} }\n  fn convert(self) -> ${of} { ${convert} } }`;
}

class Generator {
  readonly code: string[] = [];
  private readonly wrappers = new Map<string, string>();

  constructor(private readonly items: readonly Item[]) {}

  /** A message with one field, for what Protobuf cannot nest, such as a list in a list. */
  wrapper(type: RustType): string {
    const text = typeText(type);
    const known = this.wrappers.get(text);
    if (known) return known;
    const name = `W${this.wrappers.size}`;
    this.wrappers.set(text, name);
    const field = this.field(type);
    this.code.push(
      `${MESSAGE} pub struct ${name} { #[prost(${field.kind}, tag = "1")] value: ${field.type} }`,
      mirror(name, text, `Self { value: ${field.to('v')} }`, field.from('self.value')),
    );
    return name;
  }

  /** What a list, a map, an option or a oneof can hold. */
  element(type: RustType): Mapping {
    if (type.name === 'Box' && type.inner) {
      const inner = this.element(type.inner);
      const isMessage = inner.kind === 'message';
      return {
        kind: inner.kind,
        type: isMessage ? `Box<${inner.type}>` : inner.type,
        to: (value) => `${isMessage ? 'Box::new' : ''}(${inner.to(`&**${value}`)})`,
        from: (value) => `Box::new(${inner.from(isMessage ? `*${value}` : value)})`,
      };
    }
    if (type.inner) return messageMapping(this.wrapper(type));
    const item = this.items.find(({ name }) => name === type.name);
    if (item && isPlainEnum(item)) {
      const variants = item.members.map(({ name }) => `${item.name}::${name}`).join(', ');
      return {
        kind: 'uint32',
        type: 'u32',
        to: (value) => `(${value}).clone() as u32`,
        from: (value) => `[${variants}][${value} as usize].clone()`,
      };
    }
    if (item) return messageMapping(`P${item.name}`);
    const [kind = '', wire = ''] = WIRE_SCALARS[type.name] ?? [];
    const cast = wire === type.name ? '' : ' as _';
    return {
      kind,
      type: wire,
      to: (value) => `(${value}).clone()${cast}`,
      from: (value) => value + cast,
    };
  }

  private field(type: RustType): Mapping {
    if (!type.inner || type.name === 'Box') {
      const only = this.element(type);
      return only.kind === 'message' ? { ...only, kind: 'message, required' } : only;
    }
    const each = this.element(type.inner);
    if (type.name === MAP) {
      return {
        kind: `btree_map = "string, ${each.kind}"`,
        type: `${MAP}<String, ${each.type}>`,
        to: (value) => `(${value}).iter().map(|(k, v)| (k.clone(), ${each.to('v')})).collect()`,
        from: (value) =>
          `${value}.into_iter().map(|(k, v): (String, ${each.type})| (k, ${each.from('v')})).collect()`,
      };
    }
    const isList = type.name === 'Vec';
    return {
      kind: `${each.kind}, ${isList ? 'repeated' : 'optional'}`,
      type: `${type.name}<${each.type}>`,
      to: (value) =>
        `(${value}).${isList ? 'iter' : 'as_ref'}().map(|v| ${each.to('v')})${isList ? '.collect()' : ''}`,
      from: (value) =>
        `${value}${isList ? '.into_iter()' : ''}.map(|v| ${each.from('v')})${isList ? '.collect()' : ''}`,
    };
  }

  private addStruct({ name, members }: Item): void {
    const fields = members.flatMap((member) =>
      member.type ? { ...this.field(member.type), name: member.name } : [],
    );
    const list = (text: (field: (typeof fields)[number], index: number) => string): string =>
      fields.map(text).join(', ');
    this.code.push(
      `${MESSAGE} pub struct P${name} { ${list((it, index) => `#[prost(${it.kind}, tag = "${index + 1}")] ${it.name}: ${it.type}`)} }`,
      mirror(
        `P${name}`,
        name,
        `Self { ${list((it) => `${it.name}: ${it.to(`&v.${it.name}`)}`)} }`,
        `${name} { ${list((it) => `${it.name}: ${it.from(`self.${it.name}`)}`)} }`,
      ),
    );
  }

  private addEnum({ name, members }: Item): void {
    const oneof = `O${name}`;
    const variants = members.map(({ name: variant, type }, index) => {
      const held = type && this.element(type);
      const own = `${name}::${variant}`;
      return {
        declared: `#[prost(${held?.kind ?? 'bool'}, tag = "${index + 1}")] ${variant}(${held?.type ?? 'bool'})`,
        to: held
          ? `${own}(v) => ${oneof}::${variant}(${held.to('v')})`
          : `${own} => ${oneof}::${variant}(true)`,
        from: `${oneof}::${variant}(v) => ${held ? `${own}(${held.from('v')})` : own}`,
      };
    });
    const list = (part: keyof (typeof variants)[number]): string =>
      variants.map((it) => it[part]).join(', ');
    this.code.push(
      `#[derive(Clone, PartialEq, prost::Oneof)] enum ${oneof} { ${list('declared')} }`,
      `${MESSAGE} pub struct P${name} { #[prost(oneof = "${oneof}", tags = "${members.map((_, index) => index + 1).join(', ')}")] value: Option<${oneof}> }`,
      mirror(
        `P${name}`,
        name,
        `Self { value: Some(match v { ${list('to')} }) }`,
        `match self.value.expect("a variant") { ${list('from')} }`,
      ),
    );
  }

  addItems(): void {
    for (const item of this.items.filter((each) => !isPlainEnum(each))) {
      if (item.kind === 'struct') this.addStruct(item);
      else this.addEnum(item);
    }
  }
}

/** The code, and the names of its types for one message and for a batch. */
export function protobufOf({ root, items }: Types): {
  code: string;
  single: string;
  batch: string;
} {
  const generator = new Generator(items);
  generator.addItems();
  const isMessage = items.some((item) => item.name === root.name && !isPlainEnum(item));
  const single = isMessage ? `P${root.name}` : generator.wrapper(root);
  const batch = generator.wrapper({ name: 'Vec', inner: root });
  return { code: generator.code.join('\n'), single, batch };
}
