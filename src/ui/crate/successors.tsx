// Where to go from a flagged crate, and whether stored data would still open there.
import type { JSX } from 'preact';
import type { Sample } from '../../ranking/head-to-head.ts';
import { rivalsOf } from '../../ranking/rivals.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { entryNamed, spokenName } from '../../run/rows.ts';
import type { Entry } from '../../run/schema.ts';
import { flagsOf, meets, type ListedEntry } from '../../run/traits.ts';
import { formatList } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { CrateLink, FlagTags } from '../table/cells.tsx';
import { FixedTable } from '../table/fixed-table.tsx';

const SAME_BYTES = 'writes the same bytes on every data set, so stored data still opens.';

/** The call with which `other` was seen to read what `entry` wrote. */
export const readingOf = (entry: Entry, other: ListedEntry): { using?: string } | undefined =>
  other.traits?.reads?.find((read) => read.entry === entry.name);

/** Empty where the run did not compare the two crates' output. */
export function sameBytesText(
  samples: readonly Sample[],
  entry: Entry,
  other: ListedEntry,
): string {
  if (readingOf(entry, other)) return 'reads what you have stored, with the call shown above.';
  const compared = samples.filter(
    ({ slice, figures }) =>
      slice.sameBytes && [entry, other].every(({ name }) => figures.get(name)?.size),
  );
  const same = compared.filter(({ slice }) =>
    slice.sameBytes?.some((group) => group.includes(entry.name) && group.includes(other.name)),
  );
  const labels = (some: readonly Sample[]): string =>
    formatList(some.map(({ slice }) => factsOfDataset(slice).label));
  if (compared.length === 0) return '';
  if (same.length === 0)
    return 'writes other bytes, so stored data would have to be converted for it.';
  if (same.length === compared.length) return SAME_BYTES;
  const others = compared.filter((sample) => !same.includes(sample));
  return [
    `writes the same bytes for ${labels(same)}, but not for ${labels(others)}.`,
    ...(other.notes ?? []),
  ].join(' ');
}

const MOST_ALTERNATIVES = 3;

interface Props {
  run: RunHeader;
  entry: ListedEntry;
  samples: readonly Sample[];
}

/** The other crates that read an entry's bytes: maintained ones first, and of those the least flagged. */
export function readersOf(entry: Entry, entries: readonly ListedEntry[]): ListedEntry[] {
  const readers = entries.filter((other) => other.crate !== entry.crate && readingOf(entry, other));
  const byFlags = sortBy(readers, (other) => flagsOf(other).length);
  return sortBy(byFlags, (other) => Number(!meets(other, 'maintained')));
}

export function Readers({ run, entry }: Omit<Props, 'samples'>): JSX.Element | null {
  const readers = readersOf(entry, run.entries);
  if (readers.length === 0) return null;
  const title = `What reads ${spokenName(entry)}’s files`;
  return (
    <section class="card" aria-label={title}>
      <div class="card-head card-title">
        <h2>{title}</h2>
        <span class="hint">
          Each read every data set as {entry.crate} {entry.version} wrote it in its usual
          configuration, with nothing converted. Try your own files too.
        </span>
      </div>
      <FixedTable label={title} headers={['Crate', 'Derives', 'Read with']} layout="stacks">
        {readers.map((other) => (
          <tr key={other.name}>
            <th scope="row">
              <CrateLink entry={other} /> <FlagTags entry={other} />
            </th>
            <td>{meets(other, 'serde') ? 'serde’s' : 'own'}</td>
            <td class="call">
              <code>{readingOf(entry, other)?.using}</code>
            </td>
          </tr>
        ))}
      </FixedTable>
    </section>
  );
}

export function Successors({ run, entry, samples }: Props): JSX.Element | null {
  const named = (factsOf(entry, run.date)?.successors ?? []).flatMap(
    (name) => entryNamed(run.entries, name) ?? [],
  );
  const sound = rivalsOf(entry, run.entries).filter((rival) => flagsOf(rival).length === 0);
  const successors = named.length > 0 ? named : sound.slice(0, MOST_ALTERNATIVES);
  if (flagsOf(entry).length === 0 || successors.length === 0) return null;
  const twins = run.entries.filter(
    (other) =>
      flagsOf(other).length === 0 &&
      !successors.includes(other) &&
      sameBytesText(samples, entry, other) === SAME_BYTES,
  );
  const otherVersions = run.entries.filter(
    ({ crate, version }) => crate === entry.crate && version !== entry.version,
  );
  const title = `${named.length > 0 ? 'Successors' : 'Alternatives'} to ${spokenName(entry)}`;
  return (
    <section class="card" aria-label={title}>
      <div class="card-head card-title">
        <h2>{title}</h2>
        <span class="hint">
          {named.length > 0
            ? 'named by its own notice or by an advisory'
            : 'no successor is named; these are its rivals without a flag'}
        </span>
      </div>
      <ul class="points">
        {[...successors, ...twins].map((other) => (
          <li key={other.name}>
            <CrateLink entry={other} />
            <FlagTags entry={other} /> {sameBytesText(samples, entry, other)}
            {named.length > 0 && twins.includes(other) && ' It is not a named successor.'}
          </li>
        ))}
      </ul>
      {otherVersions.map((other) => (
        <p key={other.name} class="hint footnote">
          This is for version {entry.version}. For {other.version}, see <CrateLink entry={other} />.
        </p>
      ))}
    </section>
  );
}
