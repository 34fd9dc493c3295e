// What stands in the way of a verdict on two runs' figures.
import type { Dataset, Run } from '../results/run.ts';

export interface Side {
  run: Pick<Run, 'date' | 'entries' | 'harness' | 'machine' | 'codecs'>;
  dataset: Dataset;
}

export type Obstacle =
  | 'other-harness'
  | 'other-cpu'
  | 'unrecorded-cpu'
  | 'other-generator'
  | 'other-revision'
  | 'unrecorded-revision'
  | 'other-count'
  | 'unrecorded-count';

/** Each is undefined where figures of that kind can be judged. */
export interface Obstacles {
  times?: Obstacle;
  /** Also for allocations and peak heap, which are just as exact. */
  sizes?: Obstacle;
}

function ofMachines(a: Side['run'], b: Side['run']): Obstacle | undefined {
  if (a.harness.name !== b.harness.name) return 'other-harness';
  if (a.machine.cpu === undefined || b.machine.cpu === undefined) return 'unrecorded-cpu';
  return a.machine.cpu === b.machine.cpu ? undefined : 'other-cpu';
}

function ofData(a: Dataset, b: Dataset): Obstacle | undefined {
  if (a.generator !== b.generator) return 'other-generator';
  if ((a.messages === undefined) !== (b.messages === undefined)) return 'unrecorded-count';
  if (a.revision === null || b.revision === null) return 'unrecorded-revision';
  if (a.revision !== b.revision) return 'other-revision';
  return a.messages === b.messages ? undefined : 'other-count';
}

export function obstaclesBetween(base: Side, next: Side): Obstacles {
  const sizes = ofData(base.dataset, next.dataset);
  // Other data is other work. Mere doubt about it bars only a verdict that is exact to the byte.
  const isOnlyDoubt = sizes === 'unrecorded-revision' || sizes === 'other-count';
  return { times: ofMachines(base.run, next.run) ?? (isOnlyDoubt ? undefined : sizes), sizes };
}
