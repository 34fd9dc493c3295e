import type { JSX } from 'preact';
import { variantOf } from '../../model/contenders.ts';
import { formatNumber } from '../../model/format.ts';
import type { Standing } from '../../model/rates.ts';
import type { Contest } from '../../state/contest.ts';
import { hueOf } from '../../ui/hues.ts';
import { ShareBar } from '../../ui/share-bar.tsx';
import { OVER_PACKET } from '../../ui/workload/labels.ts';

export const STANDING_HEADERS = ['Rank', 'Rate', 'Of the best', 'Compression'];
export const NUMERIC_STANDING_HEADERS = ['Rank', 'Rate'];

export function Variant({ standing }: { standing: Standing }): JSX.Element | null {
  const variant = variantOf(standing.contender);
  return variant ? <div class="hint">{variant}</div> : null;
}

interface Props {
  standing: Standing;
  contest: Contest;
  isOwn: boolean;
}

export function StandingCells({ standing, contest, isOwn }: Props): JSX.Element {
  const { contender, cost } = standing;
  return (
    <>
      <td class="numeric">
        {standing.rank} <span class="hint">of&nbsp;{contest.standings.length}</span>
      </td>
      <td class="numeric">
        {standing.tied && <span class="tag">tie</span>}{' '}
        {standing.estimate && <span class="tag caution">estimate</span>}{' '}
        {formatNumber(standing.perSecond.value)} <span class="hint">{contest.facts.plural}/s</span>
        {cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
      </td>
      <td class="share-cell">
        <ShareBar share={standing.shareOfBest} hue={isOwn ? hueOf(contender.name) : undefined} />
      </td>
      <td>{cost.codec}</td>
    </>
  );
}
