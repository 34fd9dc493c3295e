// One crate's page, or a list to choose from when the link names no crate of this run.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { entryNamed } from '../../run/rows.ts';
import { allOf, ready, valueOf } from '../../state/resources.ts';
import { runLabels } from '../../text/run-names.ts';
import { Notices } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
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

interface CrateChooserProps {
  run: RunHeader;
  asked: string | null;
}

export function CrateChooser({ run, asked }: CrateChooserProps): JSX.Element {
  return (
    <>
      {asked ? <NotInRun asked={asked} /> : <Notices texts={['The link names no crate.']} />}
      <h1>Choose a crate</h1>
      <ul class="card crate-list" aria-label="Crates of this run">
        {run.entries.map(({ name, version }) => (
          <li key={name}>
            <ViewLink to={{ view: 'crate', crate: name }}>{name}</ViewLink>{' '}
            <span class="hint">{version?.replace(/\+.*/, '')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Crate({ run }: { run: RunHeader }): JSX.Element {
  const { crate } = useStore().settings.value;
  const entry = crate === null ? undefined : entryNamed(run.entries, crate);
  return entry ? <CratePage run={run} entry={entry} /> : <CrateChooser run={run} asked={crate} />;
}
