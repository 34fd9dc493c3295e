// The setting that the chart varies, the bandwidth or the price of a GB, and the figures along it.
import type { Contender } from '../../ranking/contenders.ts';
import {
  lowestRanges,
  rangesWithin,
  rateCurve,
  winningRanges,
  type WinningRange,
} from '../../ranking/crossovers.ts';
import { costTermsOf, delayTermsOf, type Goal, type Objective } from '../../ranking/objectives.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { bestRate, scoreOf, timesBetter } from '../../ranking/rates.ts';
import type { Budget } from '../../ranking/workload.ts';
import { PRICE_RANGE } from '../../state/settings.ts';
import { formatBitRate, formatPlain } from '../../text/format.ts';
import { BITS_PER_SECOND_RANGE, clamp, isWithin, type Range } from '../../text/units.ts';
import { atLogPosition } from '../../ui/chart/log-axis.ts';

const USUAL_BANDWIDTHS: Range = { min: 1e7, max: 1e11 };
const USUAL_PRICES: Range = { min: 1e-4, max: 1 };
const CHARTED_PRICES: Range = { min: 1e-6, max: PRICE_RANGE.max };
/** Room beyond the first and last change of winner, so that each winner can be seen. */
const MARGIN_FACTOR = 2;
/** A rate is straight between its corners, so its share bends only gently. */
const SAMPLES: Record<Objective, number> = { rate: 40, cost: 80, delay: 80 };

/** Whole decades, so that the axis seldom moves, around the setting and every change of winner. */
export function spanOf(
  ranges: readonly WinningRange[],
  setting: number,
  usual = USUAL_BANDWIDTHS,
  limits = BITS_PER_SECOND_RANGE,
): Range {
  const changes = ranges.map(({ to }) => to).filter((to) => isWithin(to, limits));
  const lowest = Math.min(usual.min, setting, ...changes.map((c) => c / MARGIN_FACTOR));
  const highest = Math.max(usual.max, setting, ...changes.map((c) => c * MARGIN_FACTOR));
  return {
    min: clamp(10 ** Math.floor(Math.log10(lowest)), limits),
    max: clamp(10 ** Math.ceil(Math.log10(highest)), limits),
  };
}

/** Over all values of the setting, lowest first. */
export function winnersOf({ contenders, budget, goal }: Ranking): WinningRange[] {
  if (goal.objective === 'rate') return winningRanges(contenders, budget.cores);
  if (goal.objective === 'cost') return lowestRanges(contenders, (cost) => costTermsOf(cost, goal));
  // A delay is straight in the nanoseconds that a byte takes.
  return lowestRanges(contenders, (cost) => delayTermsOf(cost, goal))
    .map((range) => ({ ...range, from: 8e9 / range.to, to: 8e9 / range.from }))
    .reverse();
}

export interface Sweep {
  objective: Objective;
  setting: number;
  span: Range;
  ranges: WinningRange[];
  label: (at: number) => string;
  /** The budget and the goal with the setting at another value. */
  termsAt: (at: number) => [Budget, Goal];
}

export function sweepOf({ budget, goal }: Ranking, winners: readonly WinningRange[]): Sweep {
  const { objective } = goal;
  const isPrice = objective === 'cost';
  const setting = isPrice ? goal.gbPrice : budget.bytesPerSecond * 8;
  const span = isPrice
    ? spanOf([], setting, USUAL_PRICES, CHARTED_PRICES)
    : spanOf(winners, setting);
  return {
    objective,
    setting: clamp(setting, span),
    span,
    ranges: rangesWithin(winners, span),
    label: isPrice ? (at) => `$${formatPlain(at, 3)}/GB` : formatBitRate,
    termsAt: (at) =>
      isPrice ? [budget, { ...goal, gbPrice: at }] : [{ ...budget, bytesPerSecond: at / 8 }, goal],
  };
}

export interface LinePoint {
  at: number;
  value: number;
}

/** A row's figure with its best compression, or its share of the winner's. */
export function valueAt(
  contender: Contender,
  at: number,
  sweep: Sweep,
  isAbsolute: boolean,
): number {
  const [budget, goal] = sweep.termsAt(at);
  const own = bestRate(contender, budget, goal);
  const winner = sweep.ranges.find(({ to }) => at <= to) ?? sweep.ranges.at(-1);
  if (isAbsolute || !winner) return own.figure.value;
  return timesBetter(own, scoreOf(winner.cost, budget, goal), goal);
}

/** Even steps, and the corners that they would cut. */
export function lineOf(contender: Contender, sweep: Sweep, isAbsolute: boolean): LinePoint[] {
  const { span, ranges, objective } = sweep;
  const samples = SAMPLES[objective];
  const [{ cores }] = sweep.termsAt(span.min);
  const curves =
    objective === 'rate' ? [contender, ...new Set(ranges.map((it) => it.contender))] : [];
  return [
    ...Array.from({ length: samples + 1 }, (_, step) => atLogPosition(step / samples, span)),
    ...ranges.map(({ to }) => to),
    ...curves.flatMap((each) =>
      rateCurve(each, cores, span).map(({ bitsPerSecond }) => bitsPerSecond),
    ),
  ]
    .sort((a, b) => a - b)
    .map((at) => ({ at, value: valueAt(contender, at, sweep, isAbsolute) }));
}
