// Which rows the requirements, the pins and a search leave. An unknown fact does not count as met.
import type { Codec } from '../run/codecs.ts';
import { simplifiedName, type RowIdentity } from '../run/rows.ts';
import {
  FORMAT_LABELS,
  isKnownToLack,
  meets,
  REQUIREMENT_LABELS,
  type Format,
  type Requirement,
} from '../run/traits.ts';

export interface Requirements {
  mustHave: readonly Requirement[] | null;
  /** Those of them for which a label will do, where a version was not probed. */
  byLabel?: readonly Requirement[] | null;
  /** Whether a row reads what the crate in use wrote. With none in use, there is nothing to read. */
  readsStored?: (row: RowIdentity) => boolean;
  /** Any one of these. */
  formats: readonly Format[] | null;
}

export const NO_REQUIREMENTS: Requirements = { mustHave: null, byLabel: null, formats: null };

export function meetsRequirements(
  row: RowIdentity,
  { mustHave, byLabel, formats, readsStored }: Requirements,
): boolean {
  const { entry } = row;
  const hasAll = (mustHave ?? []).every((id) =>
    id === 'same_bytes' ? (readsStored?.(row) ?? true) : meets(entry, id, byLabel?.includes(id)),
  );
  return hasAll && (!formats || formats.some((format) => format === entry.traits?.format));
}

/** Left out only for want of knowledge: nothing known about it rules it out. */
export function mightMeetRequirements(row: RowIdentity, asked: Requirements): boolean {
  const { mustHave, byLabel, formats } = asked;
  const known = {
    ...asked,
    mustHave: (mustHave ?? []).filter(
      (id) => id === 'same_bytes' || isKnownToLack(row.entry, id, byLabel?.includes(id)),
    ),
    formats: row.entry.traits?.format ? formats : null,
  };
  return !meetsRequirements(row, asked) && meetsRequirements(row, known);
}

export const codecMeets = (
  { needs }: Codec,
  { mustHave }: Pick<Requirements, 'mustHave'>,
): boolean =>
  !(needs.includes('std') && mustHave?.includes('no_std')) &&
  !(needs.includes('alloc') && mustHave?.includes('no_alloc'));

export interface Filter {
  label: string;
  /** This filter alone. */
  only: Requirements;
  /** The requirements without this filter. */
  dropped: Requirements;
}

export const orNull = <T>(items: readonly T[]): readonly T[] | null =>
  items.length > 0 ? items : null;

export const without = <T>(items: readonly T[] | null | undefined, item: T): readonly T[] | null =>
  orNull(items?.filter((other) => other !== item) ?? []);

export function filtersOf({ mustHave, byLabel, formats, readsStored }: Requirements): Filter[] {
  const filters = (mustHave ?? []).map((id): Filter => ({
    label: REQUIREMENT_LABELS[id] + (byLabel?.includes(id) ? ', or is labelled so' : ''),
    only: { mustHave: [id], byLabel, readsStored, formats: null },
    dropped: { formats, mustHave: without(mustHave, id), byLabel: without(byLabel, id) },
  }));
  const label = formats?.map((format) => FORMAT_LABELS[format]).join(' or ');
  return label
    ? [
        { label, only: { mustHave: null, formats }, dropped: { mustHave, byLabel, formats: null } },
        ...filters,
      ]
    : filters;
}

/** The one filter whose loss brings back the most rows, if any one brings back some. */
export function filterToDrop(
  rows: readonly RowIdentity[],
  asked: Requirements,
): Filter | undefined {
  const regained = ({ dropped }: Filter): number =>
    rows.filter((row) => meetsRequirements(row, dropped)).length;
  return filtersOf(asked)
    .filter(regained)
    .sort((a, b) => regained(b) - regained(a))[0];
}

/** True when the row holds any of the words, so that "bitcode postcard" shows both. */
export function matchesSearch({ name, entry }: RowIdentity, search: string): boolean {
  const words = simplifiedName(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const text = simplifiedName(`${name} ${entry.crate}`);
  return words.length === 0 || words.some((word) => text.includes(word));
}

export interface Pinning {
  /** Names of entries. */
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

export interface Filters extends Requirements, Pinning {
  search: string;
}

export const passesFilters = (row: RowIdentity, settings: Filters): boolean =>
  matchesSearch(row, settings.search) &&
  passesPins(row, settings) &&
  meetsRequirements(row, settings);

export const filtersInForce = (settings: Filters): string[] => [
  ...filtersOf(settings).map(({ label }) => label),
  ...(showsOnlyPins(settings) ? ['pinned only'] : []),
  ...(settings.search.trim() ? [`search “${settings.search.trim()}”`] : []),
];

/** For a picture, which is seen without the controls. */
export function filtersSentence(settings: Filters): string | false {
  const filters = filtersInForce(settings);
  return filters.length > 0 && `Filters: ${filters.join(', ')}.`;
}
