// The controls that narrow a table, and the way back when they have emptied it.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { filterToDrop, NO_REQUIREMENTS } from '../../ranking/filters.ts';
import type { RowIdentity } from '../../run/rows.ts';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';
import { Checkbox } from './choices.tsx';

/** The search field and, once a crate is pinned, what can be done with the pins. */
export function CrateFilter(): JSX.Element {
  const { settings, choose, adjust, settle } = useStore();
  const { search, pins, pinnedOnly } = settings.value;
  const searchField = useRef<HTMLInputElement>(null);
  return (
    <>
      {pins.length > 0 && (
        <>
          {pins.length > 1 && <ViewLink to={{ view: 'versus' }}>Head to head</ViewLink>}
          <Checkbox
            label={`Pinned only (${pins.length})`}
            checked={pinnedOnly}
            onToggle={(isOn) => choose({ pinnedOnly: isOn })}
          />
          <button
            type="button"
            class="text-button"
            onClick={() => {
              // This button is about to go.
              searchField.current?.focus();
              choose({ pins: [], pinnedOnly: false });
            }}
          >
            Unpin all
          </button>
        </>
      )}
      <input
        ref={searchField}
        type="search"
        class="input search"
        aria-label="Find a crate"
        placeholder="Find a crate"
        autocomplete="off"
        spellcheck={false}
        value={search}
        onInput={(event) => adjust({ search: event.currentTarget.value })}
        onBlur={settle}
      />
    </>
  );
}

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
