// What two runs have in common: the entries that they share, and what bars a verdict on them.
import { isApart } from '../run/batches.ts';
import { hasEstimatedTimes } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import type { Dataset, Entry, Figure, Run } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import { lineageOf } from '../run/versions.ts';
import { machineObstacle, type MachineObstacle } from './machines.ts';

type Entries = Pick<Run, 'date' | 'entries'>;

export interface EntryPair {
  before: Entry;
  after: Entry;
}

export interface EntryChanges {
  shared: EntryPair[];
  /** An unrecorded version is no change. */
  newVersions: EntryPair[];
  added: Entry[];
  removed: Entry[];
}

function byLineage(run: Entries, other: Entries): Map<string, Entry> {
  const hasOldBincode = (of: Entries): boolean =>
    of.entries.some((entry) => lineageOf(entry, of) === 'bincode1');
  // Every run of bincode 2 has measured bincode 1 beside it, so a lone one of no version or date is the old.
  const isOldBincode = ({ name, version }: Entry): boolean =>
    name === 'bincode' &&
    !version &&
    run.date === null &&
    !hasOldBincode(run) &&
    hasOldBincode(other);
  const groups = [
    ...groupBy(run.entries, (entry) => (isOldBincode(entry) ? 'bincode1' : lineageOf(entry, run))),
  ];
  // Two entries of one lineage in one run can be told apart only by their names.
  return new Map(
    groups.flatMap(([lineage, entries]) =>
      entries.map((entry) => [entries.length > 1 ? entry.name : lineage, entry] as const),
    ),
  );
}

export const hasNewVersion = ({ before, after }: EntryPair): boolean =>
  before.version !== undefined && after.version !== undefined && before.version !== after.version;

export function entryChanges(base: Entries, run: Entries): EntryChanges {
  const [earlier, later] = [byLineage(base, run), byLineage(run, base)];
  const shared = [...later].flatMap(([lineage, after]) => {
    const before = earlier.get(lineage);
    return before ? [{ before, after }] : [];
  });
  const onlyIn = (one: Map<string, Entry>, other: Map<string, Entry>): Entry[] =>
    [...one].filter(([lineage]) => !other.has(lineage)).map(([, entry]) => entry);
  return {
    shared,
    newVersions: shared.filter(hasNewVersion),
    added: onlyIn(later, earlier),
    removed: onlyIn(earlier, later),
  };
}

export interface Side {
  run: Pick<Run, 'date' | 'entries' | 'harness' | 'machine' | 'codecs'>;
  dataset: Slice;
}

export type Obstacle =
  | 'estimated'
  | 'other-harness'
  | 'other-statistic'
  | MachineObstacle
  | 'other-framing'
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

function ofMachines(a: Side['run'], b: Side['run'], isSameMachine: boolean): Obstacle | undefined {
  if ([a.harness, b.harness].some(hasEstimatedTimes)) return 'estimated';
  if (a.harness.name !== b.harness.name) return 'other-harness';
  if (a.harness.statistic !== b.harness.statistic) return 'other-statistic';
  return machineObstacle(
    { ...a.machine, date: a.date },
    { ...b.machine, date: b.date },
    isSameMachine,
  );
}

function ofData(a: Dataset, b: Dataset): Obstacle | undefined {
  if (a.generator !== b.generator) return 'other-generator';
  if ((a.messages === undefined) !== (b.messages === undefined)) return 'unrecorded-count';
  // A log of one's own knows its data by name alone, and whoever compares two means that name.
  if (a.revision === null && b.revision === null && a.messages === undefined) return undefined;
  if (a.revision === null || b.revision === null) return 'unrecorded-revision';
  if (a.revision !== b.revision) return 'other-revision';
  return a.messages === b.messages ? undefined : 'other-count';
}

/** `isSameMachine` is the user's word, which counts only where a run does not name its CPU. */
export function obstaclesBetween(base: Side, next: Side, isSameMachine = false): Obstacles {
  const isFramedAlike =
    !isApart(next.dataset.batch) || base.run.harness.apartFraming === next.run.harness.apartFraming;
  if (!isFramedAlike) return { times: 'other-framing', sizes: 'other-framing' };
  const sizes = ofData(base.dataset, next.dataset);
  // Other data is other work. Mere doubt about it bars only a verdict that is exact to the byte.
  const isOnlyDoubt = sizes === 'unrecorded-revision' || sizes === 'other-count';
  const ofWork = isOnlyDoubt ? undefined : sizes;
  const machines = ofMachines(base.run, next.run, isSameMachine);
  return {
    // Controls can overcome doubt about the machine, so anything firmer comes first.
    times: machines === 'unrecorded-machine' ? (ofWork ?? machines) : (machines ?? ofWork),
    sizes,
  };
}

const workOf = (figure: Figure): string =>
  JSON.stringify([
    figure.measurement,
    figure.unit,
    figure.validation,
    figure.conversion,
    figure.differentWork,
  ]);

/** Flags must agree. Labels must too, unless each run has just one figure with those flags. */
export function likePairs(before: readonly Figure[], after: readonly Figure[]): [Figure, Figure][] {
  const earlier = groupBy(before, workOf);
  return [...groupBy(after, workOf)].flatMap(([work, figures]) => {
    const candidates = earlier.get(work) ?? [];
    const byLabel = new Map(candidates.map((figure) => [figure.variant, figure]));
    const isSole = candidates.length === 1 && figures.length === 1;
    return figures.flatMap((figure): [Figure, Figure][] => {
      const like = isSole && !figure.differentWork ? candidates[0] : byLabel.get(figure.variant);
      return like ? [[like, figure]] : [];
    });
  });
}
