// One crate's page, or the table of all when the link names no crate of this run.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { entryNamed } from '../../run/rows.ts';
import { allOf, ready, valueOf } from '../../state/resources.ts';
import { runLabels } from '../../text/run-names.ts';
import { LazyDetails } from '../../ui/controls/fold.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { CompressionAndBatches } from './compression.tsx';
import { CrateIndex } from './crate-index.tsx';
import { CratePage } from './crate-page.tsx';
import './crate.css';

function NotInRun({ asked }: { asked: string }): JSX.Element {
  const { index, resources } = useStore();
  const headers = index.runs.map(({ id, file }) =>
    id === index.defaultRun.id ? ready(index.defaultRun) : resources.file<RunHeader>(file),
  );
  const others = (valueOf(allOf(headers)) ?? []).filter(({ entries }) =>
    entryNamed(entries, asked),
  );
  const labels = runLabels(index.runs);
  return (
    <p class="notice" role="status">
      <span>
        This run has no crate named “{asked}”.
        {others.length > 0 && ` It is in ${others.length > 1 ? 'other runs' : 'another run'}: `}
        {others.map(({ id }, position) => (
          <span key={id}>
            {position > 0 && ', '}
            <ViewLink to={{ run: id, dataset: null }}>{labels.get(id)}</ViewLink>
          </span>
        ))}
      </span>
    </p>
  );
}

export function Crate({ run }: { run: RunHeader }): JSX.Element {
  const { crate } = useStore().settings.value;
  const entry = crate === null ? undefined : entryNamed(run.entries, crate);
  return entry ? (
    <CratePage run={run} entry={entry}>
      <LazyDetails class="card card-fold" summary={<h2>Compression and batches</h2>}>
        <CompressionAndBatches run={run} entry={entry} />
      </LazyDetails>
    </CratePage>
  ) : (
    <>
      {crate && <NotInRun asked={crate} />}
      <CrateIndex run={run} />
    </>
  );
}
