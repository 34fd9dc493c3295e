// Which crates a user would really weigh against each other.
import { meets, type ListedEntry, type Requirement } from '../run/traits.ts';
import { sortBy } from '../text/sorting.ts';
import { LEAST_USERS, usersOf } from './options.ts';

/** What decides the kind of job that a crate is for. */
const KIND: readonly Requirement[] = ['zero_copy', 'self_describing', 'no_schema', 'added_field'];
const MOST_RIVALS = 6;
const MOST_OF_ONE_FORMAT = 3;

export const byUse = (entries: readonly ListedEntry[]): ListedEntry[] =>
  sortBy(entries, (entry) => usersOf({ entry }), true);

/** Its other entries, crates of its wire format, and then crates in use of the likest kind. */
export function rivalsOf(entry: ListedEntry, entries: readonly ListedEntry[]): ListedEntry[] {
  const others = byUse(entries.filter(({ name }) => name !== entry.name));
  const format = entry.traits?.format;
  const unlikeness = (other: ListedEntry): number =>
    KIND.filter((id) => !meets(entry, id, true) !== !meets(other, id, true)).length;
  const sameFormat = others.filter(
    ({ traits, crate }) =>
      format && format !== 'own' && traits?.format === format && crate !== entry.crate,
  );
  const inUse = others.filter(
    (other) => usersOf({ entry: other }) >= LEAST_USERS && other.name === other.crate,
  );
  const rivals = [
    ...others.filter(({ crate }) => crate === entry.crate),
    ...sameFormat.slice(0, MOST_OF_ONE_FORMAT),
    ...sortBy(inUse.length > 0 ? inUse : others, unlikeness),
  ];
  return [...new Set(rivals)].slice(0, MOST_RIVALS);
}
