import type { JSX } from 'preact';
import { Terms, type Term } from './terms.tsx';

const LIMITS: readonly Term[] = [
  [
    'Your data',
    'These messages are made up. Other string lengths, number ranges and repetition give other sizes and times.',
  ],
  [
    'Your machine',
    'Another CPU or compiler can reorder close crates. Do not compare times between runs from different machines.',
  ],
  [
    'Batch size',
    'A batch is hundreds or thousands of messages. A batch of ten lies somewhere between that and one at a time.',
  ],
  [
    'Latency and the network',
    'A rate is a ceiling on steady throughput. Encryption, system calls, lost packets and the wait to fill a batch are not counted; headers only as the overhead that you set.',
  ],
  [
    'Tuning',
    'Each crate is measured as the benchmark’s authors set it up, at one version and one compression level.',
  ],
  [
    'Everything but speed',
    'Schema changes, other languages, safety, compile time and upkeep may matter more to you than any rate here.',
  ],
];

export function Limits(): JSX.Element {
  return (
    <>
      <p>Use the ranking to make a shortlist, then measure that on your own messages.</p>
      <Terms terms={LIMITS} />
    </>
  );
}
