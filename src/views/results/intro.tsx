import type { ComponentChildren, JSX } from 'preact';
import type { DatasetListing, RunHeader } from '../../results/catalogue.ts';
import { datasetFacts } from '../../results/datasets.ts';
import { RunWithSingles } from '../../ui/framing.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { NO_SINGLES } from '../../ui/workload/labels.ts';
import { batchSentence } from './wording.ts';

interface Props {
  run: RunHeader;
  title: string;
  children: ComponentChildren;
}

export function Intro({ run, title, children }: Props): JSX.Element {
  return (
    <div class="results-row results-intro">
      <div>
        <h1>{title}</h1>
        <p>{children}</p>
      </div>
      <RunDetails run={run} />
    </div>
  );
}

export function DatasetIntro(props: { run: RunHeader; dataset: DatasetListing }): JSX.Element {
  const facts = datasetFacts(props.dataset.id);
  return (
    <Intro run={props.run} title={facts.label}>
      {facts.description} {batchSentence(props.dataset.messages, facts)}
    </Intro>
  );
}

export function BatchesInstead(): JSX.Element {
  return (
    <p class="notice" role="status">
      <span>
        {NO_SINGLES}, so these are for batches. <RunWithSingles />
      </span>
    </p>
  );
}
