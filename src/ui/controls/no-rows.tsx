import type { JSX } from 'preact';
import { matchesSearch, passesPins } from '../../ranking/filters.ts';
import type { RowIdentity } from '../../run/rows.ts';
import { useStore } from '../use-store.ts';
import { FilterToDrop, NoMatch } from './filters.tsx';

/** Names the filter that left none of `rows`. */
export function NoRows({ rows }: { rows: readonly RowIdentity[] }): JSX.Element {
  const settings = useStore().settings.value;
  const searched = rows.filter((row) => matchesSearch(row, settings.search));
  const pinned = searched.filter((row) => passesPins(row, settings));
  if (pinned.length > 0) return <FilterToDrop rows={pinned} />;
  if (rows.length === 0) return <p class="empty">No crate has figures here.</p>;
  return settings.search ? <NoMatch /> : <p class="empty">No pinned crate has figures here.</p>;
}
