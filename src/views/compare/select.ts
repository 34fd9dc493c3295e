// Which two runs and which figures a link compares. A fallback always has its notice.
import { machineObstacle } from '../../compare/machines.ts';
import { batchNoun, sentAs } from '../../ranking/wording.ts';
import { askedOrMeasured, type Batch } from '../../run/batches.ts';
import {
  datasetOf,
  marksOf,
  newestFirst,
  unusualProfileOf,
  type DatasetListing,
  type LocalRun,
  type RunHeader,
  type RunListing,
} from '../../run/catalogue.ts';
import { inDisplayOrder } from '../../run/datasets.ts';
import { badValueNotice } from '../../state/link.ts';
import { valueOf } from '../../state/resources.ts';
import { allRuns, type Selected } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import type { Store } from '../../state/store.ts';

type Listed = Omit<RunListing, 'coverage' | 'batches' | 'file'>;

const timedAlike = (a: Listed, b: Listed): boolean =>
  a.harness === b.harness && a.statistic === b.statistic;

const timesAlike = (a: Listed, b: Listed): boolean => timedAlike(a, b) && !machineObstacle(a, b);

const isOtherBuild = (a: Listed, b: Listed): boolean =>
  timesAlike(a, b) && a.profile !== b.profile && a.date?.slice(0, 10) === b.date?.slice(0, 10);

/**
 * The same day's run in another build profile, else the nearest earlier run with comparable times,
 * else with times that controls may make so, else the harness's previous run, whose sizes compare,
 * else the previous run, else the next.
 */
export function defaultBaseOf(run: Listed, runs: readonly RunListing[]): RunListing | undefined {
  const all = runs.filter(({ id }) => id !== run.id).toSorted(newestFirst);
  // A run from another host looks comparable and is not, so it is the last resort.
  const usual = all.filter((other) => machineObstacle(run, other) !== 'other-host');
  const others = usual.length > 0 ? usual : all;
  const dated = others.filter(({ date }) => date !== null);
  const undated = others.filter(({ date }) => date === null);
  const isEarlier = ({ date, id }: Listed): boolean =>
    date === run.date ? id.localeCompare(run.id) < 0 : (date ?? '') < (run.date ?? '');
  // An undated run is usually someone's fresh output, and another such is its likeliest base.
  const earlier = run.date === null ? [...undated, ...dated] : dated.filter(isEarlier);
  const candidates = earlier.length > 0 ? earlier : [...dated.toReversed(), ...undated];
  return (
    dated.find((other) => isOtherBuild(run, other)) ??
    candidates.find((other) => timesAlike(run, other)) ??
    candidates.find(
      (other) =>
        timedAlike(run, other) &&
        other.profile === run.profile &&
        machineObstacle(run, other) === 'unrecorded-machine',
    ) ??
    candidates.find(({ harness, own }) => harness === run.harness && own === run.own) ??
    candidates[0]
  );
}

/** The newest two runs whose times can be judged against each other, if there are any. */
export function newestComparablePair(
  runs: readonly RunListing[],
): { base: RunListing; run: RunListing } | undefined {
  const dated = runs.filter(({ date }) => date !== null).toSorted(newestFirst);
  for (const [age, run] of dated.entries()) {
    const base = dated.slice(age + 1).find((other) => timesAlike(run, other));
    if (base) return { base, run };
  }
  return undefined;
}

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
  const value = defaultBaseOf(
    {
      ...run,
      ...marksOf(run.machine),
      harness: run.harness.name,
      statistic: run.harness.statistic,
      profile: unusualProfileOf(run),
    },
    runs,
  );
  if (id === null) return { value };
  return { value, notice: badValueNotice('baseRun', id, 'is no run of this site') };
}

export interface Scope {
  shared: DatasetListing[];
  dataset: DatasetListing;
  batches: Batch[];
  batch: Batch;
  notices: (string | undefined)[];
}

/** Null when no data set is in both runs with the same batch. */
export function selectScope({ base, run }: Pair, settings: Settings): Scope | null {
  const options = inDisplayOrder(run.datasets).flatMap((dataset) => {
    const baseDataset = base.datasets.find(({ id }) => id === dataset.id);
    const batches = dataset.batches.filter((batch) => baseDataset?.batches.includes(batch));
    return baseDataset && batches.length > 0 ? [{ dataset, batches }] : [];
  });
  const named = (id: string | null): (typeof options)[number] | undefined =>
    options.find(({ dataset }) => dataset.id === id);
  const chosen = named(settings.dataset) ?? named(datasetOf(run).id) ?? options[0];
  if (!chosen) return null;

  const batch = askedOrMeasured(settings.batch, chosen.batches);
  // As text, these reset no setting, and so leave the calculator's answer alone.
  const notices = [
    settings.dataset === null || named(settings.dataset)
      ? undefined
      : `The data set “${settings.dataset}” is not in both runs, so another is compared.`,
    batch === settings.batch
      ? undefined
      : `These runs share no figures for ${batchNoun(settings.batch)}, so those sent ${sentAs(batch)} are compared.`,
  ];
  return { ...chosen, shared: options.map(({ dataset }) => dataset), batch, notices };
}

/** Compare's default base depends on the runs in this browser, so a copied link must name it. */
export function shownBaseId({ settings, run, index, resources }: Store): string | null {
  const { baseRun } = settings.value;
  const header = valueOf(run.value)?.value;
  const runs = valueOf(allRuns(index, resources));
  if (baseRun !== null || !header || !runs) return baseRun;
  return selectBase(null, header, runs).value?.id ?? null;
}

/** For an opened run: it and the last other one with a data set in common, the older as the base. */
export function openedPair(
  runId: string,
  locals: readonly LocalRun[],
): { run: string; baseRun: string } | undefined {
  const own = locals.find(({ id }) => id === runId);
  const ids = new Set(own?.run.datasets.map(({ id }) => id));
  const other = locals.find(
    (local) => local !== own && local.run.datasets.some(({ id }) => ids.has(id)),
  );
  if (!own || !other) return undefined;
  const laterBy = (key: 'modifiedMs' | 'openedMs'): number => (own[key] ?? 0) - (other[key] ?? 0);
  const byDate = own.run.date && other.run.date ? own.run.date.localeCompare(other.run.date) : 0;
  const isNewer = (byDate || laterBy('modifiedMs') || laterBy('openedMs')) >= 0;
  return isNewer ? { run: own.id, baseRun: other.id } : { run: other.id, baseRun: own.id };
}
