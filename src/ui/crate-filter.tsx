import type { JSX } from 'preact';
import { Checkbox } from './choices.tsx';
import { useStore } from './use-store.ts';

/** The search field and, once a crate is pinned, what can be done with the pins. */
export function CrateFilter(): JSX.Element {
  const { settings, choose, adjust, settle } = useStore();
  const { search, pins, pinnedOnly } = settings.value;
  return (
    <>
      {pins.length > 0 && (
        <>
          <Checkbox
            label={`Pinned only (${pins.length})`}
            checked={pinnedOnly}
            onToggle={(isOn) => choose({ pinnedOnly: isOn })}
          />
          <button
            type="button"
            class="text-button"
            onClick={() => choose({ pins: [], pinnedOnly: false })}
          >
            Unpin all
          </button>
        </>
      )}
      <input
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
