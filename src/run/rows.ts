// What a row is called, and which entry it belongs to.
import type { Row } from './schema.ts';
import { flagsOf, type ListedEntry } from './traits.ts';

/** An entry in one wire form, as the visitor reads it: "capnp", "capnp packed". */
export function rowName(row: Pick<Row, 'entry' | 'wire'>): string {
  return row.wire ? `${row.entry} ${row.wire}` : row.entry;
}

/** Unlike the name, this cannot be the same for two rows, whatever they are called. */
export function rowKey(row: Pick<Row, 'entry' | 'wire'>): string {
  const escape = (name: string): string => name.replace(/[\\:]/g, '\\$&');
  return row.wire ? `${escape(row.entry)}:${escape(row.wire)}` : escape(row.entry);
}

/** An entry in one wire form. */
export interface RowIdentity {
  key: string;
  name: string;
  entry: ListedEntry;
  wire?: string;
}

/** Looks up the entry behind a row or a gap. */
export function identifier(
  entries: readonly ListedEntry[],
): (row: Pick<Row, 'entry' | 'wire'>) => RowIdentity {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  return (row) => {
    const entry = byName.get(row.entry) ?? { name: row.entry, crate: row.entry };
    const own = entry.wireTraits?.find(({ wire }) => wire === row.wire);
    return {
      key: rowKey(row),
      name: rowName(row),
      entry: own ? { ...entry, traits: own.traits } : entry,
      wire: row.wire,
    };
  };
}

export const nameWithVersion = ({ name, entry }: RowIdentity): string =>
  entry.version ? `${name} ${entry.version}` : name;

/** For Markdown, where the flags follow in brackets. */
export function nameWithFlags(row: RowIdentity): string {
  const flags = flagsOf(row.entry).map(({ text }) => text);
  return nameWithVersion(row) + (flags.length > 0 ? ` (${flags.join(', ')})` : '');
}

interface NameParts {
  crate: string;
  mode?: string;
}

const MODES = new Map<string, NameParts>([
  ['bincode1', { crate: 'bincode 1' }],
  ['bincode-serde', { crate: 'bincode', mode: 'serde mode' }],
  ['bincode-next-serde', { crate: 'bincode-next', mode: 'serde mode' }],
  ['bitcode-serde', { crate: 'bitcode', mode: 'serde mode' }],
  ['rmp-serde-named', { crate: 'rmp-serde', mode: 'field names' }],
]);

/** An entry's id may join a crate and its mode into a name that no crate has. */
export const nameParts = ({ name }: Pick<RowIdentity, 'name'>): NameParts =>
  MODES.get(name) ?? { crate: name };

/** "rmp-serde (field names)". */
export function spokenName(row: Pick<RowIdentity, 'name'>): string {
  const { crate, mode } = nameParts(row);
  return mode ? `${crate} (${mode})` : crate;
}

/** For a chart, which has no room for the flags themselves. */
export const flaggedName = ({ name, entry }: RowIdentity): string =>
  spokenName({ name }) + (flagsOf(entry).length > 0 ? ' (flagged)' : '');

/** Crate names mix hyphens, underscores and capitals, and nobody remembers which. */
export const simplifiedName = (name: string): string => name.toLowerCase().replace(/[_-]/g, '');

/** The entry of exactly this name, or else the one that is spelled most like it. */
export function entryNamed(
  entries: readonly ListedEntry[],
  asked: string,
): ListedEntry | undefined {
  const wanted = simplifiedName(asked.trim());
  return (
    entries.find(({ name }) => name === asked) ??
    entries.find(({ name }) => simplifiedName(name) === wanted)
  );
}
