// A verdict in words. Every figure in them comes from its record.
import { ESTIMATES_NOTE, hasEstimatedTimes } from '../run/catalogue.ts';
import { NO_CODEC } from '../run/codecs.ts';
import { spokenName } from '../run/rows.ts';
import { inUnit } from '../text/units.ts';
import {
  capitalise,
  formatBandwidth,
  formatBitRate,
  formatList,
  formatNumber,
  formatPlain,
  scaleFor,
} from '../text/format.ts';
import { filtersOf, meetsRequirements } from './filters.ts';
import { LEAST_USERS, OVER_PACKET, redFlagsOf, usersOf } from './options.ts';
import type { Ranking } from './ranking.ts';
import { timesBetter, type Scored } from './rates.ts';
import { isChosen, type Advised, type Step, type Verdict } from './verdict.ts';
import { amountText, choiceName, figureText, formatMoney, noFiguresFor } from './wording.ts';
import { countsPackets } from './workload.ts';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function whyNone({ isMeasured, dataset, standings }: Ranking): string {
  if (!isMeasured) return noFiguresFor(dataset.batch);
  return standings.length > 0
    ? 'Every crate that fits has a red flag'
    : 'No crate fits these settings';
}

function adviceOf({ change, contender, cost }: Advised, { now }: Verdict): string {
  const { family, label } = cost.compression;
  const was = now?.cost.compression;
  const compressed =
    cost.codec !== NO_CODEC
      ? `, with ${family}`
      : contender.costs.length > 1
        ? ', uncompressed'
        : '';
  if (change === 'keep') return `Keep ${spokenName(contender)}${compressed}`;
  if (change !== 'compress')
    return `${change === 'choose' ? 'Use' : 'Move to'} ${spokenName(contender)}${compressed}`;
  const step =
    cost.codec === NO_CODEC
      ? 'stop compressing'
      : !was || was.id === NO_CODEC
        ? `turn on ${family}`
        : `switch to ${was.family === family ? label : family}`;
  return `Keep ${spokenName(contender)}, and ${step}`;
}

export function headlineOf(verdict: Verdict, ranking: Ranking): string {
  const { chosen, reachesTarget } = verdict;
  if (!chosen) return `${whyNone(ranking)}.`;
  const { standings, target } = ranking;
  const isReachable = standings.some(({ figure }) => figure.value >= (target ?? 0));
  const missed = `Nothing ${isReachable ? 'without a red flag ' : ''}reaches ${formatPlain(target ?? 0)} a second. `;
  return `${reachesTarget === false ? missed : ''}${adviceOf(chosen, verdict)}.`;
}

/** What `to` does to the figure of `from`: "add another 38%", "save $70 a month". */
function gainText(to: Scored, from: Advised, { goal }: Ranking): string {
  const another = from.change === 'keep' ? '' : 'another ';
  if (goal.objective === 'rate') return `add ${another}${percent(timesBetter(to, from, goal) - 1)}`;
  const saved = amountText(from.figure.value - to.figure.value, goal.objective);
  return `save ${another}${saved}${goal.objective === 'cost' ? ' a month' : ''}`;
}

function whyLeave({ inUse, workload, requirements, everyone }: Ranking): string {
  if (!inUse) return '';
  const { row } = inUse;
  const flags = redFlagsOf(row, workload.trusted).map(({ text }) => text);
  if (flags.length > 0) return `${spokenName(row)} has a red flag: ${formatList(flags)}.`;
  const unmet = filtersOf(requirements).filter(({ only }) => !meetsRequirements(row, only));
  if (unmet.length > 0)
    return `${spokenName(row)} is not known to meet ${formatList(unmet.map(({ label }) => `“${label}”`))}.`;
  const leftOut = everyone.leftOut.find(({ key }) => key === row.key);
  if (leftOut) return `${spokenName(row)} has no figure here. ${leftOut.reason}`;
  return `${spokenName(row)} ${inUse.cost?.exceedsPacket ? 'does not fit in one packet' : 'is not pinned'}.`;
}

