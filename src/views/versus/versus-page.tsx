// The pinned crates head to head. As a static file it has no controls.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toggled } from '../../ranking/filters.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { entryNamed } from '../../run/rows.ts';
import { selectDataset } from '../../state/selection.ts';
import { formatList } from '../../text/format.ts';
import { Chips } from '../../ui/controls/choices.tsx';
import { Fold } from '../../ui/controls/fold.tsx';
import { Controls } from '../../ui/controls/workload-controls.tsx';
import { Notices } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { UNFILTERED, useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { HeadToHead } from './head-to-head.tsx';

const MOST_CRATES = 4;

function CrateChoice({ run, chosen }: { run: RunHeader; chosen: readonly string[] }): JSX.Element {
  const { choose } = useStore();
  return (
    <Chips
      legend="Two to four crates"
      options={run.entries.map(({ name }) => ({ value: name, label: name }))}
      values={chosen}
      onToggle={(name) => choose({ pins: toggled(chosen, name).slice(-MOST_CRATES) })}
    />
  );
}

export function VersusPage({ run }: { run: RunHeader }): JSX.Element {
  const { settings, isStatic } = useStore();
  const { pins, dataset } = settings.value;
  const found = [...new Set(pins.flatMap((name) => entryNamed(run.entries, name) ?? []))];
  const entries = found.slice(0, MOST_CRATES);
  const names = entries.map(({ name }) => name);
  const missing = pins.filter((name) => !entryNamed(run.entries, name));
  const listing = selectDataset(dataset, run);
  const { ranking, lastRanking, notices } = useRanking(run, listing.value, UNFILTERED);
  const [startsUnchosen] = useState(entries.length < 2);
  const choice = <CrateChoice run={run} chosen={names} />;
  return (
    <>
      <Notices
        texts={[
          listing.notice,
          ...notices,
          missing.length > 0 ? `This run has no ${formatList(missing)}.` : undefined,
          found.length > entries.length
            ? `These are the first ${MOST_CRATES} of your ${found.length} pins.`
            : undefined,
        ]}
      />
      <div class="calculator versus">
        <div class="answer">
          <h1>
            <b>{entries.length < 2 ? 'Head to head' : names.join(' vs ')}</b>
          </h1>
        </div>
        {!isStatic && <Controls run={run} dataset={listing.value} ranking={lastRanking} />}
        <div class="outcome stack">
          {!isStatic && (startsUnchosen ? choice : <Fold title="Change the crates">{choice}</Fold>)}
          {entries.length > 1 && <HeadToHead run={run} entries={entries} ranking={ranking} />}
          <RunDetails run={run} />
        </div>
      </div>
    </>
  );
}
