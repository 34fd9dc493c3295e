// Which crates a user would really weigh against each other.
import { meets, type ListedEntry, type Requirement } from '../run/traits.ts';
import { sortBy } from '../text/sorting.ts';

/** Those that people search for. Each pair has a page. */
export const WELL_KNOWN = [
  'bincode',
  'postcard',
  'bitcode',
  'rkyv',
  'borsh',
  'wincode',
  'prost',
  'serde_json',
  'rmp-serde',
  'ciborium',
  'flatbuffers',
  'capnp',
];

/** What decides the kind of job that a crate is for. */
const KIND: readonly Requirement[] = ['zero_copy', 'self_describing', 'no_schema', 'added_field'];
const MOST_RIVALS = 6;
const MOST_OF_ONE_FORMAT = 3;

/** Its other entries, crates of its wire format, and then the well-known ones of the likest kind. */
export function rivalsOf(entry: ListedEntry, entries: readonly ListedEntry[]): ListedEntry[] {
  const fame = ({ name }: ListedEntry): number | undefined =>
    WELL_KNOWN.includes(name) ? WELL_KNOWN.indexOf(name) : undefined;
  const others = sortBy(
    entries.filter(({ name }) => name !== entry.name),
    fame,
  );
  const format = entry.traits?.format;
  const unlikeness = (other: ListedEntry): number =>
    KIND.filter((id) => !meets(entry, id, true) !== !meets(other, id, true)).length;
  const sameFormat = others.filter(
    ({ traits }) => format && format !== 'own' && traits?.format === format,
  );
  const known = others.filter((other) => fame(other) !== undefined);
  const rivals = [
    ...others.filter(({ crate }) => crate === entry.crate),
    ...sameFormat.slice(0, MOST_OF_ONE_FORMAT),
    ...sortBy(known.length > 0 ? known : others, unlikeness),
  ];
  return [...new Set(rivals)].slice(0, MOST_RIVALS);
}
