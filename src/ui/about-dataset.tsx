// What a data set is: real or made up, whose it is, and what one message looks like.
import type { JSX } from 'preact';
import { fileOf, OWN_GENERATOR, type DatasetListing } from '../run/catalogue.ts';
import { factsOfDataset } from '../run/datasets.ts';
import { creditOfDataset } from '../text/dataset-descriptions.ts';
import { LazyDetails } from './controls/fold.tsx';
import { WhenLoaded } from './notices.tsx';
import { useStore } from './use-store.ts';
import './about-dataset.css';

const OWN_MESSAGES =
  'Your own messages. Flags, probes and footprints are from the site’s run, on its messages.';

function Sample({ stem }: { stem: string }): JSX.Element {
  const loaded = useStore().resources.file<string>(fileOf(stem, 'sample'));
  return (
    <WhenLoaded loaded={loaded} what="the sample">
      {(sample) => (
        <pre class="sample" role="group" aria-label="One message, as JSON" tabIndex={0}>
          {sample}
        </pre>
      )}
    </WhenLoaded>
  );
}

/** `text` describes the messages, at the length that there is room for. */
export function AboutDataset({
  listing,
  text,
}: {
  listing: DatasetListing;
  text: string;
}): JSX.Element {
  const { origin } = factsOfDataset(listing);
  const source = creditOfDataset(listing);
  const credit = source && (
    <p>
      {source.lead} <a href={source.url}>{source.name}</a>.
    </p>
  );
  return (
    <div class="about-dataset">
      <p>
        {origin && <b>{origin.isReal ? 'Real data' : 'Made up'}: </b>}
        {listing.generator === OWN_GENERATOR ? OWN_MESSAGES : text}
      </p>
      {(listing.hasSample || credit) && (
        <LazyDetails summary={listing.hasSample ? 'Sample and source' : 'Source'}>
          {listing.hasSample && <Sample stem={listing.stem} />}
          {credit}
        </LazyDetails>
      )}
    </div>
  );
}
