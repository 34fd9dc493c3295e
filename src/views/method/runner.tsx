import type { JSX } from 'preact';
import { Terms, type Term } from './terms.tsx';

const STEPS: readonly Term[] = [
  [
    'Checked first',
    'Every crate must give back the original data before it is timed. What fails is left out, with the reason.',
  ],
  [
    'The same work',
    'All crates get the same messages and the same output buffer. Dropping a decoded value is timed, and skipped validation is labelled.',
  ],
  [
    'Shuffled rounds',
    'A full run has 15 rounds. Each takes every measurement in a shuffled order, so a busy moment does not fall on one crate. A time is the median of its rounds.',
  ],
  ['Compression', 'zlib at level 6, zstd at level 3 and lz4 blocks, with contexts reused.'],
];

export function Runner(): JSX.Element {
  return (
    <>
      <p>
        This holds for runs marked “Measured with Wirerate’s runner”. Other runs follow the methods
        of those who made them.
      </p>
      <Terms terms={STEPS} />
      <p>
        One thread runs, mostly with warm caches, so code that your service calls only now and then
        will be slower.
      </p>
    </>
  );
}
