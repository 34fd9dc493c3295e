import type { JSX } from 'preact';
import { Terms, type Term } from './terms.tsx';

const ORDINARY: readonly Term[] = [
  ['Serialize', 'Time to turn values into bytes.'],
  ['Deserialize', 'Time to turn those bytes into values that own their data.'],
  ['Borrow', 'Time to decode into values whose strings point into the received bytes.'],
  ['Size', 'Bytes after serializing, before any compression.'],
  ['zlib, zstd', 'Bytes left after that compression.'],
  ['zstd time', 'Time to compress the bytes with zstd.'],
];

const ZERO_COPY: readonly Term[] = [
  ['Access', 'Time to reach the root of the data. It loads no field, so it never feeds a ranking.'],
  ['Read', 'Time to reach the root and load a few fields of every message.'],
  ['Update', 'Time to change a few fields of every message inside the bytes.'],
];

export function Measurements(): JSX.Element {
  return (
    <>
      <p>
        A <b>run</b> is one benchmark of many crates on one machine. Each figure covers a whole
        batch of messages, and lower is better.
      </p>
      <Terms terms={ORDINARY} />
      <p>Zero-copy formats can also work on the bytes where they lie, without decoding them.</p>
      <Terms terms={ZERO_COPY} />
      <p>
        A <b>variant</b> is another way to do the same step, such as decoding with or without
        validation. A crate that can write different bytes, such as a packed form, gets a row for
        each, so a time is never paired with another form’s size.
      </p>
    </>
  );
}
