// Apart from data/datasets.json, which the front page loads and must keep light.
import type { DatasetListing } from '../run/catalogue.ts';
import { factsOfDataset } from '../run/datasets.ts';
import { formatCount } from './format.ts';

const DESCRIPTIONS = new Map([
  [
    'quakes',
    'Earthquake events from one week of 2018, as a public GeoJSON feed gave them: about 30 fields each, with place names, links, floats and nulls.',
  ],
  [
    'flights',
    'Domestic flights in the United States: a date, a delay, a distance and two airport codes, in under 100 bytes of JSON.',
  ],
  [
    'log',
    'Web-server access lines: an address, four short strings, a status and a byte count. The lines are unrelated to each other, but share a small vocabulary, so a batch compresses well.',
  ],
  [
    'mesh',
    'One message of 125,000 triangles, each of twelve 32-bit floats. The floats are noise, so it hardly compresses; crates that can copy memory straight through do best.',
  ],
  [
    'minecraft_savedata',
    'Saved players of a block-building game: 28 fields each, with nested records, optional values, short strings and lists of items.',
  ],
  [
    'mk48',
    'Server updates of a naval game, each with 20 to 39 ships and a few terrain patches: small numbers, enums and booleans, and no strings. One update does not follow from the last.',
  ],
  [
    'stored_data',
    'Tiny records, about 100 bytes as JSON: an enum with a payload, an optional boolean, a list of short strings and a range. Fixed costs per message show most here.',
  ],
]);

/** A sentence that ends in a link. */
interface Credit {
  lead: string;
  name: string;
  url: string;
}

const UPSTREAM_SHAPE: Credit = {
  lead: 'Invented values, in a shape from',
  name: 'rust_serialization_benchmark',
  url: 'https://github.com/djkoloski/rust_serialization_benchmark',
};

const CREDITS = new Map<string, Credit>([
  [
    'quakes',
    {
      lead: 'In the public domain, by way of vega-datasets, from the',
      name: 'U.S. Geological Survey',
      url: 'https://earthquake.usgs.gov/earthquakes/feed/v1.0/summary/all_week.geojson',
    },
  ],
  [
    'flights',
    {
      lead: 'By way of vega-datasets, from the',
      name: 'U.S. Bureau of Transportation Statistics',
      url: 'https://www.transtats.bts.gov/',
    },
  ],
  ['log', UPSTREAM_SHAPE],
  ['mesh', UPSTREAM_SHAPE],
  ['minecraft_savedata', UPSTREAM_SHAPE],
  ['mk48', UPSTREAM_SHAPE],
  [
    'stored_data',
    {
      lead: 'Invented values, in a shape from',
      name: 'Andre Bogus’s article for LogRocket',
      url: 'https://blog.logrocket.com/rust-serialization-whats-ready-for-production-today/',
    },
  ],
]);

export const creditOfDataset = (listing: DatasetListing): Credit | undefined =>
  factsOfDataset(listing).origin && CREDITS.get(listing.id);

/** What its messages are, and how many. */
export function describeDataset(listing: DatasetListing): string {
  const { id, messages } = listing;
  const { noun, plural, origin } = factsOfDataset(listing);
  const description =
    (origin && DESCRIPTIONS.get(id)) ?? 'Wirerate has no description of this data set.';
  return messages === undefined
    ? `${description} The run does not say how many messages a batch holds, so a batch counts as one.`
    : `${description} It has ${formatCount(messages, noun, plural)}.`;
}
