import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { filtersOf } from '../../model/requirements.ts';
import { showsOnlyPins } from '../../model/row-filter.ts';
import type { RunHeader } from '../../results/catalogue.ts';
import { factsOf } from '../../results/crate-facts.ts';
import type { ListedEntry } from '../../results/traits.ts';
import { selectDataset } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import { Notices } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { Controls } from '../../ui/workload/controls.tsx';
import { Compression } from './compression.tsx';
import { CrateChooser } from './crate-chooser.tsx';
import { Facts } from './facts.tsx';
import { Heading } from './heading.tsx';
import { Rivals } from './rivals.tsx';
import { Standings } from './standings.tsx';
import { useWholeField } from './whole-field.ts';
import './crate.css';

function ignoredNotice(settings: Settings): string | undefined {
  const ignored = [
    ...filtersOf(settings).map(({ label }) => label),
    ...(showsOnlyPins(settings) ? ['pinned only'] : []),
    ...(settings.target === null ? [] : ['target rate']),
  ];
  if (ignored.length === 0) return undefined;
  return `This page ranks against the whole field and ignores your filters: ${ignored.join(', ')}.`;
}

function CratePage({ run, entry }: { run: RunHeader; entry: ListedEntry }): JSX.Element {
  const settings = useStore().settings.value;
  const listing = selectDataset(settings.dataset, run);
  const { loaded, contest } = useWholeField(run, listing.value);
  const facts = factsOf(entry, run.date);
  // The controls stay as they were while another data set loads, and so keep the focus.
  const lastContest = useRef(contest);
  if (contest) lastContest.current = contest;

  return (
    <>
      <Notices texts={[listing.notice, contest?.notice]} />
      <div class="calculator crate-page">
        <Heading entry={entry} facts={facts} />
        <Controls run={run} dataset={listing.value} contest={lastContest.current} />
        <div class="outcome stack">
          <Notices texts={[ignoredNotice(settings)]} />
          <WhenLoaded loaded={loaded} what="the figures">
            {() => contest && <Compression contest={contest} entry={entry} />}
          </WhenLoaded>
          <Standings run={run} entry={entry} />
          {contest && <Rivals contest={contest} entry={entry} />}
          <Facts entry={entry} facts={facts} />
          <RunDetails run={run} />
        </div>
      </div>
    </>
  );
}

export function Crate({ run }: { run: RunHeader }): JSX.Element {
  const { crate } = useStore().settings.value;
  const entry = run.entries.find(({ name }) => name === crate);
  return entry ? <CratePage run={run} entry={entry} /> : <CrateChooser run={run} asked={crate} />;
}
