// Cuts a run into the small files that the page loads as it needs them.
import {
  fileOf,
  marksOf,
  OWN_GENERATOR,
  rankingPartOf,
  unusualProfileOf,
  type DatasetListing,
  type NamedRun,
  type RunHeader,
  type RunListing,
} from './catalogue.ts';
import { withTraits } from './crate-facts.ts';
import { packed } from './pack.ts';
import type { Dataset, Run } from './schema.ts';
import { batchesIn, slice } from './slice.ts';
import { trialsOf, type Trials } from './trials.ts';
import { SURVEY } from './who-uses.ts';

/** Keeps each value under `fileOf(stem, key)`, and returns that stem. */
export type SaveFiles = (parts: Record<string, unknown>) => string;

function partsOf(dataset: Dataset): Record<string, unknown> {
  const parts: Record<string, unknown> = dataset.sample ? { sample: dataset.sample } : {};
  for (const batch of batchesIn(dataset)) {
    const whole = slice(dataset, batch);
    parts[batch] = whole;
    parts[rankingPartOf(batch)] = packed(whole);
  }
  return parts;
}

function listingOf(dataset: Dataset, save?: SaveFiles): DatasetListing {
  const { id, messages, generator, revision, sample } = dataset;
  const batches = batchesIn(dataset);
  const stem = save?.(partsOf(dataset)) ?? '';
  const hasSample = sample ? true : undefined;
  const json = dataset.rows.find((row) => row.entry === 'serde_json' && !row.batch && !row.wire);
  const bytes = json?.figures.find(({ measurement }) => measurement === 'size')?.value;
  const jsonBytes = bytes && messages && Number((bytes / messages).toPrecision(3));
  return { id, messages, generator, revision, batches, hasSample, jsonBytes, stem };
}

export type RunHead = Pick<Run, 'date' | 'harness' | 'coverage' | 'machine'> &
  Partial<Pick<Run, 'datasets'>>;

export const summaryOf = (id: string, run: RunHead): Omit<RunListing, 'batches' | 'file'> => ({
  id,
  date: run.date,
  ...marksOf(run.machine),
  harness: run.harness.name,
  statistic: run.harness.statistic,
  profile: unusualProfileOf(run),
  coverage: run.coverage,
  own: run.datasets?.find(({ generator }) => generator === OWN_GENERATOR)?.id,
});

/** `lender` supplies probes and footprints to a run that has none. Without `save`, nothing is cut. */
export function headerOf(named: NamedRun, lender?: Trials, save?: SaveFiles): RunHeader {
  const { id, run } = named;
  const { format, version, date, source, harness, coverage, machine, notes, codecs } = run;
  const trials = trialsOf(named, lender);
  const datasets = run.datasets.map((dataset) => listingOf(dataset, save));
  return {
    ...{ id, format, version, date, source, harness, coverage, machine, notes, codecs, datasets },
    name: named.name,
    surveyed: SURVEY.programs.length,
    entries: run.entries.map((entry) => withTraits(entry, date, trials)),
    trialsFile: trials && save && fileOf(save({ trials }), 'trials'),
  };
}

export function splitRun(
  named: NamedRun,
  save: SaveFiles,
  lender?: Trials,
): [RunListing, RunHeader] {
  const header = headerOf(named, lender, save);
  const listing: RunListing = {
    ...summaryOf(named.id, named.run),
    batches: [...new Set(header.datasets.flatMap(({ batches }) => batches))],
    file: fileOf(save({ run: header }), 'run'),
  };
  return [listing, header];
}
