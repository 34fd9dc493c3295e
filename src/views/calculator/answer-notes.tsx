// What a visitor must know before quoting the answer.
import type { JSX } from 'preact';
import { variantOf } from '../../model/contenders.ts';
import { formatCount, formatList, formatPercent } from '../../model/format.ts';
import type { Standing } from '../../model/rates.ts';
import { showsOnlyPins } from '../../model/row-filter.ts';
import type { Contest } from '../../state/contest.ts';
import { useStore } from '../../ui/use-store.ts';
import { useLaterParts } from '../use-later-parts.ts';
import { aboutBaseline, aboutRequirements, aboutStandards } from './advice.ts';
import { aboutTarget, aboutWarnings } from './advice.ts';
import { useChartChunk } from './chart-card.tsx';

const MOST_TIES_NAMED = 3;

function aboutRivals([, ...rivals]: readonly Standing[]): string {
  const tied = rivals.filter((rival) => rival.tied).map(({ contender }) => contender.name);
  const [next] = rivals;
  if (tied.length === 0) {
    return next ? `Next is ${next.contender.name}, at ${formatPercent(next.shareOfBest)}.` : '';
  }
  const unnamed = tied.splice(MOST_TIES_NAMED);
  if (unnamed.length > 0) tied.push(formatCount(unnamed.length, 'other'));
  return `Tied, within noise, with ${formatList(tied)}.`;
}

function aboutLeader(leader: Standing, contest: Contest): string[] {
  const { standings, facts } = contest;
  const variant = variantOf(leader.contender);
  const readsInPlace = leader.contender.receive?.measurement === 'read';
  return [
    `Limited by ${leader.bottleneck === 'cpu' ? 'CPU' : 'bandwidth'}.`,
    aboutRivals(standings),
    aboutStandards(contest),
    variant && `Timed as: ${variant}.`,
    readsInPlace ? `Reading in place loads only ${facts.reads} of each ${facts.noun}.` : '',
    leader.cost.exceedsPacket ? `Its mean ${facts.noun} does not fit in one packet.` : '',
    leader.estimate ? `This run did not time ${leader.cost.codec}, so its speed is assumed.` : '',
  ];
}

export function AnswerNotes({ contest }: { contest: Contest }): JSX.Element {
  const { settings, choose } = useStore();
  const later = useLaterParts();
  const [leader] = contest.standings;
  const sentences = leader ? aboutLeader(leader, contest) : [];
  if (contest.dataset.messages === undefined) {
    sentences.push('The run gives no message count, so a whole batch counts as one message.');
  }
  // The other framing's figures come last, so that they delay neither the slider nor the chart.
  const isChartIn = useChartChunk().state !== 'loading';
  const warning = aboutWarnings(contest);
  const advice = [
    aboutRequirements(contest, settings.value),
    aboutTarget(contest),
    aboutBaseline(contest, settings.value.baseline),
  ];
  return (
    <div class="answer-notes">
      {warning && <p class="notice">{warning}</p>}
      {advice.filter(Boolean).map((sentence, index) => (
        <p key={index} class="advice">
          {sentence}
        </p>
      ))}
      {!leader && contest.unfiltered.length > 0 && later && (
        <later.FilterToDrop rows={contest.unfiltered} />
      )}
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
        {leader && isChartIn && later && <later.OtherFraming contest={contest} />}
      </p>
      {!contest.isMeasured && later && <later.UnmeasuredFraming single={contest.workload.single} />}
    </div>
  );
}
