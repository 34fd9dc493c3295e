// What the settings come to for the runs that this site has. A fallback always has its notice.
import type { Ranking } from '../ranking/ranking.ts';
import type { Batch } from '../run/batches.ts';
import {
  datasetOf,
  sliceFileOf,
  type DatasetListing,
  type RunHeader,
  type RunListing,
  type SiteIndex,
} from '../run/catalogue.ts';
import { codecsOf, isKnownCodec } from '../run/codecs.ts';
import { unpacked, type PackedSlice } from '../run/packed-slice.ts';
import type { Slice } from '../run/slice.ts';
import type { Trials } from '../run/trials.ts';
import { formatList } from '../text/format.ts';
import { badValueNotice, type LinkNotice } from './link.ts';
import { findLocalRun, isLocalId, siteRuns } from './local/local-runs.ts';
import { andThen, ready, type Loaded, type Resources } from './resources.ts';
import type { Settings } from './settings.ts';

export interface Selected<T> {
  value: T;
  notice?: LinkNotice;
}

/** Ready once whatever was stored is in `resources.localRuns`. */
export const restoredRuns = (resources: Resources): Loaded<void> =>
  resources.chunk('stored runs', async () =>
    (await import('./local/library.ts')).restoreRuns(resources),
  );

/** The runs opened in this browser, then the site's. */
export function allRuns(index: SiteIndex, resources: Resources): Loaded<RunListing[]> {
  const local = resources.localRuns.value.map(({ listing }) => listing);
  return andThen(siteRuns(index, resources), (runs) =>
    ready(local.length > 0 ? [...local, ...runs] : runs),
  );
}

/** No other run ever stands in for a local one: its figures would pass for the sender's. */
function selectLocalRun(id: string, resources: Resources): Loaded<RunHeader> {
  const local = findLocalRun(id, resources);
  if (local) return resources.file(local.listing.file);
  return andThen(restoredRuns(resources), () => ({
    state: 'failed',
    reason: 'Its file is not in this browser.',
    retry: () => location.reload(),
  }));
}

export function selectRun(
  id: string | null,
  index: SiteIndex,
  resources: Resources,
): Loaded<Selected<RunHeader>> {
  const { defaultRun } = index;
  if (id === null || id === defaultRun.id) return ready({ value: defaultRun });

  if (isLocalId(id, index, resources))
    return andThen(selectLocalRun(id, resources), (value) => ready({ value }));

  const isIndexed = index.runs.some((run) => run.id === id);
  return andThen(isIndexed ? ready(index.runs) : siteRuns(index, resources), (runs) => {
    const listing = runs.find((run) => run.id === id);
    if (listing)
      return andThen(resources.file<RunHeader>(listing.file), (value) => ready({ value }));
    return ready({
      value: defaultRun,
      notice: badValueNotice('run', id, 'is no run of this site'),
    });
  });
}

/** With its notes and descriptions, which the page's own copy of the default run lacks. */
export const loadWholeRun = (
  run: RunHeader,
  { defaultRun, defaultRunFile }: SiteIndex,
  resources: Resources,
): Loaded<RunHeader> =>
  run === defaultRun && defaultRunFile ? resources.file(defaultRunFile) : ready(run);

export function selectDataset(id: string | null, run: RunHeader): Selected<DatasetListing> {
  const value = datasetOf(run, id);
  if (id === null || id === value.id) return { value };
  return { value, notice: badValueNotice('dataset', id, 'is not in this run') };
}

/** Empty, with nothing to wait for, where the run did not measure the batch. */
export function loadSlice(
  listing: DatasetListing,
  batch: Batch,
  use: 'ranking' | 'whole',
  resources: Resources,
): Loaded<Slice> {
  const file = sliceFileOf(listing, batch, use);
  if (!file) return ready({ ...listing, batch, rows: [], gaps: [] });
  if (use === 'whole') return resources.file(file);
  return loadPacked(file, resources);
}

export const loadPacked = (file: string, resources: Resources): Loaded<Slice> =>
  andThen(resources.file<PackedSlice>(file), (content) => ready(unpacked(content)));

export const loadTrials = (run: RunHeader, resources: Resources): Loaded<Trials | undefined> =>
  run.trialsFile ? resources.file(run.trialsFile) : ready(undefined);

/** Why a ranking allows other compressions than the link asks for. */
export function codecsNotice(
  asked: readonly string[] | null,
  offered: readonly string[],
  run: Pick<RunHeader, 'codecs'>,
): LinkNotice | undefined {
  if (!asked) return undefined;
  if (!asked.every((codec) => offered.includes(codec) || isKnownCodec(codec))) {
    return badValueNotice('codecs', asked.join(','), 'names an unknown compression');
  }
  if (!asked.some((codec) => offered.includes(codec))) {
    return badValueNotice('codecs', asked.join(','), 'is not in these figures');
  }
  // One that the run has for other batches, such as a dictionary, is simply waiting for them.
  const missing = asked.filter((codec) => !codecsOf(run).some(({ id }) => id === codec));
  const problem = `includes ${formatList(missing)}, which these figures lack`;
  return missing.length > 0
    ? { key: 'codecs', value: asked.join(','), problem, isPartly: true }
    : undefined;
}

/** What a link asks of a ranking that its figures lack. */
export function rankingNotices(settings: Settings, ranking: Ranking): (LinkNotice | undefined)[] {
  const { baseline, codecInUse } = settings;
  const lacking = 'is not in these figures';
  if (!ranking.isMeasured) return [];
  return [
    codecsNotice(settings.codecs, ranking.offeredCodecs, ranking.run),
    baseline !== null && !ranking.inUse ? badValueNotice('baseline', baseline, lacking) : undefined,
    codecInUse === ranking.codecInUse
      ? undefined
      : badValueNotice('codecInUse', codecInUse, lacking),
  ];
}

/** Allowing all that the run has is the default, which links leave out. */
export function codecsSetting(
  allowed: readonly string[],
  run: Pick<RunHeader, 'codecs'>,
): Settings['codecs'] {
  const kept = codecsOf(run).flatMap(({ id }) => (allowed.includes(id) ? id : []));
  return kept.length === codecsOf(run).length ? null : kept;
}
