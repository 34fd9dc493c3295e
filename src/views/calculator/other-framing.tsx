import type { JSX } from 'preact';
import { formatCompact } from '../../model/format.ts';
import { rank } from '../../model/rates.ts';
import { framingLabel, RunWithSingles } from '../../ui/framing.tsx';
import { ViewLink } from '../../ui/view-link.tsx';
import type { Contest } from './contest.ts';
import { choiceName } from './wording.ts';

/** Batches and single messages often have different winners, which nobody should miss. */
export function OtherFraming({ contest }: { contest: Contest }): JSX.Element | null {
  const { standings, otherFraming, budget, workload, facts, isMeasured } = contest;
  const single = !workload.single;
  if (!isMeasured) {
    return (
      <p class="ways-on">
        {workload.single && <RunWithSingles />}
        <ViewLink to={{ single }}>Rank messages sent {framingLabel(single).toLowerCase()}</ViewLink>
      </p>
    );
  }
  const [leader] = standings;
  const [other] = rank(otherFraming, budget);
  if (!leader || !other || choiceName(other) === choiceName(leader)) return null;
  return (
    <p>
      <ViewLink to={{ single }}>{framingLabel(single)}</ViewLink>, {choiceName(other)}{' '}
      {other.tied ? 'leads in a tie' : 'wins instead'}, at {other.estimate && 'an estimated '}
      {formatCompact(other.perSecond.value)} {facts.plural}/s.
    </p>
  );
}
