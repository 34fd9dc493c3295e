// The column of settings beside a ranking. All but the few that most visitors change is folded.
import type { ComponentChildren, JSX } from 'preact';
import { filtersOf } from '../../ranking/filters.ts';
import { OBJECTIVE_LABELS, foldedSettings } from '../../ranking/wording.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import { formatPlain, formatQuantity } from '../../text/format.ts';
import { WhenLoaded } from '../notices.tsx';
import { useStore } from '../use-store.ts';
import { BandwidthControl, CoresControl, PriceControl, TargetField } from './budget-controls.tsx';
import { Select } from './choices.tsx';
import { CompressionChips } from './compression-controls.tsx';
import { LazyDetails } from './fold.tsx';
import type { ControlsProps } from './more-settings.tsx';

function Folded(props: ControlsProps): JSX.Element {
  const chunk = useStore().resources.chunk('more settings', () => import('./more-settings.tsx'));
  return (
    <WhenLoaded loaded={chunk} what="the settings">
      {({ MoreSettings }) => <MoreSettings {...props} />}
    </WhenLoaded>
  );
}

interface Props extends ControlsProps {
  /** Under the data set. */
  inUse?: ComponentChildren;
  /** Under the compressions. */
  questions?: ComponentChildren;
}

export function Controls({ inUse, questions, ...props }: Props): JSX.Element {
  const { run, dataset, ranking, objective } = props;
  const { settings, choose } = useStore();
  const { coreSpeed, target, latencyMs } = settings.value;
  const filters = filtersOf(settings.value).map(({ label }) => label);
  const folded = [
    OBJECTIVE_LABELS[objective],
    ...foldedSettings(settings.value),
    objective === 'rate' && target !== null && `Target ${formatPlain(target)}/s`,
    objective === 'delay' && latencyMs > 0 && `${formatPlain(latencyMs)} ms of latency`,
    filters.length > 0 && `Requires: ${filters.join(', ')}`,
  ];
  return (
    <section class="controls" aria-label="Settings">
      <Select
        label="Your messages"
        isStacked
        options={inDisplayOrder(run.datasets).map((listing) => ({
          value: listing.id,
          label:
            factsOfDataset(listing).label +
            (listing.jsonBytes ? `, ${formatQuantity(listing.jsonBytes, 'bytes')}` : ''),
        }))}
        value={dataset.id}
        onChoose={(chosen) => choose({ dataset: chosen })}
      />
      {inUse}
      {objective === 'cost' ? <PriceControl /> : <BandwidthControl />}
      {objective === 'cost' && <TargetField plural={factsOfDataset(dataset).plural} />}
      {objective === 'rate' && (
        <div>
          <CoresControl />
          <p class="hint">
            A core is {coreSpeed !== 1 && `${formatPlain(coreSpeed, 3)}× as fast as `}one of this
            run’s {run.machine.cpu}
          </p>
        </div>
      )}
      {ranking && <CompressionChips ranking={ranking} />}
      {questions}
      <LazyDetails
        class="fold more-settings"
        summary={
          <>
            More settings <span class="hint">{folded.filter(Boolean).join(' · ')}</span>
          </>
        }
      >
        <Folded {...props} />
      </LazyDetails>
    </section>
  );
}
