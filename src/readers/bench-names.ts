// The one rule for a benchmark's name: find its operation, then tell the crate from the data set.
import releases from '../../data/releases.json' with { type: 'json' };
import type { Naming } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import { BadFileError, shortened } from '../run/problems.ts';
import { simplifiedName } from '../run/rows.ts';
import { LONGEST_NAME } from '../run/schema.ts';
import { isKnown, upstreamIdIn, type BenchmarkId } from './criterion-line.ts';

export const UNNAMED_DATASET = 'benchmarks';
const UNNAMED_ENTRY = 'unnamed';

const ENDING = '(?:e|es|er|ing|ation)';
/** A weak word is also found in crates' names, and yields to a strong one. */
const OPERATIONS = [
  {
    measurement: 'serialize',
    isStrong: true,
    words: `seriali[sz]${ENDING}|encod${ENDING}|ser|marshal`,
  },
  {
    measurement: 'deserialize',
    isStrong: true,
    words: `(?:de|un)[-_]?seriali[sz]${ENDING}|decod${ENDING}|de|deser|unmarshal|pars${ENDING}`,
  },
  {
    measurement: 'serialize',
    isStrong: false,
    words: 'sr|enc|pack|write|dump|stringify|to_[a-z\\d]+(?:_pretty|_named)?',
  },
  { measurement: 'deserialize', isStrong: false, words: 'dec|unpack|read|load|from_[a-z\\d]+' },
].map((operation) => ({
  ...operation,
  pattern: new RegExp(`(?<![a-z\\d])(?:${operation.words})(?![a-z\\d])`, 'gi'),
}));
const ANY_OPERATION = OPERATIONS.map(({ words }) => words).join('|');

const FORMAT_NAMES =
  'json cbor msgpack messagepack rmp proto yaml toml bson xml avro capnproto flatbuffer scale'.split(
    ' ',
  );
const KNOWN_CRATES = new Set(
  [...releases.crates.map(({ crate }) => crate), ...FORMAT_NAMES].map(simplifiedName),
);
const isKnownCrate = (text: string): boolean =>
  KNOWN_CRATES.has(simplifiedName(text).replace(/ |v?[\d.]+$/g, ''));

interface Split {
  name: string;
  measurement: string;
  /** The operation as it was printed. */
  word: string;
  /** What remains, in order. */
  parts: string[];
}

const trimmed = (part: string): string =>
  part
    .replace(/^[\s_.:-]+|[\s_.:-]+$/g, '')
    .replace(/^bench(?:mark)?(?:[\s_]+|$)|[\s_]+bench$/i, '');

/** A word that is a whole segment wins, then a strong one, then the later. */
function operationIn(
  segments: readonly string[],
): { at: number; start: number; word: string; measurement: string } | undefined {
  const found = segments.flatMap((segment, at) =>
    OPERATIONS.flatMap(({ pattern, measurement, isStrong }) => {
      const matches = [...segment.matchAll(pattern)].map((match) => ({
        start: match.index,
        word: match[0],
      }));
      // "BincodeEncode" holds an operation, and "MessagePack" does not.
      const humps =
        isStrong && matches.length === 0
          ? [...segment.matchAll(/[A-Z]?[a-z]+/g)].filter(
              ([word]) => word.match(pattern)?.[0] === word,
            )
          : [];
      return [...matches, ...humps.map((hump) => ({ start: hump.index, word: hump[0] }))].map(
        (match) => ({
          ...match,
          at,
          measurement,
          weight: (trimmed(segment) === match.word ? 2 : 0) + Number(isStrong),
        }),
      );
    }),
  );
  const best = sortedByWeight(found)[0];
  const isApart = (other: (typeof found)[number]): boolean =>
    !best ||
    other.start >= best.start + best.word.length ||
    best.start >= other.start + other.word.length;
  // "encode_decode" is a round trip.
  const isBoth = found.some(
    (other) =>
      other.at === best?.at &&
      other.weight === best.weight &&
      other.measurement !== best.measurement &&
      isApart(other),
  );
  return isBoth ? undefined : best;
}

const sortedByWeight = <T extends { weight: number; at: number; word: string }>(
  found: readonly T[],
): T[] =>
  found.toSorted((a, b) => b.weight - a.weight || b.at - a.at || b.word.length - a.word.length);

const IS_OPERATION = new RegExp(`^(?:${ANY_OPERATION})$`, 'i');

