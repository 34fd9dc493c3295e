import type { JSX } from 'preact';
import { Terms, type Term } from './terms.tsx';

const ORDINARY: readonly Term[] = [
  ['Serialize', 'Time to turn values into bytes.'],
  ['Deserialize', 'Time to turn those bytes into values that own their data.'],
  ['Borrow', 'Time to decode into values whose strings point into the received bytes.'],
  ['Size', 'Bytes after serializing, before any compression.'],
  [
    'zlib, zstd, lz4',
    'Bytes left after that compression, and the times to compress and decompress them.',
  ],
  [
    'zstd-dict',
    'zstd with a dictionary that both ends hold, trained on other messages of the same kind. Only for messages sent one at a time.',
  ],
  [
    'Memory',
    'Allocations, and the most heap held at once, beyond the output buffer and reused scratch space.',
  ],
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
        A <b>run</b> is one benchmark of many crates on one machine. Each figure covers all of a
        data set’s messages, handled either <b>in a batch</b>, as one value, or <b>one at a time</b>
        , each serialized and compressed alone. Lower is better.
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
