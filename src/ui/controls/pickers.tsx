// Which figures a view shows: the data set, the batch and the baseline.
import type { ComponentChildren, JSX } from 'preact';
import {
  askedOrMeasured,
  BATCH_SIZES,
  batchFrom,
  isApart,
  sizeOf,
  type Batch,
} from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import { nameWithVersion, type RowIdentity } from '../../run/rows.ts';
import { capitalise } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { useStore } from '../use-store.ts';
import { Checkbox, Segmented } from './choices.tsx';
import './pickers.css';

interface Props {
  legend: string;
  hideLegend?: boolean;
  run: RunHeader;
  current: DatasetListing;
  hint?: ComponentChildren;
}

export function DatasetPicker({ run, current, ...group }: Props): JSX.Element {
  const { choose } = useStore();
  const options = inDisplayOrder(run.datasets).map((dataset) => ({
    value: dataset.id,
    label: factsOfDataset(dataset).label,
  }));
  return (
    <Segmented
      {...group}
      class="dataset-picker"
      options={options}
      value={current.id}
      onChoose={(dataset) => choose({ dataset })}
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
  return (
    <label class="field baseline-picker">
      <span class="control-name">What I use now</span>
      <select
        class="input"
        value={baseline ?? ''}
        onChange={({ currentTarget }) => choose({ baseline: currentTarget.value || null })}
      >
        <option value="">Choose a crate</option>
        {baseline !== null && !rows.some(({ key }) => key === baseline) && (
          <option>{baseline}</option>
        )}
        {sortBy(rows, ({ name }) => name).map((row) => (
          <option key={row.key} value={row.key}>
            {nameWithVersion(row)}
          </option>
        ))}
      </select>
    </label>
  );
}
