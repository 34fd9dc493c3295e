import { useMemo, useRef } from 'preact/hooks';
import { NO_REQUIREMENTS } from '../ranking/filters.ts';
import { CANDIDATE_SETTINGS, candidatesOf, rankingOf, type Ranking } from '../ranking/ranking.ts';
import type { DatasetListing, RunHeader } from '../run/catalogue.ts';
import type { Slice } from '../run/slice.ts';
import type { LinkNotice } from '../state/link.ts';
import { valueOf, type Loaded } from '../state/resources.ts';
import { codecsNotice, loadSlice } from '../state/selection.ts';
import type { Change } from '../state/store.ts';
import { useStore } from './use-store.ts';

/** For a page that ranks crates by rate, whatever the calculator's filters. */
export const UNFILTERED: Change = {
  ...NO_REQUIREMENTS,
  pinnedOnly: false,
  target: null,
  objective: 'rate',
};

export interface LoadedRanking {
  loaded: Loaded<Slice>;
  /** Undefined until the figures have loaded. */
  ranking: Ranking | undefined;
  /** The last one there was, so that controls stay, and keep the focus, while figures load. */
  lastRanking: Ranking | undefined;
  notice?: LinkNotice;
}

/** Loads a data set's figures and ranks them under the settings, with `change`. */
export function useRanking(
  run: RunHeader,
  listing: DatasetListing,
  change: Change = {},
): LoadedRanking {
  const store = useStore();
  const settings = { ...store.settings.value, ...change };
  const loaded = loadSlice(listing, settings.batch, 'ranking', store.resources);
  const dataset = valueOf(loaded);
  const candidates = useMemo(
    () => dataset && candidatesOf(run, dataset, settings),
    [run, dataset, JSON.stringify(CANDIDATE_SETTINGS.map((key) => settings[key]))],
  );
  const ranking = dataset && rankingOf(run, dataset, settings, candidates);
  const last = useRef(ranking);
  if (ranking) last.current = ranking;
  const notice = ranking?.isMeasured
    ? codecsNotice(settings.codecs, ranking.offeredCodecs, run)
    : undefined;
  return { loaded, ranking, lastRanking: last.current, notice };
}
