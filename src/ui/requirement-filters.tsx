import type { JSX } from 'preact';
import type { RowIdentity } from '../model/contenders.ts';
import { filterToDrop, NO_REQUIREMENTS, orNull } from '../model/requirements.ts';
import { toggled } from '../model/row-filter.ts';
import type { RunHeader } from '../results/catalogue.ts';
import {
  FORMAT_LABELS,
  FORMATS,
  REQUIREMENT_LABELS,
  REQUIREMENTS,
  type Requirement,
} from '../results/traits.ts';
import { Chips } from './choices.tsx';
import { useStore } from './use-store.ts';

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
      onToggle={(id) => choose({ mustHave: orNull(toggled(values, id)) })}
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
