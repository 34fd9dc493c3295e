// Counts what a message holds. A crate's time is close to a weighted sum of these.
import type { VariantRules } from '../messages/serde-rules.ts';
import type { TypedValue } from '../messages/typed-value.ts';

const NO_CONTENTS = {
  flags: 0,
  integers: 0,
  integerDigits: 0,
  floats: 0,
  floatDigits: 0,
  texts: 0,
  textCharacters: 0,
  /** Texts that JSON escapes or that are not ASCII, and their length. */
  awkwardTexts: 0,
  awkwardCharacters: 0,
  keys: 0,
  keyCharacters: 0,
  nones: 0,
  structs: 0,
  /** Those that are not empty, and so are allocated. */
  lists: 0,
  items: 0,
  tuples: 0,
  mapEntries: 0,
  variants: 0,
  /** Values that serde reads into a buffer first, within a tagged, untagged or flattened one. */
  buffered: 0,
  /** The variants of untagged enums that are tried in vain. */
  misses: 0,
};

export type Contents = typeof NO_CONTENTS;

function addScalar(value: boolean | number | bigint | string, sum: Contents): void {
  const { length } = String(value);
  if (typeof value === 'boolean') sum.flags++;
  else if (typeof value === 'bigint') {
    sum.integers++;
    sum.integerDigits += length;
  } else if (typeof value === 'number') {
    sum.floats++;
    sum.floatDigits += length;
  } else {
    sum.texts++;
    sum.textCharacters += length;
    if (!/[^ -~]|["\\]/.test(value)) return;
    sum.awkwardTexts++;
    sum.awkwardCharacters += length;
  }
}

function add(value: TypedValue, sum: Contents, isBuffered: boolean): void {
  if (value.kind === 'option') {
    if (value.value) add(value.value, sum, isBuffered);
    else sum.nones++;
    return;
  }
  if (isBuffered) sum.buffered++;
  switch (value.kind) {
    case 'scalar':
      return addScalar(value.value, sum);
    case 'list':
      if (value.items.length > 0) sum.lists++;
      sum.items += value.items.length;
      return value.items.forEach((it) => add(it, sum, isBuffered));
    case 'tuple':
      sum.tuples++;
      return value.items.forEach((it) => add(it, sum, isBuffered));
    case 'map':
      sum.mapEntries += value.entries.length;
      return value.entries.flat().forEach((it) => add(it, sum, isBuffered));
    case 'variant': {
      const { isUntagged, tag, content } = value.item;
      sum.variants++;
      if (isUntagged) sum.misses += value.index;
      const buffers = isUntagged || (tag !== undefined && content === undefined);
      return value.fields.forEach((it) => add(it, sum, isBuffered || buffers));
    }
    case 'struct':
      sum.structs++;
      (value.item.variants[0] as VariantRules).fields.forEach((rules, index) => {
        const field = value.fields[index] as TypedValue;
        if (!rules.skipsEmpty || field.kind !== 'option' || field.value) {
          sum.keys++;
          sum.keyCharacters += rules.key.length;
        }
        add(field, sum, isBuffered || rules.isFlattened);
      });
  }
}

export function contentsOf(message: TypedValue): Contents {
  const sum = { ...NO_CONTENTS };
  add(message, sum, false);
  return sum;
}

export function totalOf(all: readonly Contents[]): Contents {
  const sum = { ...NO_CONTENTS };
  for (const name of Object.keys(sum) as (keyof Contents)[])
    for (const contents of all) sum[name] += contents[name];
  return sum;
}
