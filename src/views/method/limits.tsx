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
    'One message at a time',
    'A batch is serialized and compressed as one piece. A small message sent alone costs more, and compression can make it larger.',
  ],
  [
    'Latency and the network',
    'A rate is a ceiling on steady throughput. Headers, encryption, system calls, lost packets and the wait to fill a batch are not counted.',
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
