// One crate's page. As a static file it has no controls, and no chart.
import type { JSX } from 'preact';
import { filtersInForce } from '../../ranking/filters.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import type { CrateFacts } from '../../run/facts-schema.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { selectDataset } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import { Controls } from '../../ui/controls/workload-controls.tsx';
import { GetStarted } from '../../ui/crate/get-started.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { docsUrl, FlagTags } from '../../ui/table/cells.tsx';
import { UNFILTERED, useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { BatchCards } from './batch-card.tsx';
import { Behaviour } from './behaviour.tsx';
import { Compression } from './compression.tsx';
import { Facts } from './facts.tsx';
import { Standings } from './standings.tsx';
import { Summary } from './summary.tsx';

interface HeadingProps {
  entry: ListedEntry;
  facts?: CrateFacts;
}

function Heading({ entry, facts }: HeadingProps): JSX.Element {
  const docs = docsUrl(entry);
  // A run repeats a note that holds for several wire forms.
  const notes = [...new Set(entry.notes)];
  return (
    <div class="answer">
      <h1>
        <b>{entry.name}</b> {entry.version}
      </h1>
      <p class="ways-on">
        <FlagTags entry={entry} />
        {entry.needsTrust && <span class="tag caution">needs a trusted sender</span>}
        {entry.crate !== entry.name && <span>From the crate {entry.crate}</span>}
        {docs ? <a href={docs}>docs.rs</a> : <span>The run did not record its version.</span>}
        {facts?.repository && <a href={facts.repository}>Repository</a>}
      </p>
      {facts?.caveat && <p>{facts.caveat}</p>}
      {notes.length > 0 && <p class="hint">Notes from the run: {notes.join(' ')}</p>}
    </div>
  );
}

function ignoredNotice(settings: Settings): string | undefined {
  const ignored = [
    ...filtersInForce({ ...settings, search: '' }),
    ...(settings.target === null ? [] : ['target rate']),
    ...(settings.objective === 'rate' ? [] : [`ranking by ${settings.objective}`]),
  ];
  if (ignored.length === 0) return undefined;
  return `This page ranks against the whole field and ignores your filters: ${ignored.join(', ')}.`;
}

export function CratePage({ run, entry }: { run: RunHeader; entry: ListedEntry }): JSX.Element {
  const store = useStore();
  const settings = store.settings.value;
  const listing = selectDataset(settings.dataset, run);
  const { loaded, ranking, lastRanking, notices } = useRanking(run, listing.value, UNFILTERED);
  const facts = factsOf(entry, run.date);

  return (
    <>
      <Notices texts={[listing.notice, ...notices]} />
      <div class="calculator crate-page">
        <Heading entry={entry} facts={facts} />
        {!store.isStatic && <Controls run={run} dataset={listing.value} ranking={lastRanking} />}
        <div class="outcome stack">
          <Notices texts={[ignoredNotice(settings)]} />
          <Summary run={run} entry={entry} />
          <GetStarted entry={entry} />
          <WhenLoaded loaded={loaded} what="the figures">
            {() => ranking && <Compression ranking={ranking} entry={entry} />}
          </WhenLoaded>
          {ranking && !store.isStatic && (
            <BatchCards run={run} listing={listing.value} entry={entry} />
          )}
          <Standings run={run} entry={entry} />

          <Behaviour run={run} entry={entry} />
          <Facts entry={entry} facts={facts} />
          <RunDetails run={run} />
        </div>
      </div>
    </>
  );
}
