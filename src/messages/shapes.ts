// What inference finds, before anything has a Rust name, and which findings are one type.

export interface Field {
  shape: Shape;
  isSometimesAbsent: boolean;
}

/** `words` name the type. `id` lets what is inside it refer to it. */
interface Named {
  words: string;
  id?: symbol;
}

export interface StructShape extends Named {
  kind: 'struct';
  fields: Map<string, Field>;
  /** An enum whose tag and content stand among the fields. */
  flattened?: EnumShape;
}

export interface EnumShape extends Named {
  kind: 'enum';
  /** The tag's key and the content's, where there are such. */
  tagging: 'untagged' | 'by key' | { tag: string; content?: string };
  variants: Map<string, Shape | undefined>;
}

export type NamedShape = StructShape | EnumShape;
export type Shape =
  | NamedShape
  | { kind: 'unknown' }
  | { kind: 'scalar'; name: string }
  | { kind: 'option' | 'list' | 'map'; inner: Shape }
  | { kind: 'array'; inner: Shape; length: number }
  | { kind: 'tuple'; parts: Shape[] }
  | { kind: 'ancestor'; id: symbol };

function childrenOf(shape: Shape): Shape[] {
  if (shape.kind === 'struct')
    return [...[...shape.fields.values()].map((it) => it.shape), shape.flattened ?? []].flat();
  if (shape.kind === 'enum') return [...shape.variants.values()].flatMap((it) => it ?? []);
  return 'inner' in shape ? [shape.inner] : 'parts' in shape ? shape.parts : [];
}

const namedWithin = (shape: Shape): NamedShape[] => [
  ...('words' in shape ? [shape] : []),
  ...childrenOf(shape).flatMap(namedWithin),
];

const WIDER: Record<string, string[]> = { u32: ['u64', 'i64'], i32: ['i64'] };

function joinedStructs(a: StructShape, b: StructShape): Shape | undefined {
  if (a.fields.size !== b.fields.size || a.flattened || b.flattened) return undefined;
  const fields = new Map<string, Field>();
  for (const [key, mine] of a.fields) {
    const theirs = b.fields.get(key);
    const shape = theirs && joined(mine.shape, theirs.shape);
    if (!shape) return undefined;
    fields.set(key, {
      shape,
      isSometimesAbsent: mine.isSometimesAbsent || theirs.isSometimesAbsent,
    });
  }
  return { ...a, fields };
}

function joinedEnums(a: EnumShape, b: EnumShape): Shape | undefined {
  if (JSON.stringify(a.tagging) !== JSON.stringify(b.tagging)) return undefined;
  const shared = [...b.variants.keys()].filter((key) => a.variants.has(key));
  const sizes = [a.variants.size, b.variants.size];
  // A further untagged variant could take values from the others.
  const needed = a.tagging === 'untagged' ? Math.max(...sizes) : Math.min(...sizes) / 2;
  if (shared.length < needed) return undefined;
  const variants = new Map([...a.variants, ...b.variants]);
  for (const key of shared) {
    const [mine, theirs] = [a.variants.get(key), b.variants.get(key)];
    const shape = mine && theirs && joined(mine, theirs);
    if (!shape && (mine || theirs)) return undefined;
    variants.set(key, shape);
  }
  return { ...a, variants };
}

/** Where only one of an enum's keys was ever seen, it looked like a struct. */
function asEnum(shape: NamedShape): EnumShape | undefined {
  if (shape.kind === 'enum') return shape;
  const [only, ...others] = shape.fields;
  if (!only || others.length > 0 || only[1].isSometimesAbsent || shape.flattened) return undefined;
  const variants = new Map([[only[0], only[1].shape]]);
  return { kind: 'enum', words: shape.words, tagging: 'by key', variants };
}

const withoutOption = (shape: Shape): Shape => (shape.kind === 'option' ? shape.inner : shape);

/** The shape that holds the values of both, if they are alike enough to be one type. */
function joined(a: Shape, b: Shape): Shape | undefined {
  if (a.kind === 'ancestor' || b.kind === 'ancestor') return undefined;
  if (a.kind === 'unknown' || b.kind === 'unknown') {
    const known = a.kind === 'unknown' ? b : a;
    return refersToAncestor(known) ? undefined : known;
  }
  if (a.kind === 'option' || b.kind === 'option') {
    const inner = joined(withoutOption(a), withoutOption(b));
    return inner && { kind: 'option', inner };
  }
  if ('words' in a && 'words' in b) {
    if (a.kind === 'struct' && b.kind === 'struct') return joinedStructs(a, b);
    if (refersToAncestor(a) || refersToAncestor(b)) return undefined;
    const [mine, theirs] = [asEnum(a), asEnum(b)];
    return mine && theirs && joinedEnums(mine, theirs);
  }
  if (a.kind === 'scalar' && b.kind === 'scalar') {
    if (a.name === b.name || WIDER[b.name]?.includes(a.name)) return a;
    return WIDER[a.name]?.includes(b.name) ? b : undefined;
  }
  if (a.kind === 'tuple' && b.kind === 'tuple' && a.parts.length === b.parts.length) {
    const parts = a.parts.flatMap((part, index) => joined(part, b.parts[index] ?? part) ?? []);
    return parts.length === a.parts.length ? { ...a, parts } : undefined;
  }
  if (a.kind === 'array' && b.kind === 'array' && a.length !== b.length) return undefined;
  if (a.kind !== b.kind || !('inner' in a && 'inner' in b)) return undefined;
  const inner = joined(a.inner, b.inner);
  return inner && { ...a, inner };
}

const refersToAncestor = (shape: Shape): boolean =>
  shape.kind === 'ancestor' || childrenOf(shape).some(refersToAncestor);

const textOf = (shape: Shape): string =>
  JSON.stringify(shape, (_, value: unknown) => (value instanceof Map ? [...value] : value));

export function covers(wide: NamedShape, narrow: NamedShape): boolean {
  const both = joined(wide, narrow);
  return both !== undefined && textOf(both) === textOf(wide);
}

/** One shape for each set of structs or enums that are alike, wherever they stand. */
export function commonShapes(root: Shape): NamedShape[] {
  const common: NamedShape[] = [];
  for (const shape of namedWithin(root)) {
    const index = common.findIndex((other) => joined(other, shape));
    const other = common[index];
    if (other) common[index] = joined(other, shape) as NamedShape;
    else common.push(shape);
  }
  return common;
}
