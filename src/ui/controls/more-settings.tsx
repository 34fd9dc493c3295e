// The settings that are folded away, and load when their fold is opened.
import type { JSX } from 'preact';
import { OBJECTIVES } from '../../ranking/objectives.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import {
  ASSUMPTION_LABELS,
  MODE_LABELS,
  OBJECTIVE_LABELS,
  RECEIVE_LABELS,
  REQUIREMENTS_BASIS,
} from '../../ranking/wording.ts';
import {
  HEADER_BYTES,
  isStored,
  MODES,
  RECEIVE_STYLES,
  type ReceiveStyle,
} from '../../ranking/workload.ts';
import { sizeOf } from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { scenarioOf } from '../../state/scenarios.ts';
import {
  CALL_MICROSECONDS_RANGE,
  CORE_SPEED_RANGE,
  LATENCY_MS_RANGE,
  OVERHEAD_BYTES_RANGE,
  PRICE_RANGE,
  WORTH_RANGE,
} from '../../state/settings.ts';
import { formatPlain, formatQuantity } from '../../text/format.ts';
import { parseAmount } from '../../text/typed-input.ts';
import { AboutDataset } from '../about-dataset.tsx';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';
import { AmountField, CopiesField, TargetField } from './budget-controls.tsx';
import { Checkbox, Preset, Segmented, Select } from './choices.tsx';
import { useFamilies } from './compression-controls.tsx';
import { Fold } from './fold.tsx';
import { NumberField } from './number-controls.tsx';
import { BatchPicker } from './pickers.tsx';
import { MustHave, WireFormats } from './requirement-chips.tsx';
import type { Objective } from '../../ranking/objectives.ts';

export interface ControlsProps {
  run: RunHeader;
  dataset: DatasetListing;
  ranking: Ranking | undefined;
  objective: Objective;
}

const FLAG_HINTS: Record<keyof typeof ASSUMPTION_LABELS, string> = {
  trusted: 'Allows decoding that skips validation.',
  convert: 'Counts copying between your structs and generated ones.',
  duplex: 'A round trip has the full bandwidth in each direction.',
};
const FLAGS = Object.keys(FLAG_HINTS) as (keyof typeof FLAG_HINTS)[];

/** `reads` names the fields that reading in place loads from this data set. */
function Assumptions({ reads }: { reads: string }): JSX.Element {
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

function LevelPickers({ ranking }: { ranking: Ranking }): JSX.Element {
  return (
    <>
      {useFamilies(ranking)
        .filter(({ levels, chosen }) => levels.length > 1 && chosen.length > 0)
        .map(({ name, levels, chosen, allow }) => (
          <Select
            key={name}
            label={`Level of ${name}`}
            options={[
              { value: '', label: 'The best' },
              ...levels.map(({ id, label }) => ({ value: id, label })),
            ]}
            value={chosen.length === 1 ? (chosen[0]?.id ?? '') : ''}
            onChoose={(fixed) => allow(levels.filter(({ id }) => !fixed || id === fixed))}
          />
        ))}
    </>
  );
}

function CoreSpeed({ run: { machine } }: ControlsProps): JSX.Element {
  return (
    <div class="stack">
      <p>
        Hosts with one CPU name can differ by a factor of two.{' '}
        {machine.referenceNs && (
          <>
            This one took {formatQuantity(machine.referenceNs, 'ns')} over{' '}
            <ViewLink to={{ view: 'method' }}>a small program that Method gives</ViewLink>. Divide
            that by your own time.
          </>
        )}
      </p>
      <AmountField
        setting="coreSpeed"
        label="Your core is"
        unit="× as fast"
        range={CORE_SPEED_RANGE}
        typedUnit={/^[x×]$/}
      />
    </div>
  );
}

export function MoreSettings(props: ControlsProps): JSX.Element {
  const { run, dataset, ranking, objective } = props;
  const { settings, choose } = useStore();
  const { mode, batch, stored } = settings.value;
  const facts = factsOfDataset(dataset);
  const isAsked = (field: string): boolean =>
    Boolean(scenarioOf(settings.value)?.asks.includes(field));
  return (
    <div class="stack">
      <div class="hint">
        <AboutDataset listing={dataset} text={`${facts.summary}.`} />
      </div>
      <Segmented
        legend="Rank by"
        class="objective-picker"
        options={OBJECTIVES.map((value) => ({ value, label: OBJECTIVE_LABELS[value] }))}
        value={objective}
        onChoose={(chosen) => choose({ objective: chosen })}
      />
      {objective === 'rate' && !isAsked('target') && <TargetField plural={facts.plural} />}
      {objective === 'cost' && (
        <AmountField
          setting="coreHourPrice"
          label="A core for an hour"
          unit="$"
          range={PRICE_RANGE}
          typedUnit={/^\$?(\/(core-?)?h(ou)?r?)?$/i}
        />
      )}
      {objective === 'cost' && !isAsked('copies') && <CopiesField />}
      {objective === 'delay' && (
        <AmountField
          setting="latencyMs"
          label="Latency, each way"
          unit="ms"
          range={LATENCY_MS_RANGE}
          typedUnit={/^ms$/}
        />
      )}
      {objective === 'delay' && (
        <Checkbox
          label="Written once, read often"
          hint="Only the reader’s time counts, as for a cache on disk."
          checked={stored}
          onToggle={(isOn) => choose({ stored: isOn })}
        />
      )}
      {!isStored(settings.value) && (
        <Segmented
          legend="Direction"
          options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
          value={mode}
          onChoose={(chosen) => choose({ mode: chosen })}
        />
      )}
      <BatchPicker />
      {ranking && <LevelPickers ranking={ranking} />}
      <MustHave />
      <WireFormats run={run} />
      <p class="hint">{REQUIREMENTS_BASIS}</p>
      <AmountField
        setting="worth"
        label="A new format must be"
        unit="× as good"
        range={WORTH_RANGE}
        typedUnit={/^[x×]$/}
      />
      <div class="folds">
        <Fold title="Speed of a core">
          <CoreSpeed {...props} />
        </Fold>
        {sizeOf(batch) !== 'all' && <PerBatchControls />}
        <Assumptions reads={facts.reads} />
      </div>
    </div>
  );
}
