// Whether messages travel in batches or one at a time.
import type { JSX } from 'preact';
import { formatDate } from '../model/format.ts';
import { defaultRunOf } from '../results/catalogue.ts';
import { Segmented } from './choices.tsx';
import { useStore } from './use-store.ts';
import { ViewLink } from './view-link.tsx';
import { framingLabel } from './workload/labels.ts';

export function FramingPicker(group: {
  legend: string;
  hideLegend?: boolean;
  hint?: string;
}): JSX.Element {
  const { settings, choose } = useStore();
  return (
    <Segmented
      {...group}
      options={[false, true].map((value) => ({ value, label: framingLabel(value) }))}
      value={settings.value.single}
      onChoose={(single) => choose({ single })}
    />
  );
}

/** The way on from a run that measured only batches. */
export function RunWithSingles(): JSX.Element | null {
  const run = defaultRunOf(useStore().index.runs.filter(({ hasSingle }) => hasSingle));
  return run ? (
    <ViewLink to={{ run: run.id }}>Use the run of {formatDate(run.date)}, which has them</ViewLink>
  ) : null;
}
