// Loads the figures behind a head to head, and says what they are of.
import { sampleOf, type Sample } from '../../ranking/head-to-head.ts';
import { batchLabel } from '../../ranking/wording.ts';
import { askedOrMeasured, type Batch } from '../../run/batches.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import type { Slice } from '../../run/slice.ts';
import { allOf, andThen, ready, type Loaded } from '../../state/resources.ts';
import { loadSlice } from '../../state/selection.ts';
import type { Settings } from '../../state/settings.ts';
import type { Store } from '../../state/store.ts';
import { formatCount } from '../../text/format.ts';

/** Every data set that has the settings' batch, or else one that the run did measure. */
export function loadSamples(run: RunHeader, { settings, resources }: Store): Loaded<Sample[]> {
  const batch = askedOrMeasured(
    settings.value.batch,
    run.datasets.flatMap(({ batches }) => batches),
  );
  const listings = inDisplayOrder(run.datasets).filter(({ batches }) => batches.includes(batch));
  const slicesIn = (wanted: Batch): Loaded<Slice[]> =>
    allOf(listings.map((listing) => loadSlice(listing, wanted, 'ranking', resources)));
  return andThen(
    allOf([slicesIn(batch), batch === 'all' ? ready([]) : slicesIn('all')]),
    ([slices = [], bulks = []]) =>
      ready(slices.map((slice, index) => sampleOf(run, slice, bulks[index], settings.value))),
  );
}

export function samplesText(samples: readonly Sample[], { trusted, convert }: Settings): string {
  return [
    samples.length === 1 && samples[0]
      ? factsOfDataset(samples[0].slice).label
      : formatCount(samples.length, 'data set'),
    batchLabel(samples[0]?.slice.batch ?? 'all'),
    trusted && 'Unvalidated times count',
    convert && 'Times include copying to and from generated types',
  ]
    .filter(Boolean)
    .join(' · ');
}
