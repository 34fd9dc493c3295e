// The chips by which a visitor insists on a fact or a wire format.
import type { JSX } from 'preact';
import { filtersOf, orNull, toggled, without } from '../../ranking/filters.ts';
import { REQUIREMENTS_BASIS } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import {
  FORMAT_LABELS,
  FORMATS,
  REQUIREMENT_LABELS,
  REQUIREMENTS,
  type Requirement,
} from '../../run/traits.ts';
import { useStore } from '../use-store.ts';
import { Chips } from './choices.tsx';
import { Fold } from './fold.tsx';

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
