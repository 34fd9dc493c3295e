// The controls that narrow a table.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { WhenLoaded } from '../notices.tsx';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';
import { Checkbox } from './choices.tsx';
import type * as NoRows from './no-rows.tsx';

/** The search field, unless the table is short, and, once a crate is pinned, what can be done with the pins. */
export function CrateFilter({ isShort }: { isShort?: boolean }): JSX.Element {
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
        hidden={isShort && !search && pins.length === 0}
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

/** For the front page, which seldom has no rows, and so loads the ways on only then. */
export function WayOn({
  children,
}: {
  children: (ways: typeof NoRows) => ComponentChildren;
}): JSX.Element {
  const loaded = useStore().resources.chunk('no rows', () => import('./no-rows.tsx'));
  return (
    <WhenLoaded loaded={loaded} what="the way on">
      {children}
    </WhenLoaded>
  );
}
