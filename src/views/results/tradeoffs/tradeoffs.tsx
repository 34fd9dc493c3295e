import type { JSX } from 'preact';
import type { RunHeader } from '../../../results/catalogue.ts';
import type { Dataset } from '../../../results/run.ts';

export function TradeOffs({ run, dataset }: { run: RunHeader; dataset: Dataset }): JSX.Element {
  return <section class="card" aria-label={`Trade-offs of ${dataset.id} in ${run.id}`} />;
}
