import type { JSX } from 'preact';
import type { RowIdentity } from '../model/contenders.ts';
import { toggled } from '../model/row-filter.ts';
import type { Entry } from '../results/run.ts';
import { hueOf } from './hues.ts';
import { useStore } from './use-store.ts';
import { ViewLink } from './view-link.tsx';

/** Null without a recorded version: the crate may never have been published. */
export function docsUrl({ crate, version }: Entry): string | null {
  return version ? `https://docs.rs/${[crate, version].map(encodeURIComponent).join('/')}` : null;
}

export const nameWithVersion = ({ name, entry }: RowIdentity): string =>
  entry.version ? `${name} ${entry.version}` : name;

function PinButton({ row, isPinned }: { row: RowIdentity; isPinned: boolean }): JSX.Element {
  const store = useStore();
  function toggle(): void {
    const { pins, pinnedOnly } = store.settings.value;
    const next = toggled(pins, row.entry.name);
    store.choose({ pins: next, pinnedOnly: pinnedOnly && next.length > 0 });
  }
  return (
    <button
      type="button"
      class={`pin ${hueOf(row.name)}`}
      aria-label={`Pin ${row.name}`}
      aria-pressed={isPinned}
      title="Pin"
      onClick={toggle}
    />
  );
}

/** A row's name in a table: its pin, its name and the version that was measured. */
export function CrateName({ row }: { row: RowIdentity }): JSX.Element {
  // Reading only the pins lets a drag skip this part of every row.
  const pins = useStore().pins.value;
  const docs = docsUrl(row.entry);
  return (
    <span class="crate">
      <PinButton row={row} isPinned={pins.includes(row.entry.name)} />
      <span>
        <ViewLink class="crate-link" to={{ view: 'crate', crate: row.entry.name }}>
          <b>{row.name}</b>
        </ViewLink>{' '}
        {docs && (
          <a class="version" href={docs} title={`Documentation of ${row.entry.crate}`}>
            {row.entry.version?.replace(/\+.*/, '')}
          </a>
        )}
      </span>
    </span>
  );
}
