// What every tab has around its figures: an introduction, the controls and the run's credit.
import type { ComponentChildren, JSX } from 'preact';
import { filtersInForce } from '../../ranking/filters.ts';
import { batchNoun, noFiguresFor, REQUIREMENTS_BASIS } from '../../ranking/wording.ts';
import { askedOrMeasured, type Batch } from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import type { Slice } from '../../run/slice.ts';
import type { Loaded } from '../../state/resources.ts';
import { loadSlice, selectDataset, type Selected } from '../../state/selection.ts';
import { describeDataset } from '../../text/dataset-descriptions.ts';
import { AboutDataset } from '../../ui/about-dataset.tsx';
import { Fold } from '../../ui/controls/fold.tsx';
import { BatchPicker, DatasetPicker } from '../../ui/controls/pickers.tsx';
import { MustHave, WireFormats } from '../../ui/controls/requirement-chips.tsx';
import { RunWithBatch } from '../../ui/controls/no-rows.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useStore } from '../../ui/use-store.ts';
import type { Drawing } from './scatter.tsx';

interface Shown {
  listing: Selected<DatasetListing>;
  batch: Batch;
  loaded: Loaded<Slice>;
}

export function useShown(run: RunHeader, use: 'ranking' | 'whole'): Shown {
  const { settings, resources } = useStore();
  const { dataset, prefersReal } = settings.value;
  const real = inDisplayOrder(run.datasets).find((it) => factsOfDataset(it).origin?.isReal);
  const listing = selectDataset(dataset ?? (prefersReal && real ? real.id : null), run);
  const batch = askedOrMeasured(settings.value.batch, listing.value.batches);
  return { listing, batch, loaded: loadSlice(listing.value, batch, use, resources) };
}

interface FrameProps extends Pick<Shown, 'batch'> {
  run: RunHeader;
  /** Absent where all data sets are shown. */
  listing?: Shown['listing'];
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ run, listing, batch, controls, children }: FrameProps): JSX.Element {
  const asked = useStore().settings.value.batch;
  return (
    <>
      <Notices texts={[listing?.notice]} />
      {asked !== batch && (
        <p class="notice" role="status">
          <span>
            {noFiguresFor(asked)}, so these are for {batchNoun(batch)}.{' '}
            <RunWithBatch batch={asked} />
          </span>
        </p>
      )}
      <div class="results-intro">
        <h1>{listing ? factsOfDataset(listing.value).label : 'All data sets'}</h1>
        {listing ? (
          <AboutDataset listing={listing.value} text={describeDataset(listing.value)} />
        ) : (
          <p>How close each crate comes to the best. At 50%, it takes twice the time or bytes.</p>
        )}
      </div>
      <section class="results-toolbar" aria-label="Settings">
        {listing && <DatasetPicker datasets={run.datasets} currentId={listing.value.id} />}
        <BatchPicker isInline />
        {controls}
      </section>
      {children}
      <RunDetails run={run} />
    </>
  );
}

export function ScatterCard({ drawing }: { drawing: Drawing }): JSX.Element {
  const chunk = useStore().resources.chunk('scatter', () => import('./scatter.tsx'));
  return (
    <section class="card scatter-card" aria-label="Size against time">
      <h2>{drawing.caption.title}</h2>
      <div class="scatter">
        <WhenLoaded loaded={chunk} what="the chart">
          {({ Scatter }) => <Scatter drawing={drawing} />}
        </WhenLoaded>
      </div>
      <p class="hint footnote">{drawing.caption.settings}</p>
    </section>
  );
}

interface FoldedProps {
  run: RunHeader;
  /** What the tab's own folded controls are set to. */
  summary?: readonly (string | false)[];
  children?: ComponentChildren;
}

export function FoldedSettings({ run, summary = [], children }: FoldedProps): JSX.Element {
  const filters = filtersInForce(useStore().settings.value).join(', ') || 'no filter';
  return (
    <Fold title="More settings" state={[...summary, filters].filter(Boolean).join(' · ')}>
      {children}
      <MustHave />
      <WireFormats run={run} />
      <p class="hint">{REQUIREMENTS_BASIS}</p>
    </Fold>
  );
}
