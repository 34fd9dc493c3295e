// The column of settings beside a ranking.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OBJECTIVES, type Objective } from '../../ranking/objectives.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import {
  ASSUMPTION_LABELS,
  batchLabel,
  MODE_LABELS,
  OBJECTIVE_LABELS,
  RECEIVE_LABELS,
} from '../../ranking/wording.ts';
import { HEADER_BYTES, MODES, RECEIVE_STYLES, type ReceiveStyle } from '../../ranking/workload.ts';
import { sizeOf } from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { CALL_MICROSECONDS_RANGE, OVERHEAD_BYTES_RANGE } from '../../state/settings.ts';
import { formatCores, formatPlain } from '../../text/format.ts';
import { parseAmount } from '../../text/typed-input.ts';
import { AboutDataset } from '../about-dataset.tsx';
import { useStore } from '../use-store.ts';
import { BandwidthControl, CoresControl, PriceControls } from './budget-controls.tsx';
import { Checkbox, Preset, Segmented } from './choices.tsx';
import { CompressionChips, LevelPickers } from './compression-controls.tsx';
import { Fold, UnfoldButton } from './fold.tsx';
import { NumberField } from './number-controls.tsx';
import { BatchPicker, DatasetPicker } from './pickers.tsx';

const FLAG_HINTS: Record<keyof typeof ASSUMPTION_LABELS, string> = {
  trusted: 'Allows decoding that skips validation.',
  convert: 'Counts copying between your structs and generated ones.',
  duplex: 'A round trip has the full bandwidth in each direction.',
};
const FLAGS = Object.keys(FLAG_HINTS) as (keyof typeof FLAG_HINTS)[];

/** `reads` names the fields that reading in place loads from this data set. */
export function Assumptions({ reads }: { reads: string }): JSX.Element {
  const { settings, choose } = useStore();
  const { receive } = settings.value;
  const changed = FLAGS.filter((flag) => settings.value[flag]).length + Number(receive !== 'owned');
  const receiveHints: Record<ReceiveStyle, string> = {
    owned: 'Decodes into ordinary structs.',
    borrowed: 'Also allows strings that point into the received bytes.',
    inplace: `Also allows reading only ${reads} straight from the bytes.`,
  };
  return (
    <Fold title="Assumptions" state={changed > 0 && `${changed} changed`}>
      {FLAGS.map((flag) => (
        <Checkbox
          key={flag}
          label={ASSUMPTION_LABELS[flag]}
          hint={FLAG_HINTS[flag]}
          checked={settings.value[flag]}
          onToggle={(isOn) => choose({ [flag]: isOn })}
        />
      ))}
      <Segmented
        legend="Received values are"
        options={RECEIVE_STYLES.map((value) => ({ value, label: RECEIVE_LABELS[value] }))}
        value={receive}
        hint={receiveHints[receive]}
        onChoose={(style) => choose({ receive: style })}
      />
    </Fold>
  );
}

/** What each batch costs besides its messages. */
function PerBatchControls(): JSX.Element {
  const { settings, choose, adjust, settle } = useStore();
  const { overheadBytes, callMicroseconds } = settings.value;
  const state = [
    overheadBytes > 0 && `${formatPlain(overheadBytes)} B`,
    callMicroseconds > 0 && `${formatPlain(callMicroseconds)} µs`,
  ];
  return (
    <Fold title="Headers and system calls" state={state.filter(Boolean).join(', ')}>
      <NumberField
        label="Overhead a batch"
        value={overheadBytes}
        show={String}
        parse={(text) => parseAmount(text, OVERHEAD_BYTES_RANGE, /^(B|bytes?)$/)}
        onType={(typed) => adjust({ overheadBytes: typed })}
        onSettle={settle}
      >
        <span class="hint">bytes</span>
      </NumberField>
      <div class="chips">
        {Object.entries({ 'No headers': 0, ...HEADER_BYTES }).map(([label, bytes]) => (
          <Preset
            key={label}
            label={label}
            isCurrent={bytes === overheadBytes}
            onChoose={() => choose({ overheadBytes: bytes })}
          />
        ))}
      </div>
      <NumberField
        label="A send or receive"
        value={callMicroseconds}
        show={String}
        parse={(text) => parseAmount(text, CALL_MICROSECONDS_RANGE, /^[uµμ]s$/)}
        onType={(typed) => adjust({ callMicroseconds: typed })}
        onSettle={settle}
      >
        <span class="hint">µs</span>
      </NumberField>
      <p class="hint">
        Each counts once for a batch. The presets are one IPv4 packet’s headers; with any overhead,
        a batch should fit in one packet. Method has the measured cost of a call.
      </p>
    </Fold>
  );
}

interface Props {
  run: RunHeader;
  dataset: DatasetListing;
  ranking: Ranking | undefined;
  /** Without it, the ranking is by rate, and no other objective is offered. */
  objective?: Objective;
  /** Further controls, above the assumptions. */
  children?: ComponentChildren;
}

export function Controls({ run, dataset, ranking, objective, children }: Props): JSX.Element {
  const { settings, choose } = useStore();
  const { mode, cores, batch } = settings.value;
  const facts = factsOfDataset(dataset);
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section class={isUnfolded ? 'controls unfolded' : 'controls'} aria-label="Settings">
      <UnfoldButton
        summary={[
          facts.label,
          objective && objective !== 'rate' ? OBJECTIVE_LABELS[objective] : formatCores(cores),
          MODE_LABELS[mode],
          batchLabel(batch),
        ]}
        isUnfolded={isUnfolded}
        onToggle={setUnfolded}
      />
      <DatasetPicker
        legend="Your messages look like"
        run={run}
        current={dataset}
        hint={<AboutDataset listing={dataset} text={`${facts.summary}.`} />}
      />
      {objective && (
        <Segmented
          legend="Rank by"
          class="objective-picker"
          options={OBJECTIVES.map((value) => ({ value, label: OBJECTIVE_LABELS[value] }))}
          value={objective}
          onChoose={(chosen) => choose({ objective: chosen })}
        />
      )}
      {objective === 'cost' ? <PriceControls plural={facts.plural} /> : <BandwidthControl />}
      {(objective ?? 'rate') === 'rate' && <CoresControl />}
      <Segmented
        legend="Direction"
        options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
        value={mode}
        onChoose={(chosen) => choose({ mode: chosen })}
      />
      <BatchPicker />
      {ranking && <CompressionChips ranking={ranking} />}
      {children}
      <div class="folds">
        {sizeOf(batch) !== 'all' && <PerBatchControls />}
        {ranking && (
          <Fold title="Compression levels">
            <LevelPickers ranking={ranking} />
          </Fold>
        )}
        <Assumptions reads={facts.reads} />
      </div>
    </section>
  );
}
