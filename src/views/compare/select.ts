// What the link comes to for a pair of runs. A fallback always has its notice.
import { defaultBaseOf } from '../../model/comparison-base.ts';
import { defaultDatasetOf } from '../../results/catalogue.ts';
import type { DatasetListing, RunHeader, RunListing } from '../../results/catalogue.ts';
import { inDisplayOrder } from '../../results/datasets.ts';
import type { Framing } from '../../results/run.ts';
import { badValueNotice } from '../../state/link.ts';
import type { Selected } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';

export interface Pair {
  base: RunHeader;
  run: RunHeader;
}

/** The shell asks for the file of a local base that this browser lacks, so none arrives here. */
export function selectBase(
  id: string | null,
  run: RunHeader,
  runs: readonly RunListing[],
): Selected<RunListing | undefined> {
  const asked = runs.find((listing) => listing.id === id);
  if (asked) return { value: asked };
  const value = defaultBaseOf({ ...run, cpu: run.machine.cpu, harness: run.harness.name }, runs);
  if (id === null) return { value };
  return { value, notice: badValueNotice('baseRun', id, 'is no run of this site') };
}

export interface Scope {
  shared: DatasetListing[];
  dataset: DatasetListing;
  baseDataset: DatasetListing;
  framings: Framing[];
  framing: Framing;
  notices: (string | undefined)[];
}

/** Null when no data set is in both runs with the same framing. */
export function selectScope({ base, run }: Pair, settings: Settings): Scope | null {
  const options = inDisplayOrder(run.datasets).flatMap((dataset) => {
    const baseDataset = base.datasets.find(({ id }) => id === dataset.id);
    const framings = dataset.framings.filter((framing) => baseDataset?.framings.includes(framing));
    return baseDataset && framings.length > 0 ? [{ dataset, baseDataset, framings }] : [];
  });
  const named = (id: string | null): (typeof options)[number] | undefined =>
    options.find(({ dataset }) => dataset.id === id);
  const chosen = named(settings.dataset) ?? named(defaultDatasetOf(run).id) ?? options[0];
  if (!chosen) return null;

  const asked = settings.single ? 'single' : 'batch';
  const framing = chosen.framings.includes(asked) ? asked : settings.single ? 'batch' : 'single';
  const notices = [
    settings.dataset === null || named(settings.dataset)
      ? undefined
      : badValueNotice('dataset', settings.dataset, 'is not in both runs'),
    framing === asked
      ? undefined
      : `These runs share figures only for messages sent ${settings.single ? 'in batches' : 'one at a time'}, so those are compared.`,
  ];
  return { ...chosen, shared: options.map(({ dataset }) => dataset), framing, notices };
}
