import type { JSX } from 'preact';
import type { RowIdentity } from '../model/contenders.ts';
import { sortBy } from '../model/sorting.ts';
import { nameWithVersion } from './crate-name.tsx';
import { useStore } from './use-store.ts';

export function BaselinePicker({ rows }: { rows: readonly RowIdentity[] }): JSX.Element {
  const { settings, choose } = useStore();
  const { baseline } = settings.value;
  return (
    <label class="field baseline-picker">
      <span class="control-name">What I use now</span>
      <select
        class="input"
        value={baseline ?? ''}
        onChange={({ currentTarget }) => choose({ baseline: currentTarget.value || null })}
      >
        <option value="">Choose a crate</option>
        {baseline !== null && !rows.some(({ key }) => key === baseline) && (
          <option>{baseline}</option>
        )}
        {sortBy(rows, ({ name }) => name).map((row) => (
          <option key={row.key} value={row.key}>
            {nameWithVersion(row)}
          </option>
        ))}
      </select>
    </label>
  );
}
