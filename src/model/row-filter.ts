// Which rows a search and the pins leave.
import type { RowIdentity } from './contenders.ts';

// Crate names mix hyphens and underscores, and nobody remembers which.
const simplify = (text: string): string => text.toLowerCase().replace(/[_-]/g, '');

/** True when the row holds any of the words, so that "bitcode postcard" shows both. */
export function matchesSearch({ name, entry }: RowIdentity, search: string): boolean {
  const words = simplify(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const text = simplify(`${name} ${entry.crate}`);
  return words.length === 0 || words.some((word) => text.includes(word));
}

export interface Pinning {
  pins: readonly string[];
  pinnedOnly: boolean;
}

export const showsOnlyPins = ({ pins, pinnedOnly }: Pinning): boolean =>
  pinnedOnly && pins.length > 0;

export function passesPins({ entry }: RowIdentity, pinning: Pinning): boolean {
  return !showsOnlyPins(pinning) || pinning.pins.includes(entry.name);
}

export const toggled = <T>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
