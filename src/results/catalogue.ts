// How runs are cut into the small files that the page loads as it needs them.
import type { Dataset, Framing, Run } from './run.ts';

export const RUNNER_HARNESS = 'wirerate';

export interface NamedRun {
  id: string;
  run: Run;
}

/** Enough about a run to offer it in a list. */
export interface RunListing {
  id: string;
  date: string | null;
  cpu?: string;
  harness: string;
  coverage: Run['coverage'];
  hasSingle: boolean;
  /** Where its RunHeader is. */
  file: string;
}

export interface DatasetListing extends Omit<Dataset, 'rows' | 'gaps'> {
  framings: Framing[];
  /** Where the whole Dataset is. */
  file: string;
}

/** A run without its figures. */
export interface RunHeader extends Omit<Run, 'datasets'> {
  id: string;
  datasets: DatasetListing[];
}

/** What the page knows before it has fetched anything. */
export interface SiteIndex {
  defaultRun: RunHeader;
  /** A few runs, newest first. `allRunsFile` lists every run, when these are not all. */
  runs: RunListing[];
  allRunsFile?: string;
}

/** Keeps a value somewhere and returns the name under which it can be had again. */
export type SaveFile = (content: unknown) => string;

export function splitRun({ id, run }: NamedRun, save: SaveFile): [RunListing, RunHeader] {
  const datasets = run.datasets.map((dataset): DatasetListing => {
    const { messages, generator, revision, rows } = dataset;
    const framings = [...new Set(rows.map((row) => row.framing))];
    return { id: dataset.id, messages, generator, revision, framings, file: save(dataset) };
  });
  const header: RunHeader = { ...run, id, datasets };
  const listing: RunListing = {
    id,
    date: run.date,
    cpu: run.machine.cpu,
    harness: run.harness.name,
    coverage: run.coverage,
    hasSingle: datasets.some(({ framings }) => framings.includes('single')),
    file: save(header),
  };
  return [listing, header];
}

export function newestFirst(a: RunListing, b: RunListing): number {
  return (b.date ?? '').localeCompare(a.date ?? '') || b.id.localeCompare(a.id);
}

/** The newest full run of Wirerate's runner, else the newest full run, else the newest. */
export function defaultRunOf(runs: readonly RunListing[]): RunListing | undefined {
  const newest = runs.toSorted(newestFirst);
  const full = newest.filter(({ coverage }) => coverage === 'full');
  return full.find(({ harness }) => harness === RUNNER_HARNESS) ?? full[0] ?? newest[0];
}

export function defaultDatasetOf({ datasets }: RunHeader): DatasetListing {
  const dataset = datasets.find(({ id }) => id === 'mk48') ?? datasets[0];
  if (!dataset) throw new Error('A checked run has at least one data set.');
  return dataset;
}