/** What the choice gives, against what is in use or else against JSON. */
function gainOf(chosen: Advised, verdict: Verdict, ranking: Ranking): string {
  const { goal, target } = ranking;
  const base = verdict.now ?? verdict.steps.find(({ kinds }) => kinds.includes('scale'));
  const figure = figureText(chosen, ranking);
  const reach = verdict.reachesTarget ? `, which meets your ${formatPlain(target ?? 0)}` : '';
  const verb = { rate: 'moves', cost: 'costs', delay: 'takes' }[goal.objective];
  const level = chosen.cost.compression;
  const that = level.label === level.family ? 'That' : `At level ${level.level}, that`;
  // After a word on why to leave another crate, "that" would mean the wrong one.
  const subject = verdict.isFree && ranking.inUse ? choiceName(chosen) : that;
  if (!base || isChosen(base, verdict)) return `${subject} ${verb} ${figure}${reach}.`;
  const whose = verdict.now ? 'today’s' : `${spokenName(base.contender)}’s`;
  const times = formatNumber(timesBetter(chosen, base, goal));
  const against =
    goal.objective === 'rate'
      ? `${times === '1.00' ? 'the same as' : `${times}×`} ${whose} rate`
      : `against ${whose} ${amountText(base.figure.value, goal.objective)}`;
  return `${subject} ${verb} ${figure}, ${against}${reach}.`;
}

/** The largest gain that a greater change offers, and why that is not enough. */
function whyNoMore(chosen: Advised, verdict: Verdict, ranking: Ranking): string {
  const { steps, isFree, reachesTarget } = verdict;
  if (isFree || (chosen.change === 'keep' && reachesTarget)) return '';
  const gain = (step: Step): number => timesBetter(step, chosen, ranking.goal);
  const greater = steps.slice(steps.findIndex((step) => isChosen(step, verdict)) + 1);
  const [next] = greater.sort((a, b) => gain(b) - gain(a));
  if (!next || gain(next) < 1.005) return '';
  const needed = next.margin / chosen.margin;
  // It lost to the more used crate, and not to its margin.
  if (needed <= 1) return '';
  const what = { compress: 'that', crate: 'another crate', format: 'a new format' };
  const isLittleUsed = next.change !== 'compress' && usersOf(next.contender) < LEAST_USERS;
  const work = `makes ${isLittleUsed ? 'a little-used crate' : what[next.change as keyof typeof what]} worth the work`;
  // A rate must grow by the margin. A cost or a delay must fall by it.
  const isRate = ranking.goal.objective === 'rate';
  const bar = isRate
    ? percent(needed - 1)
    : amountText(chosen.figure.value * (1 - 1 / needed), ranking.goal.objective);
  const verdictOnIt =
    gain(next) < needed / 1.01 ? `short of the ${bar} that` : `too near the ${bar} that`;
  const registry =
    next.contender.entry.traits?.format === 'avro' ? ' It needs a schema registry too.' : '';
  return `${choiceName(next)} would ${gainText(next, chosen, ranking)}, ${verdictOnIt} ${work}.${registry}`;
}

/** Why the first row of the ranking is no step, where it is well ahead of them all. */
function whyNotFirst({ steps }: Verdict, { standings: [first], goal, workload }: Ranking): string {
  if (!first || steps.some((step) => timesBetter(first, step, goal) < 1.005)) return '';
  if (steps.some(({ contender }) => contender.key === first.contender.key)) return '';
  const flags = redFlagsOf(first.contender, workload.trusted).map(({ text }) => text);
  const name = spokenName(first.contender);
  if (flags.length > 0) return `${name} ranks first, but has a red flag: ${formatList(flags)}.`;
  if (first.cost.exceedsPacket) return '';
  if (usersOf(first.contender) < LEAST_USERS)
    return `${name} ranks first, but few known programs use it.`;
  if (first.contender.entry.traits?.format === 'avro')
    return `${name} ranks first, but needs a schema registry.`;
  const lead = Math.min(...steps.map((step) => timesBetter(first, step, goal)));
  return `${name} ranks first, ${percent(lead - 1)} ahead of the best step.`;
}

/** Why the crate in use can stay, but not as it is. */
function whyNotAsItIs(chosen: Advised, { now }: Verdict, { workload }: Ranking): string {
  if (now?.cost.exceedsPacket && !chosen.cost.exceedsPacket)
    return 'As it is, it does not fit in one packet.';
  return now && !workload.codecs.includes(now.cost.codec)
    ? 'Your settings rule out the way that it is sent now.'
    : '';
}

