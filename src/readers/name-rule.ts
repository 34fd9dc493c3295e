// The one rule for a benchmark's name: find its operation, then tell the crate from the data set.
import { groupBy } from '../run/group-by.ts';
import { UNNAMED_DATASET, UNNAMED_ENTRY, type NameReading } from './name-patterns.ts';
import {
  IS_OPERATION,
  isCrateName,
  isKnownCrate,
  operationIn,
  trimmed,
  weightOf,
  type OperationWord,
} from './name-words.ts';

/** `at` is the word's segment. */
type PlacedWord = OperationWord & { at: number };

interface Segmented {
  name: string;
  segments: string[];
  /** None for a round trip. */
  words: PlacedWord[];
}

interface Split {
  name: string;
  measurement: string;
  word: string;
  /** What remains, in order. */
  parts: string[];
  /** The last part follows the operation within one segment, as in `capnp_encode_packed`. */
  hasTail?: boolean;
}

const segmentsOf = (name: string): string[] =>
  name.replace(/(?<=^|::)(?:tests?|bench(?:es|marks?)?)::/g, '').split(/\/|::/);

function segmented(name: string): Segmented {
  const segments = segmentsOf(name);
  const found = segments.map((segment) =>
    isCrateName(segment) ? undefined : operationIn(segment),
  );
  const words = found.flatMap((word, at) => (word && word !== 'both' ? { ...word, at } : []));
  return { name, segments, words: found.includes('both') ? [] : words };
}

/** These name the whole subject as often as one direction of it. */
const HEADING = /^(?:seriali[sz]ation|encoding)$/i;

const heaviest = (words: readonly PlacedWord[]): PlacedWord | undefined =>
  words.toSorted((a, b) => weightOf(b) - weightOf(a) || b.at - a.at)[0];

/**
 * A group such as `serialization` may be the operation of its members, or only their heading.
 * Takes the word from each heading, and returns a name for which that cannot be told.
 */
function dropHeadings(all: readonly Segmented[]): string | undefined {
  const restOf = ({ segments, words }: Segmented): string =>
    segments.filter((_, at) => at !== words[0]?.at).join('/');
  const pairs = [...groupBy(all, restOf).values()].filter(
    (alike) => new Set(alike.map(({ words }) => words[0]?.measurement)).size > 1,
  );
  // "parse_tree" is a data set where both encode/parse_tree and decode/parse_tree are timed.
  for (const { words } of pairs.flat()) {
    if (words[0]?.isStrong) words.splice(1);
  }
  const groups = groupBy(
    all.filter(({ words }) => words.length > 0),
    ({ segments, words }) => segments.slice(0, (words[0]?.at ?? 0) + 1).join('/'),
  );
  const headed: Segmented[] = [];
  let unclear: string | undefined;
  for (const members of groups.values()) {
    const group = members[0]?.words[0];
    const overruled = members.filter(({ words }) => heaviest(words) === words[0]);
    const later = members.flatMap(({ words }) => words.slice(1));
    const isHeading =
      new Set(later.map(({ measurement }) => measurement)).size > 1 ||
      (HEADING.test(group?.word ?? '') && later.some(({ isStrong }) => isStrong));
    if (isHeading) members.forEach((it) => headed.push(it));
    else
      unclear ??= overruled.find(({ words }) =>
        words.some(({ measurement }) => measurement !== group?.measurement),
      )?.name;
  }
  for (const { words } of headed) words.shift();
  return unclear;
}

function split({ name, segments, words }: Segmented): Split | undefined {
  const found = heaviest(words);
  if (!found) return undefined;
  const { at, start, word, measurement } = found;
  const segment = segments[at] ?? '';
  const [head, tail] = [segment.slice(0, start), segment.slice(start + word.length)].map(trimmed);
  const parts = segments.map(trimmed).toSpliced(at, 1, head ?? '', tail ?? '');
  // The "to_vec" of encode/bincode/to_vec tells the operation again.
  const repeats = (part: string): boolean =>
    IS_OPERATION.test(part) &&
    words.some((it) => it.word === part && it.measurement === measurement);
  return {
    name,
    measurement,
    word: parts.find((part) => repeats(part) && /^(?:to|from)_/.test(part)) ?? word,
    parts: parts.filter((part) => part && !repeats(part)),
    hasTail: Boolean(head && tail) && at === segments.length - 1,
  };
}

const distinctAt = (splits: readonly Split[], slot: number): string[] => [
  ...new Set(splits.map(({ parts }) => parts.at(slot) ?? '')),
];