function split(name: string, isSize: boolean): Split | undefined {
  const segments = name.replace(/ #\d+$/, '').split(/\/|::/);
  if (isSize)
    return segments.at(-1) === 'size'
      ? { name, measurement: 'size', word: 'size', parts: segments.slice(0, -1).map(trimmed) }
      : undefined;
  const found = operationIn(segments);
  if (!found) return undefined;
  const { at, start, word, measurement } = found;
  const parts = segments.flatMap((segment, index) =>
    index === at ? [segment.slice(0, start), segment.slice(start + word.length)] : segment,
  );
  return {
    name,
    measurement,
    word,
    parts: parts.map(trimmed).filter((part) => part && !IS_OPERATION.test(part)),
  };
}

const distinctAt = (splits: readonly Split[], slot: number): string[] => [
  ...new Set(splits.map(({ parts }) => parts[slot] ?? '')),
];

/** "bincode_small" is two things when most crates come with most sizes. The longer side comes last. */
function withGridSplit(splits: readonly Split[]): readonly Split[] {
  for (const cut of [
    /^(?<long>.+)[_ -](?<short>[^_ -]+)$/,
    /^(?<short>[^_ -]+)[_ -](?<long>.+)$/,
  ]) {
    const cuts = splits.map((it) => ({
      ...it,
      parts: ['short', 'long'].map((side) => cut.exec(it.parts[0] ?? '')?.groups?.[side] ?? ''),
    }));
    const [shorts, longs] = [distinctAt(cuts, 0), distinctAt(cuts, 1)];
    const fills = distinctAt(splits, 0).length >= 0.8 * shorts.length * longs.length;
    if (!shorts.includes('') && shorts.length > 1 && longs.length > 1 && fills) return cuts;
  }
  return splits;
}

/** The slot with the most known crates; else the last that is no number, and one that varies if any does. */
function crateSlotOf(splits: readonly Split[]): number | undefined {
  const slots = (splits[0]?.parts ?? []).map((_, slot) => {
    const values = distinctAt(splits, slot);
    return {
      slot,
      known: values.filter(isKnownCrate).length,
      varies: values.length > 1,
      isNumber: values.every((value) => /^\d/.test(value)),
    };
  });
  return slots
    .filter(({ isNumber }) => !isNumber)
    .sort((a, b) => b.known - a.known || Number(b.varies) - Number(a.varies) || b.slot - a.slot)[0]
    ?.slot;
}

type Read = BenchmarkId & { name: string; word: string };

function byRule(all: readonly Split[]): Read[] {
  return [...groupBy(all, ({ parts }) => parts.length)].flatMap(([length, alike]) => {
    const splits = length === 1 ? withGridSplit(alike) : alike;
    const crateSlot = crateSlotOf(splits);
    const others = (splits[0]?.parts ?? [])
      .map((_, slot) => slot)
      .filter((slot) => slot !== crateSlot);
    const varying = others.filter((slot) => distinctAt(splits, slot).length > 1);
    const dataSlots = varying.length > 0 ? varying : others.slice(-1);
    return splits.map(({ name, word, measurement, parts }) => ({
      name,
      word,
      measurement,
      entry: parts[crateSlot ?? -1] || UNNAMED_ENTRY,
      dataset: dataSlots.map((slot) => parts[slot]).join('/') || UNNAMED_DATASET,
    }));
  });
}

const PLACEHOLDERS = new Map([
  ['{crate}', '(?<crate>.+)'],
  ['{data}', '(?<data>.+?)'],
  ['{op}', `(?<op>${ANY_OPERATION}|size)`],
  ['*', '[^/]*'],
]);
const MOST_WILDCARDS = 2;

function compiled(pattern: string): RegExp {
  const pieces = pattern.trim().split(/(\{\w*\}|\*)/);
  const count = (piece: string): number => pieces.filter((it) => it === piece).length;
  const isUnknown = (piece: string): boolean => /^\{\w*\}$/.test(piece) && !PLACEHOLDERS.has(piece);
  if (
    count('{op}') !== 1 ||
    count('{crate}') > 1 ||
    count('{data}') > 1 ||
    count('*') > MOST_WILDCARDS ||
    pieces.some(isUnknown)
  ) {
    throw new BadFileError(
      `A pattern of names has {op}, and may have {crate}, {data} and up to ${MOST_WILDCARDS} of *, as in {op}/{crate}/{data}.`,
    );
  }
  return new RegExp(
    `^${pieces.map((piece) => PLACEHOLDERS.get(piece) ?? piece.replace(/[^\w\s]/g, '\\$&')).join('')}$`,
    'i',
  );
}

function byPattern(names: Iterable<string>, pattern: string): Read[] {
  const expression = compiled(pattern);
  return [...names].flatMap((name) => {
    const {
      op: word = '',
      crate: entry = UNNAMED_ENTRY,
      data: dataset = UNNAMED_DATASET,
    } = expression.exec(name)?.groups ?? {};
    const measurement = /^size$/i.test(word) ? 'size' : operationIn([word])?.measurement;
    return measurement ? { name, word, entry, dataset, measurement } : [];
  });
}

/** The pattern that would read this name as it was read. */
function patternOf({ name, word, entry, dataset }: Read): string {
  const marks = [
    [entry, '{crate}'],
    [dataset, '{data}'],
    [word, '{op}'],
  ].sort(([a = ''], [b = '']) => b.length - a.length);
  let pieces = [name];
  for (const [text = '', mark = ''] of marks) {
    const at = pieces.findLastIndex((piece) => !PLACEHOLDERS.has(piece) && piece.includes(text));
    const piece = pieces[at];
    if (piece === undefined) continue;
    const start = piece.lastIndexOf(text);
    pieces = pieces.toSpliced(at, 1, piece.slice(0, start), mark, piece.slice(start + text.length));
  }
  return pieces.join('');
}

const MOST_EXAMPLES = 4;

export interface ReadNames {
  /** Where it overrules `<data set>/<entry>/<measurement>`. Null leaves a name out. */
  ids: Map<string, BenchmarkId | null>;
  naming?: Naming;
}

/** Upstream's `<data set>/<entry>/<measurement>` holds for the rows that plainly follow it. */
function upstreamRows(names: Iterable<string>): Map<string, BenchmarkId> {
  const ids = [...names].flatMap((name) => {
    const id = upstreamIdIn(name);
    return id ? { name, id } : [];
  });
  const known = ids
    .map(({ id }) => id)
    .filter((id) => isKnown(id) && !IS_OPERATION.test(id.dataset));
  const hasCrates = (key: 'dataset' | 'entry'): boolean =>
    known.some((id) => isKnownCrate(id[key]));
  // In "write" and "read", the second is no reading in place. A size alone says nothing of the times' names.
  const isCoding = ({ measurement }: BenchmarkId): boolean => /^(de)?serialize$/.test(measurement);
  const isCrateFirst =
    hasCrates('dataset') &&
    !hasCrates('entry') &&
    new Set(known.map(({ dataset }) => dataset).filter(isKnownCrate)).size > 1;
  const hasOtherWords = ids.some(({ id }) => !isKnown(id) && IS_OPERATION.test(id.measurement));
  if (isCrateFirst || (hasOtherWords && !known.some(isCoding))) return new Map();
  const rows = new Set(known.map(({ dataset, entry }) => `${dataset}/${entry}`));
  const isKept = (id: BenchmarkId): boolean => rows.has(`${id.dataset}/${id.entry}`);
  return new Map(ids.filter(({ id }) => isKept(id)).map(({ name, id }) => [name, id]));
}

/** `names` maps each to whether it is a size's. `pattern` replaces the rule. */
export function readNames(names: ReadonlyMap<string, boolean>, pattern?: string): ReadNames {
  const upstream =
    pattern === undefined ? upstreamRows(names.keys()) : new Map<string, BenchmarkId>();
  const others = [...names].filter(([name]) => !upstream.has(name) && name.length <= LONGEST_NAME);
  const found =
    pattern === undefined
      ? byRule(others.flatMap(([name, isSize]) => split(name, isSize) ?? []))
      : byPattern(
          others.map(([name]) => name),
          pattern,
        );
  const read = found.some(({ measurement }) => measurement !== 'size') ? found : [];
  if (pattern !== undefined && read.length === 0)
    throw new BadFileError(
      `Its names, such as "${shortened(others[0]?.[0] ?? '')}", do not fit the pattern ${shortened(pattern)}.`,
    );

  const ids = new Map<string, BenchmarkId | null>();
  // Among names of another scheme, "roundtrip/bincode/1024" is no data set called "roundtrip".
  const isOtherScheme = read.length > 0 && upstream.size === 0;
  if (isOtherScheme) for (const [name, isSize] of others) if (!isSize) ids.set(name, null);
  for (const alike of groupBy(read, ({ dataset, entry, measurement }) =>
    JSON.stringify([dataset, entry, measurement]),
  ).values()) {
    // Such as to_vec and to_writer.
    const hasVariants = new Set(alike.map(({ word }) => word.toLowerCase())).size > 1;
    for (const { name, word, ...id } of alike)
      ids.set(name, { ...id, variant: hasVariants ? word : undefined });
  }
  const shown = [
    ...read,
    ...[...upstream].map(([name, id]) => ({ ...id, name, word: id.measurement })),
  ].filter(({ measurement }) => measurement.endsWith('serialize'));
  const examples = shown
    .slice(0, MOST_EXAMPLES)
    .map(({ name, dataset, entry, measurement }) => ({ name, dataset, entry, measurement }));
  return { ids, naming: shown[0] && { pattern: pattern ?? patternOf(shown[0]), examples } };
}
