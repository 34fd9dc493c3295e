// Messages per second on a budget, the order by an objective, and what a given rate would take.
import { NO_CODEC } from '../run/codecs.ts';
import { sortBy } from '../text/sorting.ts';
import type { Contender } from './contenders.ts';
import type { Cost } from './costs.ts';
import { tiedCountOf, type Interval } from './noise.ts';
import { delayNsOf, monthlyCostOf, type Goal } from './objectives.ts';
import type { Budget } from './workload.ts';

/** Messages per second with one compression. */
export interface Rate {
  cost: Cost;
  linkLimit: number;
  cpuLimit: number;
  perSecond: Interval;
  bottleneck: 'bandwidth' | 'cpu';
  /** The figure rests on a codec speed that the run did not measure. */
  estimate: boolean;
}

export interface Scored extends Rate {
  /** By the objective: messages a second, a month's cost, or nanoseconds of delay. */
  figure: Interval;
}

export interface Standing extends Scored {
  contender: Contender;
  rank: number;
  shareOfBest: number;
  /** Within noise of the leader, like every row above it. The leader is tied when the next is. */
  tied: boolean;
}

export const cpuLimitOf = (cpuNs: number, cores: number): number => (cores * 1e9) / cpuNs;

export function rateOf(cost: Cost, { bytesPerSecond, cores }: Budget): Rate {
  const linkLimit = bytesPerSecond / cost.linkBytes;
  const cpuLimit = cpuLimitOf(cost.cpuNs.value, cores);
  const bottleneck = linkLimit <= cpuLimit ? 'bandwidth' : 'cpu';
  return {
    cost,
    linkLimit,
    cpuLimit,
    perSecond: {
      value: Math.min(linkLimit, cpuLimit),
      low: Math.min(linkLimit, cpuLimitOf(cost.cpuNs.high, cores)),
      high: Math.min(linkLimit, cpuLimitOf(cost.cpuNs.low, cores)),
    },
    bottleneck,
    estimate: cost.cpuEstimated && bottleneck === 'cpu',
  };
}

/** Between compressions that give one row the same rate: none, then the lighter on CPU. */
function preferredCost(a: Cost, b: Cost): number {
  const compresses = (cost: Cost): number => Number(cost.codec !== NO_CODEC);
  return compresses(a) - compresses(b) || a.cpuNs.value - b.cpuNs.value;
}

/** Without a goal, the objective is the rate. */
export function scoreOf(cost: Cost, budget: Budget, goal?: Goal): Scored {
  const rate = rateOf(cost, budget) as Scored;
  rate.figure = rate.perSecond;
  if (!goal || goal.objective === 'rate') return rate;
  rate.figure =
    goal.objective === 'cost' ? monthlyCostOf(cost, goal) : delayNsOf(cost, goal, budget);
  rate.estimate = cost.allStepsEstimated;
  return rate;
}

/** How many times better the first figure is than the second. */
export function timesBetter({ figure: a }: Scored, { figure: b }: Scored, goal?: Goal): number {
  if (a.value === b.value) return 1;
  return !goal || goal.objective === 'rate' ? a.value / b.value : b.value / a.value;
}

export function bestRate({ costs }: Contender, budget: Budget, goal?: Goal): Scored {
  return costs
    .map((cost) => scoreOf(cost, budget, goal))
    .reduce((best, rate) => {
      const gain = timesBetter(rate, best, goal) - 1;
      return (gain || preferredCost(best.cost, rate.cost)) > 0 ? rate : best;
    });
}

/** A row with one of its compressions. */
export interface Choice {
  contender: Contender;
  cost: Cost;
}

/** Between equal rates: less CPU time, then the name. */
export function preferredChoice(a: Choice, b: Choice): number {
  const [nameA, nameB] = [a.contender.name, b.contender.name];
  return a.cost.cpuNs.value - b.cost.cpuNs.value || Number(nameA > nameB) - Number(nameA < nameB);
}

/** Every contender with its best compression, the best first. */
export function rank(contenders: readonly Contender[], budget: Budget, goal?: Goal): Standing[] {
  // Filled in place, since a drag ranks on every step.
  const standings = contenders
    .map((contender) => Object.assign(bestRate(contender, budget, goal), { contender }) as Standing)
    .sort((a, b) => timesBetter(b, a, goal) - 1 || preferredChoice(a, b));
  const tiedCount = tiedCountOf(standings.map(({ figure }) => figure));
  standings.forEach((standing, index) => {
    standing.rank = index + 1;
    standing.shareOfBest = timesBetter(standing, standings[0] ?? standing, goal);
    standing.tied = tiedCount > 1 && index < tiedCount;
  });
  return standings;
}

export interface Need {
  cost: Cost;
  bitsPerSecond: number;
  cores: number;
  fits: boolean;
  /** The target lies within the rate's noise, so another run could give the other verdict. */
  isClose: boolean;
}

/** Uses the compression that fits with the least CPU, or else the one that comes nearest. */
export function needFor(contender: Contender, target: number, budget: Budget): Need {
  const rates = contender.costs.map((cost) => rateOf(cost, budget));
  const byCpu = sortBy(rates, ({ cost }) => cost.cpuNs.value);
  const lightest = byCpu.find(({ perSecond }) => perSecond.value >= target);
  const { cost, perSecond } = lightest ?? bestRate(contender, budget);
  return {
    cost,
    bitsPerSecond: target * cost.linkBytes * 8,
    cores: (target * cost.cpuNs.value) / 1e9,
    fits: lightest !== undefined,
    isClose: perSecond.low < target && target <= perSecond.high,
  };
}
