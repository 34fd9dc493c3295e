// What it takes to reach a given rate.
import type { Contender } from './contenders.ts';
import type { Cost } from './costs.ts';
import { bestRate, rateOf } from './rates.ts';
import type { Budget } from './workload.ts';

export interface Need {
  cost: Cost;
  bitsPerSecond: number;
  cores: number;
  fits: boolean;
  /** The target lies within the rate's noise, so another run could give the other verdict. */
  isClose: boolean;
}

/** Uses the compression that fits with the least CPU or, if none fits, the one that comes nearest. */
export function needFor(contender: Contender, target: number, budget: Budget): Need {
  const [lightest] = contender.costs
    .map((cost) => rateOf(cost, budget))
    .filter(({ perSecond }) => perSecond.value >= target)
    .sort((a, b) => a.cost.cpuNs.value - b.cost.cpuNs.value);
  const { cost, perSecond } = lightest ?? bestRate(contender, budget);
  return {
    cost,
    bitsPerSecond: target * cost.linkBytes * 8,
    cores: (target * cost.cpuNs.value) / 1e9,
    fits: lightest !== undefined,
    isClose: perSecond.low < target && target <= perSecond.high,
  };
}
