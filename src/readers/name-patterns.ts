// Patterns that say how to read a log's names: applying one, and proposing the likely ones.
import { BadFileError } from '../run/problems.ts';
import type { BenchmarkId } from './criterion-line.ts';
import { ANY_OPERATION, isKnownCrate, operationIn } from './name-words.ts';

export const UNNAMED_DATASET = 'benchmarks';
export const UNNAMED_ENTRY = 'unnamed';

/** How one name is read. `word` is its operation as printed. */
export type NameReading = BenchmarkId & { name: string; word: string };

const PLACEHOLDERS = new Map([
  // The first branch keeps a crate within one segment, wherever that fits.
  ['{crate}', '(?<crate>[^/]+|.+)'],
  ['{data}', '(?<data>.+?)'],
  ['{op}', `(?<op>${ANY_OPERATION}|size)`],
  ['*', '[^/]*'],
]);
const MOST_WILDCARDS = 2;
const MOST_ALTERNATIVES = 8;
const BETWEEN_ALTERNATIVES = ' | ';

function malformed(): never {
  throw new BadFileError(
    `A pattern of names has {op}, or ends in =serialize or =deserialize. It may have {crate}, {data} and up to ${MOST_WILDCARDS} of *, as in {op}/{crate}/{data}. Up to ${MOST_ALTERNATIVES} patterns can be joined by "${BETWEEN_ALTERNATIVES}".`,
  );
}

function readerOf(alternative: string): (name: string) => NameReading | undefined {
  const [shape = '', given] = alternative.trim().split(/=((?:de)?serialize)$/);
  const pieces = shape.trim().split(/(\{\w*\}|\*)/);
  const count = (piece: string): number => pieces.filter((it) => it === piece).length;
  if (
    count('{op}') !== (given ? 0 : 1) ||
    count('{crate}') > 1 ||
    count('{data}') > 1 ||
    count('*') > MOST_WILDCARDS ||
    pieces.some((piece) => /^\{\w*\}$/.test(piece) && !PLACEHOLDERS.has(piece))
  )
    malformed();
  const source = pieces.map((it) => PLACEHOLDERS.get(it) ?? it.replace(/[^\w\s]/g, '\\$&'));
  const expression = new RegExp(`^${source.join('')}$`, 'id');

  return (name) => {
    const match = expression.exec(name);
    if (!match) return undefined;
    // In "BorshDeserialize", what comes before {op} would keep the "De".
    const start = match.indices?.groups?.op?.[0] ?? 0;
    const lost = /(?:De|Un|(?<![A-Za-z])(?:de|un)[-_]?)$/.exec(name.slice(0, start))?.[0] ?? '';
    const part = (key: string): string | undefined => {
      const [from, to] = match.indices?.groups?.[key] ?? [];
      return to === undefined ? undefined : name.slice(from, to === start ? to - lost.length : to);
    };
    const word = given ?? lost + (part('op') ?? '');
    const found = operationIn(word.toLowerCase());
    const measurement = /^size$/i.test(word) ? 'size' : found !== 'both' && found?.measurement;
    const [entry, dataset] = [part('crate') || UNNAMED_ENTRY, part('data') || UNNAMED_DATASET];
    return measurement ? { name, word, entry, dataset, measurement } : undefined;
  };
}

/** Of several alternatives, a name takes the first that fits. */
export function byPattern(names: readonly string[], pattern: string): NameReading[] {
  const alternatives = pattern.split(BETWEEN_ALTERNATIVES);
  if (alternatives.length > MOST_ALTERNATIVES) malformed();
  const readers = alternatives.map(readerOf);
  return names.flatMap((name) => readers.flatMap((read) => read(name) ?? []).slice(0, 1));
}

/** The pattern that would read this name as it was read. */
export function patternOf({ name, word, entry, dataset }: NameReading): string {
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

const SEPARATORS = ['/', '::', '_', ' '];

/** The whole words with which all the lists start. Each keeps at least one of its own. */
function sharedStart(lists: readonly string[][]): string[] {
  const [first = []] = lists;
  const length = first.findIndex((word, at) =>
    lists.some((list) => list[at] !== word || at === list.length - 1),
  );
  return first.slice(0, length);
}

/** What stands for the names' parts, without an operation. The likeliest comes first. */
function shapesOf(names: readonly string[]): string[] {
  // These would be taken for a pattern's own signs.
  if (names.some((name) => /[*{]| \| /.test(name))) return ['{crate}'];
  const wordsOf = (text: string): string[] => text.split(/(?<=[/_ ]|::)/);
  const shared = (lists: string[][]): string[] => (names.length > 1 ? sharedStart(lists) : []);
  const start = shared(names.map(wordsOf)).join('');
  const backwards = names.map((name) =>
    name
      .slice(start.length)
      .split(/(?=[/_ ]|::)/)
      .reverse(),
  );
  const end = shared(backwards).reverse().join('');
  const grids = SEPARATORS.flatMap((it) => [`{crate}${it}{data}`, `{data}${it}{crate}`]).flatMap(
    (middle) => {
      const shape = start + middle + end;
      const read = byPattern(names, `${shape}=serialize`);
      const entries = [...new Set(read.map(({ entry }) => entry))];
      const cells = entries.length * new Set(read.map(({ dataset }) => dataset)).size;
      const isGrid =
        read.length > Math.max(1, names.length / 2) &&
        read.length > cells / 2 &&
        !entries.every((entry) => /^\d/.test(entry));
      return isGrid ? { shape, known: entries.filter(isKnownCrate).length } : [];
    },
  );
  const [best, next] = grids.sort((a, b) => b.known - a.known);
  if (!best) return [`${start}{crate}${end}`];
  return next?.known === best.known ? [best.shape, next.shape] : [best.shape];
}

/** Too loose to be read as operations unasked, but worth proposing as a pair. */
const SENDING = /(?<![a-z])(?:send(?:er)?|save|store|out|tx)(?![a-z])/i;
const RECEIVING = /(?<![a-z])(?:recv|receiver?|restore|fetch|in|rx)(?![a-z])/i;

/** Patterns that give an operation to names which state none. */
export function patternsWithOperation(names: readonly string[]): string[] {
  const [sent = [], received = []] = [SENDING, RECEIVING].map((word) =>
    names.filter((name) => word.test(name)),
  );
  if (sent.length > 0 && received.length > 0)
    return [`${shapesOf(sent)[0]}=serialize | ${shapesOf(received)[0]}=deserialize`];
  return shapesOf(names).flatMap((shape) => [`${shape}=serialize`, `${shape}=deserialize`]);
}

/** The usual places of an operation, to try on names that the rule cannot settle. */
export const USUAL_PATTERNS = [
  '{op}/{data}/{crate}',
  '{op}/{crate}/{data}',
  '{data}/{crate}/{op}',
  '{crate}/{data}/{op}',
  '{data}/{crate}_{op}',
  '{data}/{op}_{crate}',
  '{op}/{crate}',
  '{crate}/{op}',
  '{crate}_{op}',
  '{op}_{crate}',
];
