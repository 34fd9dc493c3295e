// The answer: up to three picks, and what was passed over.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CAVEATS_SHOWN, caveatsText } from '../../ranking/caveats.ts';
import { showsOnlyPins } from '../../ranking/filters.ts';
import type { Picked } from '../../ranking/picks.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import {
  amountText,
  batchNoun,
  choiceName,
  figureText,
  rolesText,
  unitText,
} from '../../ranking/wording.ts';
import { askedOrMeasured } from '../../run/batches.ts';
import { datasetOf } from '../../run/catalogue.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { FORMAT_LABELS } from '../../run/traits.ts';
import { FilterToDrop } from '../../ui/controls/filters.tsx';
import { RunWithBatch } from '../../ui/controls/pickers.tsx';
import { CopyMarkdown } from '../../ui/export.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import {
  aboutBaseline,
  aboutCounts,
  aboutPassedOver,
  aboutTarget,
  standingText,
  whyNoPick,
} from '../../ranking/advice.ts';

/** A screen reader should hear where a drag ends, not every step of it. */
const ANNOUNCE_AFTER_MS = 700;

function Announcement({ text }: { text: string }): JSX.Element {
  const firstText = useRef(text);
  const [announced, setAnnounced] = useState('');
  useEffect(() => {
    if (text === (announced || firstText.current)) return;
    const timer = setTimeout(() => setAnnounced(text), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  return (
    <p class="unseen" aria-live="polite">
      {announced}
    </p>
  );
}

function PickCard({ pick, ranking }: { pick: Picked; ranking: Ranking }): JSX.Element {
  const { standing, caveats } = pick;
  const { contender, cost, figure, estimate } = standing;
  const format = contender.entry.traits?.format;
  const against = standingText(standing, ranking);
  return (
    <li class="pick card">
      <h2>{rolesText(pick)}</h2>
      <p class="pick-name">
        <ViewLink class="crate-link" to={{ view: 'crate', crate: contender.entry.name }}>
          <b>{contender.name}</b>
        </ViewLink>{' '}
        <span>{cost.codec === NO_CODEC ? 'uncompressed' : `+ ${cost.compression.label}`}</span>{' '}
        {format && format !== 'own' && <span class="tag">{FORMAT_LABELS[format]}</span>}
      </p>
      <p class="pick-figure">
        {estimate && 'an estimated '}
        <b>{amountText(figure.value, ranking.goal.objective)}</b> {unitText(ranking)}{' '}
        {against && <span>{against}</span>}
      </p>
      <p class="pick-caveats">
        {caveatsText(caveats.slice(0, CAVEATS_SHOWN), standing, ranking.facts)}
      </p>
    </li>
  );
}

/** The ways on from a data set that was not measured in the chosen batch. */
function UnmeasuredBatch({ ranking: { run, dataset } }: { ranking: Ranking }): JSX.Element {
  const measured = askedOrMeasured(dataset.batch, datasetOf(run, dataset.id).batches);
  return (
    <p class="ways-on">
      <RunWithBatch batch={dataset.batch} />
      <ViewLink to={{ batch: measured }}>Rank {batchNoun(measured)}</ViewLink>
    </p>
  );
}

export function Picks({ ranking }: { ranking: Ranking }): JSX.Element {
  const { picks, standings, unfiltered, isMeasured } = ranking;
  const [first] = picks;
  const spoken = first
    ? `Our pick: ${choiceName(first.standing)}, ${figureText(first.standing, ranking)}`
    : whyNoPick(ranking);
  return (
    <>
      <ul class="picks" aria-label="Picks">
        {picks.map((pick) => (
          <PickCard key={pick.roles[0]} pick={pick} ranking={ranking} />
        ))}
        {!first && (
          <li class="pick no-pick card">
            <h2>{spoken}</h2>
            {standings.length === 0 && unfiltered.length > 0 && <FilterToDrop rows={unfiltered} />}
            {!isMeasured && <UnmeasuredBatch ranking={ranking} />}
          </li>
        )}
      </ul>
      <Announcement text={spoken} />
    </>
  );
}

export function AnswerNotes({ ranking }: { ranking: Ranking }): JSX.Element {
  const { settings, choose } = useStore();
  const sentences = [
    aboutPassedOver(ranking),
    aboutTarget(ranking),
    aboutBaseline(ranking, settings.value.baseline),
    aboutCounts(ranking),
  ];
  return (
    <div class="answer-notes">
      <p>
        {sentences.filter(Boolean).join(' ')}{' '}
        {showsOnlyPins(settings.value) && (
          <>
            Only pinned crates compete.{' '}
            <button type="button" class="text-button" onClick={() => choose({ pinnedOnly: false })}>
              Rank all crates
            </button>
          </>
        )}
      </p>
      {ranking.standings.length > 0 && (
        <CopyMarkdown
          label="Copy decision"
          markdown={async () =>
            (await import('./exports.ts')).decisionMarkdown(ranking, settings.value)
          }
        />
      )}
    </div>
  );
}
