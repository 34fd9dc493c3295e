import { useMemo, useRef } from 'preact/hooks';
import { NO_REQUIREMENTS } from '../ranking/filters.ts';
import { CANDIDATE_SETTINGS, candidatesOf, rankingOf, type Ranking } from '../ranking/ranking.ts';
import { datasetOf, type DatasetListing, type RunHeader } from '../run/catalogue.ts';
import type { Slice } from '../run/slice.ts';
import type { LinkNotice } from '../state/link.ts';
import { valueOf, type Loaded } from '../state/resources.ts';
import { loadPacked, loadSlice, rankingNotices } from '../state/selection.ts';
import type { Change } from '../state/store.ts';
import { useStore } from './use-store.ts';

/** For a page that ranks crates by rate, whatever the calculator's filters. */
export const UNFILTERED: Change = {
  ...NO_REQUIREMENTS,
  pinnedOnly: false,
  target: null,
  objective: 'rate',
  baseline: null,
  codecInUse: 'none',
};

const CHOICE_OF_FIGURES = CANDIDATE_SETTINGS.filter((key) => key !== 'pins' && key !== 'coreSpeed');

export interface LoadedRanking {
  loaded: Loaded<Slice>;
  /** Undefined until the figures have loaded. */
  ranking: Ranking | undefined;
  /** The last one there was, so that controls stay, and keep the focus, while figures load. */
  lastRanking: Ranking | undefined;
  notices: (LinkNotice | undefined)[];
}

/** Loads a data set's figures and ranks them under the settings, with `change`. */
export function useRanking(
  run: RunHeader,
  listing: DatasetListing,
  change: Change = {},
): LoadedRanking {
  const store = useStore();
  const settings = { ...store.settings.value, ...change };
  const { start, index, resources } = store;
  const isAsStarted =
    start &&
    run === index.defaultRun &&
    listing === datasetOf(run, start.settings.dataset) &&
    CHOICE_OF_FIGURES.every((key) => `${settings[key]}` === `${start.settings[key]}`);
  const loaded = isAsStarted
    ? loadPacked(start.file, resources)
    : loadSlice(listing, settings.batch, 'ranking', resources);
  const dataset = valueOf(loaded);
  const candidates = useMemo(
    () => dataset && candidatesOf(run, dataset, settings),
    [run, dataset, JSON.stringify(CANDIDATE_SETTINGS.map((key) => settings[key]))],
  );
  const ranking = dataset && rankingOf(run, dataset, settings, candidates);
  const last = useRef(ranking);
  if (ranking) last.current = ranking;
  const notices = ranking ? rankingNotices(settings, ranking) : [];
  return { loaded, ranking, lastRanking: last.current, notices };
}
