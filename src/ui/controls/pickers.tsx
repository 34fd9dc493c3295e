// Which figures a view shows: the data set, the batch, the measurement and the baseline.
import type { JSX } from 'preact';
import { MODE_LABELS } from '../../ranking/wording.ts';
import { MODES } from '../../ranking/workload.ts';
import {
  askedOrMeasured,
  BATCH_SIZES,
  batchFrom,
  isApart,
  sizeOf,
  type Batch,
} from '../../run/batches.ts';
import type { DatasetListing } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import type { Measure } from '../../run/measurements.ts';
import { nameWithFlags, spokenName, type RowIdentity } from '../../run/rows.ts';
import { capitalise, formatQuantity } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { useStore } from '../use-store.ts';
import { Checkbox, Segmented, Select } from './choices.tsx';
import './pickers.css';

interface DatasetPickerProps {
  datasets: readonly Pick<DatasetListing, 'id' | 'generator' | 'jsonBytes'>[];
  currentId: string;
}

export function DatasetPicker({ datasets, currentId }: DatasetPickerProps): JSX.Element {
  const { choose } = useStore();
  const options = inDisplayOrder(datasets).map((dataset) => ({
    value: dataset.id,
    label:
      factsOfDataset(dataset).label +
      (dataset.jsonBytes ? `, ${formatQuantity(dataset.jsonBytes, 'bytes')}` : ''),
  }));
  return (
    <Select
      label="Data set"
      options={options}
      value={currentId}
      onChoose={(dataset) => choose({ dataset })}
    />
  );
}

interface MeasurementPickerProps {
  offered: readonly Pick<Measure, 'measurement' | 'label'>[];
  current: string;
}

export function MeasurementPicker({ offered, current }: MeasurementPickerProps): JSX.Element {
  const { choose } = useStore();
  return (
    <Select
      label="Measurement"
      options={offered.map(({ measurement, label }) => ({ value: measurement, label }))}
      value={current}
      onChoose={(measurement) => choose({ measurement })}
    />
  );
}

export function DirectionPicker(): JSX.Element {
  const { settings, choose } = useStore();
  return (
    <Segmented
      legend="Direction"
      hideLegend
      options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
      value={settings.value.mode}
      onChoose={(mode) => choose({ mode })}
    />
  );
}

interface BatchPickerProps {
  /** Without it every batch is offered, and a view says when its run lacks the chosen one. */
  offered?: readonly Batch[];
  /** For a toolbar, which has no room for hints. */
  isInline?: boolean;
}

export function BatchPicker({ offered, isInline }: BatchPickerProps): JSX.Element {
  const { settings, choose } = useStore();
  const batch = offered ? askedOrMeasured(settings.value.batch, offered) : settings.value.batch;
  const [size, apart] = [sizeOf(batch), isApart(batch)];
  const sizes = BATCH_SIZES.filter((each) => offered?.some((it) => sizeOf(it) === each) ?? true);
  return (
    <div class={isInline ? 'batch-picker inline' : 'batch-picker'}>
      <Segmented
        legend="Messages in a batch"
        options={sizes.map((value) => ({ value, label: capitalise(value) }))}
        value={size}
        onChoose={(chosen) => choose({ batch: batchFrom(chosen, apart) })}
      />
      {size !== '1' && (offered?.some(isApart) ?? true) && (
        <Checkbox
          label={isInline ? 'Serialized apart' : 'Serialized apart, as in Kafka or a log file'}
          checked={apart}
          onToggle={(isOn) => choose({ batch: batchFrom(size, isOn) })}
        />
      )}
    </div>
  );
}

export function BaselinePicker({ rows }: { rows: readonly RowIdentity[] }): JSX.Element {
  const { settings, choose } = useStore();
  const { baseline } = settings.value;
  const isUnlisted = baseline !== null && !rows.some(({ key }) => key === baseline);
  return (
    <Select
      label="You use now"
      options={[
        { value: '', label: 'Nothing yet' },
        ...(isUnlisted ? [{ value: baseline, label: baseline }] : []),
        ...sortBy(rows, ({ name }) => name).map((row) => ({
          value: row.key,
          label: nameWithFlags({ ...row, name: spokenName(row) }),
        })),
      ]}
      value={baseline ?? ''}
      onChoose={(key) => choose({ baseline: key || null })}
    />
  );
}
