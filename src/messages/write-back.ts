// The check that types give each message back as an equal JSON value.

import { BadFileError, shortened } from '../run/problems.ts';
import { pathText } from './json-columns.ts';
import { isNumber, type Json } from './exact-json.ts';
import { isWhole, keepsDigits } from './rust-numbers.ts';
import type { Types } from './rust-types.ts';
import { TypedReader, type Misfit } from './typed-reader.ts';
import { DataMap, jsonOf } from './typed-value.ts';

interface Difference {
  steps: (string | number)[];
  problem: 'lost' | 'added' | 'changed';
}

/** `5` equals `5.0`. Fractions are equal when they are the same double. */
function areEqualNumbers(read: string, written: string): boolean {
  if (read === written) return true;
  if (isWhole(read) && (isWhole(written) || !keepsDigits(read))) return false;
  return Number(read) === Number(written);
}

export function differenceOf(
  read: Json | undefined,
  written: Json | undefined,
): Difference | undefined {
  if (read === undefined) return { steps: [], problem: 'added' };
  if (written === undefined) return { steps: [], problem: 'lost' };
  if (read instanceof Map && written instanceof Map) {
    for (const key of [...read.keys(), ...[...written.keys()].filter((it) => !read.has(it))]) {
      const found = differenceOf(read.get(key), written.get(key));
      if (found)
        return { ...found, steps: [written instanceof DataMap ? '*' : key, ...found.steps] };
    }
    return undefined;
  }
  if (Array.isArray(read) && Array.isArray(written) && read.length === written.length) {
    for (const [index, item] of read.entries()) {
      const found = differenceOf(item, written[index]);
      if (found) return { ...found, steps: [index, ...found.steps] };
    }
    return undefined;
  }
  const isEqual =
    isNumber(read) && isNumber(written)
      ? areEqualNumbers(read.digits, written.digits)
      : read === written;
  return isEqual ? undefined : { steps: [], problem: 'changed' };
}

/** Nothing, too, for a message that only the real serde can judge. */
export function misfitOf(reader: TypedReader, message: Json): Misfit | undefined {
  const reading = reader.read(message);
  if (!('value' in reading)) return 'misfit' in reading ? reading.misfit : undefined;
  const found = differenceOf(message, jsonOf(reading.value));
  return found && { path: pathText(found.steps), problem: found.problem };
}

const PROBLEMS = {
  missing: 'is absent, and the types need it. Make it an Option.',
  unknown: 'is not in the types. Add it to them.',
  variant: 'fits no variant of its enum.',
  buffered:
    'needs more than 64 bits, which serde cannot read in a tagged, untagged or flattened type.',
  lost: 'would be lost: the types lack it, skip it or rename it. Add it to them as it is written.',
  added: 'is absent, and the types would add it. Make it an Option with skip_serializing_if.',
  changed: 'would be written back as another value. It needs a type that holds all of it.',
};

export function misfitText(misfit: Misfit): string {
  const subject =
    misfit.path === '/'
      ? 'the message'
      : misfit.path
          .split('/')
          .map((step) => shortened(step))
          .join('/');
  return misfit.problem === 'type'
    ? `${subject} holds ${misfit.found}, and does not fit ${misfit.expected}.`
    : `${subject} ${PROBLEMS[misfit.problem]}`;
}

/** Refuses the first message that the types would not give back, by its place and key. */
export function checkWritingBack(
  types: Types,
  messages: Iterable<{ place: string; value: Json }>,
): void {
  const reader = new TypedReader(types);
  for (const { place, value } of messages) {
    const misfit = misfitOf(reader, value);
    if (misfit) throw new BadFileError(`${place}: ${misfitText(misfit)}`);
  }
}
