// The crate page ranks against every row, whatever the calculator is narrowed to.
import type { RowIdentity } from '../../model/contenders.ts';
import { NO_REQUIREMENTS } from '../../model/requirements.ts';
import { rankingFileOf, type DatasetListing, type RunHeader } from '../../results/catalogue.ts';
import type { Dataset, Entry } from '../../results/run.ts';
import { useContest, type Contest } from '../../state/contest.ts';
import { valueOf, type Loaded } from '../../state/resources.ts';
import type { Change } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';

export const WHOLE_FIELD: Change = { ...NO_REQUIREMENTS, pinnedOnly: false, target: null };

export function useWholeField(
  run: RunHeader,
  listing: DatasetListing,
): { loaded: Loaded<Dataset>; contest: Contest | null } {
  const { settings, resources } = useStore();
  const loaded = resources.file<Dataset>(rankingFileOf(listing, settings.value.single));
  const contest = useContest(run, valueOf(loaded), { ...settings.value, ...WHOLE_FIELD });
  return { loaded, contest };
}

export const rowsOf = <Row extends RowIdentity>(rows: readonly Row[], { name }: Entry): Row[] =>
  rows.filter(({ entry }) => entry.name === name);

/** For an entry that has neither a row nor a recorded gap. */
export function whyAbsent({ isMeasured, workload }: Contest): string {
  if (isMeasured) return 'The run did not measure it on this data set.';
  return `The run has no figures for ${workload.single ? 'single messages' : 'batches'}.`;
}
