import type { JSX } from 'preact';
import { MODE_LABELS } from '../../ui/workload/labels.ts';
import { Terms, type Term } from './terms.tsx';

const FORMULAS: readonly Term[] = [
  ['Link limit', <code>bytes per second ÷ bytes per message</code>],
  ['CPU limit', <code>cores ÷ CPU seconds per message</code>],
  ['Messages/s', <code>the smaller of the two limits</code>],
];

const DIRECTIONS: readonly Term[] = [
  [MODE_LABELS.send, 'CPU time is serialize + compress.'],
  [MODE_LABELS.receive, 'CPU time is decompress + decode.'],
  [
    MODE_LABELS.roundtrip,
    'One message out and one in. CPU time is all four steps, and the bytes count twice unless the link is full duplex.',
  ],
];

export function Formulas(): JSX.Element {
  return (
    <>
      <p>
        Sizes and times are divided by the number of messages, and a message sent alone gains its
        overhead in bytes. Then:
      </p>
      <div class="card formulas">
        <Terms terms={FORMULAS} />
      </div>
      <Terms terms={DIRECTIONS} />
      <p>
        Each crate is tried with every compression that you allow, and keeps its best. If
        compressing gains nothing, it goes without. Open a row of the ranking to see these sums with
        its own figures.
      </p>
      <p>
        On a slow link the smallest message wins; on a fast one, the least CPU time. The bandwidths
        at which the winner changes are solved from the formulas, not read off the chart.
      </p>
    </>
  );
}
