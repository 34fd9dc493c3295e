import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatCompact } from '../../model/format.ts';
import type { Standing } from '../../model/rates.ts';
import type { Mode } from '../../model/workload.ts';
import { NO_CODEC } from '../../results/measurements.ts';
import type { Contest } from '../../state/contest.ts';
import { NO_SINGLES } from '../../ui/workload/labels.ts';

/** A screen reader should hear where a drag ends, not every step of it. */
const ANNOUNCE_AFTER_MS = 700;

const VERBS: Record<Mode, string> = {
  send: 'sends the most',
  receive: 'receives the most',
  roundtrip: 'makes the most round trips',
};

function Sentence({ leader, contest }: { leader: Standing; contest: Contest }): JSX.Element {
  const { codec } = leader.cost;
  return (
    <>
      <b>{leader.contender.name}</b>
      {codec === NO_CODEC ? ', uncompressed, ' : ` with ${codec} `}
      {VERBS[contest.workload.mode]}
      {leader.tied && ', in a tie'}: {leader.estimate && 'an estimated '}
      <b class="rate">
        {formatCompact(leader.perSecond.value)} {contest.facts.plural}/s
      </b>
    </>
  );
}

function noAnswer({ isMeasured, workload }: Contest): string {
  if (isMeasured) return 'No crate fits these settings';
  return workload.single ? NO_SINGLES : 'This run has no figures for batches';
}

export function Answer({ contest }: { contest: Contest }): JSX.Element {
  const [leader] = contest.standings;
  const heading = useRef<HTMLHeadingElement>(null);
  const firstText = useRef<string | undefined>(undefined);
  const [announced, setAnnounced] = useState('');

  useEffect(() => {
    const text = heading.current?.textContent ?? '';
    firstText.current ??= text;
    if (text === (announced || firstText.current)) return;
    const timer = setTimeout(() => setAnnounced(text), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  });

  return (
    <>
      <h1 ref={heading}>
        {leader ? <Sentence leader={leader} contest={contest} /> : noAnswer(contest)}
      </h1>
      <p class="unseen" aria-live="polite">
        {announced}
      </p>
    </>
  );
}
