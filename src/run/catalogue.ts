// The lists and headers through which the page finds runs and their figures.
import type { Batch } from './batches.ts';
import type { Dataset, Run } from './schema.ts';
import type { ListedEntry } from './traits.ts';

export const RUNNER_HARNESS = 'wirerate';

/** The generator of a data set that is a user's own messages. */
export const OWN_GENERATOR = 'own';

/** Whether it is the runner's, or the page's, on such messages. */
export const hasOwnMessages = ({ harness, datasets }: RunHeader): boolean =>
  harness.name === RUNNER_HARNESS && datasets[0]?.generator === OWN_GENERATOR;

export const ESTIMATES_NOTE = 'Sizes are exact, and times are estimates.';

/** Of a link that carries the figures of such messages. */
export const FRAGMENT_START = '#figures=';

export interface NamedRun {
  id: string;
  /** What people know it by, where the id is a hash. */
  name?: string;
  run: Run;
}

/** What tells one machine from another. */
export type MachineMarks = Pick<Run['machine'], 'cpu' | 'cpuFamily' | 'cpuModel' | 'referenceNs'>;

export function marksOf({ cpu, cpuFamily, cpuModel, referenceNs }: MachineMarks): MachineMarks {
  return { cpu, cpuFamily, cpuModel, referenceNs };
}

/** Enough about a run to offer it in a list. */
export interface RunListing extends MachineMarks {
  id: string;
  date: string | null;
  harness: string;
  statistic?: Run['harness']['statistic'];
  /** Absent for Cargo's default release profile, and where it is not recorded. */
  profile?: string;
  coverage: Run['coverage'];
  /** The name of the user's own messages, if it measured those. */
  own?: string;
  /** Those that any of its data sets has. */
  batches: Batch[];
  /** Where its RunHeader is. */
  file: string;
}

export interface DatasetListing extends Omit<Dataset, 'rows' | 'gaps' | 'sample' | 'sameBytes'> {
  batches: Batch[];
  hasSample?: true;
  /** Of one message, as serde_json writes it. */
  jsonBytes?: number;
  /** What the names of its files start with. */
  stem: string;
}

/** A run without its figures. */
export interface RunHeader extends Omit<Run, 'datasets' | 'probes' | 'footprints'> {
  id: string;
  name?: string;
  /** Where its Trials are. */
  trialsFile?: string;
  /** How many programs an entry's `usedBy` is out of. */
  surveyed: number;
  entries: ListedEntry[];
  datasets: DatasetListing[];
}

/** What the page knows before it has fetched anything. */
export interface SiteIndex {
  defaultRun: RunHeader;
  /** Where it is with its notes and descriptions, if `defaultRun` is without them. */
  defaultRunFile?: string;
  /** A few runs, newest first. `allRunsFile` lists every run, when these are not all. */
  runs: RunListing[];
  allRunsFile?: string;
  /** Where the SeriesIndex is. */
  seriesFile: string;
  /** Where the list of Snippets is. */
  snippetsFile: string;
  /** By entry, or by family of compression: the line that adds its crate. */
  cargoAdd: Record<string, string | undefined>;
}

export const fileOf = (stem: string, part: string): string => `${stem}-${part}.json`;

export type DatasetFiles = Pick<DatasetListing, 'id' | 'stem' | 'batches'>;

export const rankingPartOf = (batch: Batch): string => `${batch}-ranking`;

/** Where a Slice is, or for a ranking a PackedSlice. Undefined when the run did not measure that batch. */
export function sliceFileOf(
  { stem, batches }: DatasetFiles,
  batch: Batch,
  use: 'ranking' | 'whole',
): string | undefined {
  if (!batches.includes(batch)) return undefined;
  return fileOf(stem, use === 'ranking' ? rankingPartOf(batch) : batch);
}

export const unusualProfileOf = ({
  machine: { profile },
}: Pick<Run, 'machine'>): string | undefined => (profile === 'release' ? undefined : profile);

type Dated = Pick<RunListing, 'id' | 'date'>;

export function newestFirst(a: Dated, b: Dated): number {
  return (b.date ?? '').localeCompare(a.date ?? '') || b.id.localeCompare(a.id);
}

/**
 * The newest full run of Wirerate's runner in the default profile, else the newest full run, else the
 * newest. A month's ARM run comes second, or the answers would hang on which job started later.
 */
export function defaultRunOf<Listing extends Omit<RunListing, 'batches' | 'file'>>(
  runs: readonly Listing[],
): Listing | undefined {
  const newest = runs.toSorted(newestFirst);
  const full = newest.filter(({ coverage, own }) => coverage === 'full' && !own);
  return (
    full.find(
      ({ harness, profile, id }) =>
        harness === RUNNER_HARNESS && !profile && !id.endsWith('-arm64'),
    ) ??
    full[0] ??
    newest[0]
  );
}

/** The data set of that id, or else the run's default. */
export function datasetOf<T extends { id: string }>(
  { datasets }: { datasets: readonly T[] },
  id: string | null = null,
): T {
  const named = (wanted: string | null): T | undefined => datasets.find((it) => it.id === wanted);
  const dataset = named(id) ?? named('mk48') ?? datasets[0];
  if (!dataset) throw new Error('A checked run has at least one data set.');
  return dataset;
}

/** How a log's names were read, for its owner to check. */
export interface Naming {
  pattern: string;
  /** The first few. */
  examples: { name: string; dataset: string; entry: string; measurement: string }[];
}

/** What a browser stores of a file that was opened in it. */
export interface StoredRun {
  id: string;
  fileName: string;
  run: Run;
  /** What the reader had to say about the file. */
  notices: string[];
  /** How a log's names were read, and the log, so that they can be read otherwise. */
  naming?: Naming;
  source?: Uint8Array;
  /** The pattern by which they were corrected; null if they were not. */
  givenPattern?: string | null;
  /** When the file was last written, and when it was opened. */
  modifiedMs?: number;
  openedMs?: number;
}

export interface LocalRun extends StoredRun {
  listing: RunListing;
  /** The file's name, and a number too if another file has that name. */
  label: string;
  /** Why it will not survive a reload. */
  storageProblem?: string;
}

export const hasEstimatedTimes = ({ intervals }: Run['harness']): boolean =>
  intervals?.sampling === 'estimated';

export const hasOwnIntervals = (harness: Run['harness']): boolean =>
  harness.intervals?.sampling === 'interleaved' || hasEstimatedTimes(harness);