export function reasonOf(verdict: Verdict, ranking: Ranking): string {
  const { chosen, isFree } = verdict;
  if (!chosen) return '';
  return [
    isFree ? whyLeave(ranking) : whyNotAsItIs(chosen, verdict, ranking),
    gainOf(chosen, verdict, ranking),
    whyNoMore(chosen, verdict, ranking),
    whyNotFirst(verdict, ranking),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A bandwidth is in bytes if the visitor gave theirs so. */
export function settingText(setting: number, { goal, bandwidthUnit: unit }: Ranking): string {
  if (goal.objective === 'cost') return `${formatMoney(setting, (it) => formatPlain(it, 3))} a GB`;
  const isInBytes = unit === 'mbyte' || unit === 'tbmo';
  return isInBytes ? formatBandwidth(inUnit(setting, unit), 3) : formatBitRate(setting);
}

/** How sure it is, where it holds, and what a requirement costs. */
export function limitsOf({ holds, closeTo, costly, chosen }: Verdict, ranking: Ranking): string[] {
  const { dataset, facts, isMeasured } = ranking;
  if (!isMeasured && dataset.messages === 1)
    return [`This data set is a single ${facts.noun}, which fills no larger batch.`];
  if (!holds) return [];
  const isEstimated = hasEstimatedTimes(ranking.run.harness);
  const [from, to] = [holds.min, holds.max].map(
    (end) => end > 0 && end < Infinity && settingText(end, ranking),
  );
  const anywhere = ranking.goal.objective === 'cost' ? 'at any price of a GB' : 'at any bandwidth';
  const hasLevel = chosen?.cost.compression.label !== chosen?.cost.compression.family;
  const range =
    from && to ? `from ${from} to ${to}` : from ? `from ${from} up` : to ? `up to ${to}` : anywhere;
  return [
    isEstimated && ESTIMATES_NOTE,
    closeTo &&
      `A close call: ${isEstimated ? 'with measured times' : 'on another machine'} it could be ${spokenName(closeTo.contender)}.`,
    `${hasLevel ? 'At one level or another, this' : 'This'} holds ${range}.`,
    dataset.messages === undefined &&
      'The run gives no message count, so a whole batch counts as one message.',
    costly &&
      `Requiring “${costly.filter.label}” costs much: ${choiceName(costly.without)} would give ${figureText(costly.without, ranking)}.`,
  ].filter((text) => typeof text === 'string');
}

const KIND_LABELS: Record<Step['kinds'][number], string> = {
  keep: 'now',
  compress: 'compress',
  crate: 'same bytes',
  format: 'new format',
  overall: 'overall',
  serde: 'with serde',
  portable: 'other languages',
  scale: 'JSON',
};

export function stepLabel(step: Step, { steps }: Verdict, { goal }: Ranking): string {
  const earlier = steps.slice(0, steps.indexOf(step));
  const [kind] = step.kinds;
  if (kind === 'compress' && step.cost.codec === NO_CODEC) return 'Uncompressed';
  if (kind === 'crate' && earlier.every((it) => timesBetter(step, it, goal) > 1))
    return 'Faster crate';
  return capitalise(step.kinds.map((each) => KIND_LABELS[each]).join(', '));
}

/** What a requirement makes worth knowing of each step: its packet, or its code's size. */
export function stepNote({ contender, cost }: Step, { workload, requirements }: Ranking): string {
  const codeBytes = contender.entry.traits?.codeBytes;
  if (countsPackets(workload)) return cost.exceedsPacket ? OVER_PACKET : 'fits a packet';
  const isSmall = requirements.mustHave?.some((id) => id === 'wasm' || id === 'no_alloc');
  return isSmall && codeBytes ? `adds ${formatNumber(codeBytes / 1000)} kB of code` : '';
}

/** All the steps' figures and marks share one unit. */
export function stepAmount(value: number, { steps }: Verdict, { goal }: Ranking): string {
  if (goal.objective !== 'delay')
    return (goal.objective === 'cost' ? formatMoney : formatNumber)(value);
  const { factor, label } = scaleFor(
    'ns',
    steps.map(({ figure }) => figure.value),
  );
  return `${formatNumber(value / factor)} ${label}`;
}

/** A step against what is in use, or against JSON: "1.93×", "−$1,560". */
export function stepGain(step: Step, verdict: Verdict, ranking: Ranking): string {
  const { goal } = ranking;
  const base = verdict.steps.find(({ kinds }) => kinds.includes('keep') || kinds.includes('scale'));
  if (!base || base === step) return '';
  if (goal.objective === 'rate') return `${formatNumber(timesBetter(step, base, goal))}×`;
  const change = step.figure.value - base.figure.value;
  return `${change < 0 ? '−' : '+'}${stepAmount(Math.abs(change), verdict, ranking)}`;
}
