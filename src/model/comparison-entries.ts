// Which entries two runs share, and which of them changed version.
import { groupBy } from '../results/group-by.ts';
import { lineageOf } from '../results/lineage.ts';
import type { Entry, Run } from '../results/run.ts';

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

function byLineage(run: Entries): Map<string, Entry> {
  const groups = [...groupBy(run.entries, (entry) => lineageOf(entry, run))];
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
  const [earlier, later] = [byLineage(base), byLineage(run)];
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
