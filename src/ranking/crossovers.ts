// Where the winner changes as bandwidth grows, solved exactly.
//
// A choice's rate rises with bandwidth until it meets its CPU limit, and is flat from there. So
// the smallest choice leads first, and only a larger one that needs less CPU can overtake it:
// at the bandwidth where the larger one's rising rate reaches the leader's CPU limit.
import type { Range } from '../text/units.ts';
import type { Contender } from './contenders.ts';
import { cpuLimitOf, preferredChoice, type Choice } from './rates.ts';

/** The bandwidths, in bits per second, over which one choice is the best. */
export interface WinningRange extends Choice {
  from: number;
  to: number;
}

/** The choices that no other beats on both bytes and CPU, smallest first. */
function undominated(contenders: readonly Contender[]): Choice[] {
  const bySize = contenders
    .flatMap((contender) => contender.costs.map((cost) => ({ contender, cost })))
    .sort((a, b) => a.cost.linkBytes - b.cost.linkBytes || preferredChoice(a, b));
  const kept: Choice[] = [];
  for (const choice of bySize) {
    const last = kept.at(-1);
    if (!last || preferredChoice(choice, last) < 0) kept.push(choice);
  }
  return kept;
}

/** The winners from no bandwidth to unlimited. For one contender, its best compressions. */
export function winningRanges(contenders: readonly Contender[], cores: number): WinningRange[] {
  const choices = undominated(contenders);
  let from = 0;
  return choices.map((choice, index) => {
    const next = choices[index + 1];
    const ceiling = cpuLimitOf(choice.cost.cpuNs.value, cores);
    const range = { ...choice, from, to: next ? ceiling * next.cost.linkBytes * 8 : Infinity };
    from = range.to;
    return range;
  });
}

export function rangesWithin(all: readonly WinningRange[], { min, max }: Range): WinningRange[] {
  return all
    .map((range) => ({ ...range, from: Math.max(range.from, min), to: Math.min(range.to, max) }))
    .filter(({ from, to }) => from < to);
}
