import type { JSX } from 'preact';
import type { DatasetListing, RunHeader } from '../results/catalogue.ts';
import { datasetFacts, inDisplayOrder } from '../results/datasets.ts';
import { Segmented } from './choices.tsx';
import { useStore } from './use-store.ts';

interface Props {
  legend: string;
  hideLegend?: boolean;
  run: RunHeader;
  current: DatasetListing;
  hint?: string;
}

export function DatasetPicker({ run, current, ...group }: Props): JSX.Element {
  const { choose } = useStore();
  const options = inDisplayOrder(run.datasets).map(({ id }) => ({
    value: id,
    label: datasetFacts(id).label,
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
