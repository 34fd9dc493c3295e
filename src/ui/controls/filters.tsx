// The controls that narrow a table, and the way back when they have emptied it.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  filtersOf,
  filterToDrop,
  NO_REQUIREMENTS,
  orNull,
  toggled,
  without,
} from '../../ranking/filters.ts';
import { REQUIREMENTS_BASIS } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import type { RowIdentity } from '../../run/rows.ts';
import {
  FORMAT_LABELS,
  FORMATS,
  REQUIREMENT_LABELS,
  REQUIREMENTS,
  type Requirement,
} from '../../run/traits.ts';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';
import { Checkbox, Chips } from './choices.tsx';
import { Fold } from './fold.tsx';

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

interface MustHaveProps {
  offered?: readonly Requirement[];
  legend?: string;
}

export function MustHave({
  offered = REQUIREMENTS,
  legend = 'Must have',
}: MustHaveProps): JSX.Element {
  const { settings, choose } = useStore();
  const values = settings.value.mustHave ?? [];
  return (
    <Chips
      legend={legend}
      options={offered.map((value) => ({ value, label: REQUIREMENT_LABELS[value] }))}
      values={values}
      onToggle={(id) =>
        choose({
          mustHave: orNull(toggled(values, id)),
          byLabel: without(settings.value.byLabel, id),
        })
      }
    />
  );
}

export function WireFormats({
  run,
  hideLegend,
}: {
  run: RunHeader;
  hideLegend?: boolean;
}): JSX.Element {
  const { settings, choose } = useStore();
  const values = settings.value.formats ?? [];
  const offered = FORMATS.filter(
    (id) => values.includes(id) || run.entries.some(({ traits }) => traits?.format === id),
  );
  return (
    <Chips
      legend="Wire format"
      hideLegend={hideLegend}
      options={offered.map((value) => ({ value, label: FORMAT_LABELS[value] }))}
      values={values}
      onToggle={(id) => choose({ formats: orNull(toggled(values, id)) })}
    />
  );
}

/** The requirements other than `common`, and the wire formats, folded away. */
export function MoreRequirements({
  run,
  common,
}: {
  run: RunHeader;
  common: readonly Requirement[];
}): JSX.Element {
  const { mustHave, formats } = useStore().settings.value;
  const rare = REQUIREMENTS.filter((id) => !common.includes(id));
  const folded = filtersOf({ formats, mustHave: rare.filter((id) => mustHave?.includes(id)) });
  return (
    <Fold title="More requirements" state={folded.map(({ label }) => label).join(', ')}>
      <MustHave offered={rare} legend="Must also have" />
      <WireFormats run={run} />
      <p class="hint">{REQUIREMENTS_BASIS}</p>
    </Fold>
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
