import type { JSX } from 'preact';
import { formatCount } from '../../model/format.ts';
import type { DatasetListing, RunHeader } from '../../results/catalogue.ts';
import { datasetFacts } from '../../results/datasets.ts';
import { Terms, type Term } from './terms.tsx';

function termOf({ id, messages }: DatasetListing): Term {
  const { label, description, noun, plural } = datasetFacts(id);
  const batch =
    messages === undefined
      ? 'The run gives no message count, so a whole batch counts as one message.'
      : `A batch is ${formatCount(messages, noun, plural)}.`;
  return [label, `${description} ${batch}`];
}

export function Datasets({ run }: { run: RunHeader }): JSX.Element {
  return (
    <>
      <p>
        The shape of the data can change the winner, so choose what is most like yours. This run has{' '}
        {formatCount(run.datasets.length, 'data set')}.
      </p>
      <Terms terms={run.datasets.map(termOf)} />
    </>
  );
}
