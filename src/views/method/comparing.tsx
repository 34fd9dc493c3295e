import type { JSX } from 'preact';
import { ViewLink } from '../../ui/view-link.tsx';
import { Terms, type Term } from './terms.tsx';

const VERDICTS: readonly Term[] = [
  [
    'Times',
    'Judged only when the benchmark, the CPU and the data set are the same. A time is faster or slower when its two noise ranges do not overlap; any other change is within noise.',
  ],
  ['Sizes and memory', 'Exact, and judged when both runs generated the same messages.'],
];

export function Comparing(): JSX.Element {
  return (
    <>
      <p>
        <ViewLink to={{ view: 'compare' }}>Compare</ViewLink> pairs each figure of one run with the
        same figure of another.
      </p>
      <Terms terms={VERDICTS} />
      <p>
        Across machines or benchmarks, it can divide each time by its own run’s geometric mean over
        the crates that both share. That shows which crates moved against the field, and gives no
        verdict.
      </p>
    </>
  );
}
