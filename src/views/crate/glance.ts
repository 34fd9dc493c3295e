// Every crate's size and speed as two numbers, against the most used crate that has both.
import { duelOf, type Duel, type Sample } from '../../ranking/head-to-head.ts';
import { byUse } from '../../ranking/rivals.ts';
import type { ListedEntry } from '../../run/traits.ts';

export interface Glance {
  entry: ListedEntry;
  /** Uncompressed. */
  size?: Duel;
  /** Serializing and deserializing together. */
  time?: Duel;
}

export interface Field {
  reference?: ListedEntry;
  glances: Glance[];
}

export function glancesOf(entries: readonly ListedEntry[], samples: readonly Sample[]): Field {
  const isWhole = ({ name }: ListedEntry): boolean =>
    samples.some(({ figures }) => figures.get(name)?.bothWays);
  const reference = byUse(entries).find(isWhole);
  const glances = entries.map((entry) => ({
    entry,
    size: reference && duelOf(samples, 'size', entry.name, reference.name),
    time: reference && duelOf(samples, 'bothWays', entry.name, reference.name),
  }));
  return { reference, glances };
}
