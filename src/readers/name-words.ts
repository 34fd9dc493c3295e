// The words of a benchmark's name that mean something: an operation, or a crate.
import releases from '../../data/releases.json' with { type: 'json' };
import { simplifiedName } from '../run/rows.ts';

export type Operation = 'serialize' | 'deserialize';

const ENDING = '(?:e|es|er|ing|ation)';
/** A weak word is also found in crates' names, and yields to a strong one. */
const OPERATIONS = (
  [
    ['serialize', true, `seriali[sz]${ENDING}|encod${ENDING}|ser|marshal`],
    [
      'deserialize',
      true,
      `(?:de|un)[-_]?seriali[sz]${ENDING}|decod${ENDING}|de|deser|unmarshal|pars${ENDING}`,
    ],
    ['serialize', false, 'sr|enc|pack|write|dump|stringify|to_[a-z\\d]+(?:_pretty|_named)?'],
    ['deserialize', false, 'dec|unpack|read|load|from_[a-z\\d]+'],
  ] as const
).map(([measurement, isStrong, words]) => ({
  measurement,
  isStrong,
  words,
  pattern: new RegExp(`(?<![a-z\\d])(?:${words})(?![a-z\\d])`, 'gi'),
}));
export const ANY_OPERATION = OPERATIONS.map(({ words }) => words).join('|');
export const IS_OPERATION = new RegExp(`^(?:${ANY_OPERATION})$`, 'i');

const FORMAT_NAMES =
  'json cbor msgpack messagepack rmp proto yaml toml bson xml avro capnproto flatbuffer scale';
const KNOWN_CRATES = new Set(
  [...releases.crates.map(({ crate }) => crate), ...FORMAT_NAMES.split(' ')].map(simplifiedName),
);
export const isCrateName = (text: string): boolean =>
  KNOWN_CRATES.has(simplifiedName(text).replaceAll(' ', ''));
/** With or without a version. */
export const isKnownCrate = (text: string): boolean =>
  isCrateName(simplifiedName(text).replace(/v?[\d.]+$/, ''));

/** A part of a name without its separators and the word "bench". */
export const trimmed = (part: string): string =>
  part
    .replace(/^[\s_.:-]+|[\s_.:-]+$/g, '')
    .replace(/^bench(?:mark)?(?:[\s_]+|$)|[\s_]+bench$/i, '');

export interface OperationWord {
  measurement: Operation;
  /** As it was printed. */
  word: string;
  start: number;
  isStrong: boolean;
  /** The segment holds nothing else. */
  isWhole: boolean;
}

/** The operation that one segment of a name states. "encode_decode" states both. */
export function operationIn(segment: string): OperationWord | 'both' | undefined {
  if (/round[-_ ]?trip/i.test(segment)) return 'both';
  const found = OPERATIONS.flatMap(({ pattern, measurement, isStrong }) => {
    const words = [...segment.matchAll(pattern)];
    // "BincodeEncode" holds an operation, and "MessagePack" does not.
    const humps =
      isStrong && words.length === 0
        ? [...segment.matchAll(/[A-Z]?[a-z]+/g)].filter(([it]) => it.match(pattern)?.[0] === it)
        : [];
    return [...words, ...humps].map(({ 0: word, index: start }) => ({
      measurement,
      word,
      start,
      isStrong,
      isWhole: trimmed(segment) === word,
    }));
  });
  const [best] = found.sort((a, b) => weightOf(b) - weightOf(a) || b.word.length - a.word.length);
  const isBoth = found.some(
    (other) =>
      best &&
      weightOf(other) === weightOf(best) &&
      other.measurement !== best.measurement &&
      (other.start >= best.start + best.word.length ||
        best.start >= other.start + other.word.length),
  );
  return isBoth ? 'both' : best;
}

/** A word that is a whole segment counts most, then a strong one. */
export const weightOf = ({ isWhole, isStrong }: OperationWord): number =>
  2 * Number(isWhole) + Number(isStrong);
