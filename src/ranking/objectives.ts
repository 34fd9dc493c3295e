// What a ranking can be by, and the two figures that it can be by besides the rate.
import { SECONDS_PER_MONTH } from '../text/units.ts';
import type { Cost } from './costs.ts';
import type { Interval } from './noise.ts';
import type { Budget } from './workload.ts';

export const OBJECTIVES = ['rate', 'cost', 'delay'] as const;
export type Objective = (typeof OBJECTIVES)[number];

/** Messages a second that a monthly cost is for, until the visitor gives their own. */
export const EXAMPLE_TARGET = 10_000;

const SECONDS_PER_HOUR = 3600;

/** An objective, with all that its figure depends on besides a row's costs and the budget. */
export interface Goal {
  objective: Objective;
  perSecond: number;
  gbPrice: number;
  coreHourPrice: number;
  /** How often each message's traffic is paid for. */
  copies: number;
  /** The network's own, each way. */
  latencyNs: number;
  batchLength: number;
  /** How often a message crosses the link: twice in a round trip. */
  crossings: number;
}

/** A figure that is `slope` times a price or a slowness of the link, plus a part for the CPU. */
export interface Linear {
  slope: number;
  cpu: Interval;
}

const scaled = ({ value, low, high }: Interval, factor: number, added = 0): Interval => ({
  value: value * factor + added,
  low: low * factor + added,
  high: high * factor + added,
});

/** Gigabytes a month, and what the cores cost in it. */
export function costTermsOf({ bytes, cpuNs }: Cost, goal: Goal): Linear {
  const messages = goal.perSecond * SECONDS_PER_MONTH;
  return {
    slope: (messages * bytes * goal.crossings * goal.copies) / 1e9,
    cpu: scaled(cpuNs, ((messages / 1e9) * goal.coreHourPrice) / SECONDS_PER_HOUR),
  };
}

/** The bytes that one batch puts on the link, and the nanoseconds that no bandwidth shortens. */
export function delayTermsOf({ bytes, allStepsNs }: Cost, goal: Goal): Linear {
  const messages = goal.batchLength * goal.crossings;
  return {
    slope: messages * bytes,
    cpu: scaled(allStepsNs, messages, goal.latencyNs * goal.crossings),
  };
}

function at({ slope, cpu }: Linear, weight: number): Interval {
  const link = slope * weight;
  return { value: link + cpu.value, low: link + cpu.low, high: link + cpu.high };
}

export const monthlyCostOf = (cost: Cost, goal: Goal): Interval =>
  at(costTermsOf(cost, goal), goal.gbPrice);

/** `cost` must time both ends. */
export const delayNsOf = (cost: Cost, goal: Goal, { bytesPerSecond }: Budget): Interval =>
  at(delayTermsOf(cost, goal), 1e9 / bytesPerSecond);
