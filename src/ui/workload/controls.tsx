import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCores } from '../../model/format.ts';
import { toggled } from '../../model/row-filter.ts';
import { MODES } from '../../model/workload.ts';
import type { DatasetListing, RunHeader } from '../../results/catalogue.ts';
import { datasetFacts } from '../../results/datasets.ts';
import { NO_CODEC } from '../../results/measurements.ts';
import { codecsSetting, type Contest } from '../../state/contest.ts';
import { selectCodecs } from '../../state/selection.ts';
import { Chips, Segmented } from '../choices.tsx';
import { DatasetPicker } from '../dataset-picker.tsx';
import { FramingPicker } from '../framing.tsx';
import { UnfoldButton } from '../unfold-button.tsx';
import { useStore } from '../use-store.ts';
import { Assumptions } from './assumptions.tsx';
import { BandwidthControl, CoresControl } from './budget-controls.tsx';
import { framingLabel, MODE_LABELS } from './labels.ts';
import { OverheadControl } from './overhead-control.tsx';

function CodecControl({ offered }: { offered: readonly string[] }): JSX.Element {
  const { settings, choose } = useStore();
  // Not the contest's own choice, which lags while another data set loads.
  const allowed = selectCodecs(settings.value.codecs, offered).value;
  return (
    <Chips
      legend="Compression allowed"
      options={offered.map((value) => ({ value, label: value === NO_CODEC ? 'None' : value }))}
      values={allowed}
      keepOne
      onToggle={(codec) => choose({ codecs: codecsSetting(toggled(allowed, codec), offered) })}
    />
  );
}

interface Props {
  run: RunHeader;
  dataset: DatasetListing;
  contest: Contest | null;
  /** Further controls, above the assumptions. */
  children?: ComponentChildren;
}

export function Controls({ run, dataset, contest, children }: Props): JSX.Element {
  const { settings, choose } = useStore();
  const { mode, cores, single } = settings.value;
  const facts = datasetFacts(dataset.id);
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section class={isUnfolded ? 'controls unfolded' : 'controls'} aria-label="Settings">
      <UnfoldButton
        summary={[facts.label, formatCores(cores), MODE_LABELS[mode], framingLabel(single)]}
        isUnfolded={isUnfolded}
        onToggle={setUnfolded}
      />
      <DatasetPicker
        legend="Your data looks like"
        run={run}
        current={dataset}
        hint={facts.summary}
      />
      <BandwidthControl />
      <CoresControl />
      <Segmented
        legend="Direction"
        options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
        value={mode}
        onChoose={(chosen) => choose({ mode: chosen })}
      />
      <FramingPicker legend="Messages travel" />
      {single && <OverheadControl />}
      {contest && <CodecControl offered={contest.offeredCodecs} />}
      {children}
      <div class="folds">
        <Assumptions reads={facts.reads} />
      </div>
    </section>
  );
}
