// The sentences around the picks. Each is empty when it has nothing to say.
import { caveatsText } from './caveats.ts';
import { filtersOf, showsOnlyPins, type Filters } from './filters.ts';
import { tiesWith } from './noise.ts';
import { redFlagsOf, type Picked } from './picks.ts';
import type { Ranking } from './ranking.ts';
import { rank, type Standing } from './rates.ts';
import { againstText, choiceName, figureText, noFiguresFor } from './wording.ts';
import { formatList, formatPlain } from '../text/format.ts';

/** Of a pick: its figure, and how that stands to the reference. */
export function standingText(standing: Standing, ranking: Ranking): string {
  const { reference } = ranking;
  if (!reference) return '';
  if (reference.contender.key !== standing.contender.key)
    return againstText(standing, reference, ranking);
  return ranking.baseline ? 'what you use' : '';
}

/** "550 k logs/s; 3.10× serde_json’s rate. Rust at both ends." */
export function pickSentences({ standing, caveats }: Picked, ranking: Ranking): string {
  const figures = [figureText(standing, ranking), standingText(standing, ranking)].filter(Boolean);
  return `${figures.join('; ')}. ${caveatsText(caveats, standing, ranking.facts)}`.trim();
}

export const flagsText = (row: Standing, { standings, workload }: Ranking): string =>
  formatList(redFlagsOf(row, standings, workload.trusted).map(({ text }) => text));

export function aboutPassedOver(ranking: Ranking): string {
  const [[leader], [pick]] = [ranking.standings, ranking.picks];
  if (!leader || leader === pick?.standing) return '';
  const flags = flagsText(leader, ranking);
  if (!flags)
    return `${choiceName(leader)} ranks first, but the pick is within noise of it and has fewer caveats.`;
  return `${choiceName(leader)} ranks first, with ${figureText(leader, ranking)}, and is passed over: ${flags}.`;
}

export function aboutRequirements(ranking: Ranking, asked: Filters): string {
  const { standings, unfiltered, budget, goal } = ranking;
  const names = formatList(filtersOf(asked).map(({ label }) => `“${label}”`));
  const [leader] = standings;
  const [best] = names ? rank(unfiltered, budget, goal) : [];
  if (!leader || !best) return '';
  if (tiesWith(best.figure, leader.figure))
    return `Requiring ${names} costs nothing that can be measured.`;
  const among = showsOnlyPins(asked) ? ' among the pinned crates' : '';
  return `Without ${names}, ${choiceName(best)} would lead${among}, with ${figureText(best, ranking)}: ${againstText(best, leader, ranking)}.`;
}

export function aboutTarget({ standings, target, facts, goal }: Ranking): string {
  if (target === null || standings.length === 0 || goal.objective !== 'rate') return '';
  const fitting = standings.filter(({ perSecond }) => perSecond.value >= target).length;
  const rate = `${formatPlain(target)} ${facts.plural}/s`;
  if (fitting === 0) return `No entry reaches ${rate}; the ranking shows what each would need.`;
  return `${fitting} of ${standings.length} ${fitting === 1 ? 'reaches' : 'reach'} ${rate}.`;
}

export function aboutBaseline(ranking: Ranking, key: string | null): string {
  const { standings, baseline, everyone } = ranking;
  if (key === null || standings.length === 0) return '';
  if (baseline)
    return `With ${choiceName(baseline)}, which you use, it is ${figureText(baseline, ranking)}.`;
  const reason =
    everyone.leftOut.find((row) => row.key === key)?.reason ?? 'It is not in these figures.';
  return `There is no figure for ${key} to compare with. ${reason}`;
}

export function aboutCounts({ dataset, isMeasured, facts }: Ranking): string {
  if (dataset.messages === undefined)
    return 'The run gives no message count, so a whole batch counts as one message.';
  return !isMeasured && dataset.messages === 1
    ? `This data set is a single ${facts.noun}, which fills no larger batch.`
    : '';
}

export function whyNoPick({ isMeasured, dataset, standings }: Ranking): string {
  if (!isMeasured) return noFiguresFor(dataset.batch);
  return standings.length > 0
    ? 'Every crate that fits has a red flag'
    : 'No crate fits these settings';
}
