// The ways on from a view that has no rows to show.
import type { JSX } from 'preact';
import { filterToDrop, matchesSearch, NO_REQUIREMENTS, passesPins } from '../../ranking/filters.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { batchNoun } from '../../ranking/wording.ts';
import { askedOrMeasured, type Batch } from '../../run/batches.ts';
import { datasetOf, defaultRunOf } from '../../run/catalogue.ts';
import type { RowIdentity } from '../../run/rows.ts';
import { valueOf } from '../../state/resources.ts';
import { formatDate } from '../../text/format.ts';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';

/** For a table that the search has emptied. */
export function NoMatch(): JSX.Element {
  const { settings, choose } = useStore();
  return (
    <p class="empty">
      No crate here matches “{settings.value.search}”.{' '}
      <button type="button" class="text-button" onClick={() => choose({ search: '' })}>
        Clear the search
      </button>
    </p>
  );
}

/** For a result that the requirements have emptied. `rows` are the rows before them. */
export function FilterToDrop({ rows }: { rows: readonly RowIdentity[] }): JSX.Element {
  const { settings, choose } = useStore();
  const filter = filterToDrop(rows, settings.value);
  return (
    <p class="empty">
      No crate here is known to meet every requirement.{' '}
      <button
        type="button"
        class="text-button"
        onClick={() => choose(filter?.dropped ?? NO_REQUIREMENTS)}
      >
        {filter ? `Drop “${filter.label}”` : 'Drop them all'}
      </button>
    </p>
  );
}

/** The way on from a run that did not measure a batch. */
export function RunWithBatch({ batch }: { batch: Batch }): JSX.Element | null {
  const { index, run: shown } = useStore();
  const run = defaultRunOf(index.runs.filter(({ batches }) => batches.includes(batch)));
  return run && run.id !== valueOf(shown.value)?.value.id ? (
    <ViewLink to={{ run: run.id }}>Use the run of {formatDate(run.date)}, which has them</ViewLink>
  ) : null;
}

/** The ways on from a data set that was not measured in the chosen batch. */
export function UnmeasuredBatch({ ranking: { run, dataset } }: { ranking: Ranking }): JSX.Element {
  const measured = askedOrMeasured(dataset.batch, datasetOf(run, dataset.id).batches);
  return (
    <p class="ways-on">
      <RunWithBatch batch={dataset.batch} />
      <ViewLink to={{ batch: measured }}>Rank {batchNoun(measured)}</ViewLink>
    </p>
  );
}

/** Names the filter that left none of `rows`. */
export function NoRows({ rows }: { rows: readonly RowIdentity[] }): JSX.Element {
  const settings = useStore().settings.value;
  const searched = rows.filter((row) => matchesSearch(row, settings.search));
  const pinned = searched.filter((row) => passesPins(row, settings));
  if (pinned.length > 0) return <FilterToDrop rows={pinned} />;
  if (rows.length === 0) return <p class="empty">No crate has figures here.</p>;
  return settings.search ? <NoMatch /> : <p class="empty">No pinned crate has figures here.</p>;
}
