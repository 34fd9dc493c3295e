// The Pareto frontier of size against CPU time: the rows that no other row beats on both.
import type { Cost } from './costs.ts';

type Priced = Pick<Cost, 'bytes' | 'cpuNs'>;

/** `near` is beaten only by times within noise of its own, so another run could put it on. */
export type FrontierPlace = 'on' | 'near' | 'off';

/** No worse in either, and better in one. Equal rows do not beat each other. */
function beats(a: Priced, b: Priced): boolean {
  const [aNs, bNs] = [a.cpuNs.value, b.cpuNs.value];
  return a.bytes <= b.bytes && aNs <= bNs && (a.bytes < b.bytes || aNs < bNs);
}

export function frontierPlace(cost: Priced, all: readonly Priced[]): FrontierPlace {
  const better = all.filter((other) => beats(other, cost));
  if (better.length === 0) return 'on';
  return better.some(({ cpuNs }) => cpuNs.high < cost.cpuNs.low) ? 'off' : 'near';
}

export interface Corner {
  ns: number;
  bytes: number;
}

/**
 * The edge of what the frontier beats, from the fastest row to the smallest and out to `limit`.
 * It is a staircase, because a slope would promise crates between the measured ones.
 */
export function frontierSteps(all: readonly Priced[], limit: Corner): Corner[] {
  const frontier = all
    .filter((cost) => frontierPlace(cost, all) === 'on')
    .map(({ bytes, cpuNs }) => ({ ns: cpuNs.value, bytes }))
    .sort((a, b) => a.ns - b.ns);
  const smallest = frontier.at(-1);
  if (!smallest) return [];
  const steps = frontier.flatMap((corner, index) => [
    { ns: corner.ns, bytes: (frontier[index - 1] ?? limit).bytes },
    corner,
  ]);
  return [...steps, { ns: limit.ns, bytes: smallest.bytes }];
}
