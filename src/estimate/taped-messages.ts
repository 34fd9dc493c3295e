// All that sizing needs of some messages, as plain data that one worker can hand to another.
import { checkFieldCount } from '../messages/infer.ts';
import { sampleNote, type Message } from '../messages/read-messages.ts';
import { allFieldsOf, type Types } from '../messages/rust-types.ts';
import { TypedReader } from '../messages/typed-reader.ts';
import { checkWritingBack } from '../messages/write-back.ts';
import { contentsOf, type Contents } from './contents.ts';
import { tapeOf } from './tape.ts';

export interface Taped {
  tape: Uint8Array[];
  /** Of each message. */
  contents: Contents[];
  /** Of the types, all told. */
  fields: number;
  /** Says how they were sampled. */
  note: string;
}

export interface TypedMessages {
  messages: readonly Message[];
  /** How many the input holds, of which `messages` may be a sample. */
  total: number;
  /** As they were inferred. */
  types: Types;
}

/** Throws a BadFileError for types that are too wide, or that would not give a message back. */
export function tapedOf({ messages, total, types }: TypedMessages): Taped {
  checkFieldCount(types);
  checkWritingBack(types, messages);
  const contents: Contents[] = [];
  const reader = new TypedReader(types);
  const tape = tapeOf(messages, types.root, ({ place, value }) => {
    const reading = reader.read(value);
    if (!('value' in reading)) throw new TypeError(`${place} does not fit its inferred types.`);
    contents.push(contentsOf(reading.value));
    return reading.value;
  });
  const fields = types.items.flatMap(allFieldsOf).length;
  return { tape, contents, fields, note: sampleNote({ messages, total }) };
}