/** A tail that only some crates have, beside their plain names, is a mode of those crates. */
function withModes(splits: readonly Split[]): Split[] {
  const plain = splits.filter(({ hasTail }) => !hasTail);
  const heads = new Set(distinctAt(plain, -1));
  const byTail = groupBy(
    splits.filter(({ hasTail }) => hasTail),
    ({ parts }) => parts.at(-1) ?? '',
  );
  const modes = new Set(
    [...byTail].flatMap(([tail, alike]) => {
      const owners = distinctAt(alike, -2);
      const isMode =
        !/^\d/.test(tail) &&
        owners.every((owner) => heads.has(owner)) &&
        (owners.length === 1 || owners.length < heads.size);
      return isMode ? alike : [];
    }),
  );
  return splits.map((it) =>
    modes.has(it)
      ? { ...it, hasTail: false, parts: [...it.parts.slice(0, -2), it.parts.slice(-2).join(' ')] }
      : it,
  );
}

/** "bincode_small" is two things when most crates come with most sizes. The longer side comes last. */
function withGridSplit(splits: readonly Split[]): readonly Split[] {
  const isOnePart =
    splits[0]?.parts.length === 1 ||
    (splits.every(({ parts, hasTail }) => hasTail && parts.length === 2) &&
      distinctAt(splits, 1).length === 1);
  const wholes = distinctAt(splits, 0);
  if (!isOnePart || wholes.filter(isCrateName).length > wholes.length / 2) return splits;
  for (const cut of [
    /^(?<long>.+)[_ -](?<short>[^_ -]+)$/,
    /^(?<short>[^_ -]+)[_ -](?<long>.+)$/,
  ]) {
    const cuts = splits.map((it) => ({
      ...it,
      parts: ['short', 'long'].map((side) => cut.exec(it.parts[0] ?? '')?.groups?.[side] ?? ''),
    }));
    const [shorts, longs] = [distinctAt(cuts, 0), distinctAt(cuts, 1)];
    const fills = wholes.length >= 0.8 * shorts.length * longs.length;
    if (!shorts.includes('') && shorts.length > 1 && longs.length > 1 && fills) return cuts;
  }
  return splits;
}

const SIZE = /^\d|^(?:tiny|small|short|medium|long|big|large|huge)$/i;

/** The slot with the most known crates; else the last that is no size, and one that varies if any does. */
function crateSlotOf(splits: readonly Split[], crates: ReadonlySet<string>): number | undefined {
  const slots = (splits[0]?.parts ?? []).map((_, slot) => {
    const values = distinctAt(splits, slot);
    return {
      slot,
      known: values.filter((value) => crates.has(value) || isKnownCrate(value)).length,
      varies: values.length > 1,
      isSize: values.every((value) => SIZE.test(value)),
    };
  });
  return slots
    .filter(({ isSize }) => !isSize)
    .sort((a, b) => b.known - a.known || Number(b.varies) - Number(a.varies) || b.slot - a.slot)[0]
    ?.slot;
}

function placed(all: readonly Split[]): NameReading[] {
  const shared = new Set(
    all[0]?.parts.filter((part) => all.every(({ parts }) => parts.includes(part))),
  );
  const shapes = [...groupBy(all, ({ parts }) => parts.length).values()];
  // The commonest shape of name goes first, and tells the others what a crate is.
  const crates = new Set<string>();
  return shapes
    .sort((a, b) => b.length - a.length)
    .flatMap((alike) => {
      const splits = withGridSplit(alike);
      const crateSlot = crateSlotOf(splits, crates);
      if (crateSlot !== undefined) distinctAt(splits, crateSlot).forEach((it) => crates.add(it));
      const others = (splits[0]?.parts ?? [])
        .map((_, slot) => slot)
        .filter((slot) => slot !== crateSlot);
      // Only a part that every name has can go without loss.
      const telling = others.filter((slot) => {
        const [first = '', second] = distinctAt(splits, slot);
        return second !== undefined || !shared.has(first);
      });
      const dataSlots = telling.length > 0 ? telling : others.slice(-1);
      return splits.map(({ name, word, measurement, parts }) => ({
        name,
        word,
        measurement,
        entry: parts[crateSlot ?? -1] || UNNAMED_ENTRY,
        dataset: dataSlots.map((slot) => parts[slot]).join('/') || UNNAMED_DATASET,
      }));
    });
}

/** `unclear` is a name that states both operations, either of which may be meant. */
export function byRule(
  timed: readonly string[],
  sized: readonly string[],
): { readings: NameReading[]; unclear?: string } {
  const all = timed.map(segmented);
  const unclear = dropHeadings(all);
  const sizes = sized.map((name) => ({
    name,
    measurement: 'size',
    word: 'size',
    parts: segmentsOf(name).slice(0, -1).map(trimmed),
  }));
  return {
    readings: placed([...withModes(all.flatMap((it) => split(it) ?? [])), ...sizes]),
    unclear,
  };
}
