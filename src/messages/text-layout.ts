// Tells from the start of a text how its messages are laid out, or what it is instead.
import type { Lookalike } from './input-faults.ts';
import { piecesOf } from './splitter.ts';

/** A value on each line, one array, or values that may each span lines. */
export type Layout = 'lines' | 'array' | 'values';

export const LINE_END = /\r\n?|\n/;
const LINES_JUDGED = 200;
/** A prefix may have brackets of its own, as in "[INFO] [db]". */
const MOST_BRACKETS_TRIED = 6;

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export const isContainer = (text: string): boolean => text[0] === '{' || text[0] === '[';

/** The text before the object or array that ends a line, unless that text is part of a document. */
function prefixOf(line: string): string | undefined {
  if (!/[}\]]\s*$/.test(line) || isJson(line)) return undefined;
  const starts = [...line.slice(0, 1000).matchAll(/[{[]/g)].slice(0, MOST_BRACKETS_TRIED);
  const start = starts.find(({ index }) => isJson(line.slice(index)));
  const prefix = line.slice(0, start?.index ?? 0);
  const isOfDocument = /^[\s,[]*("[^"]*"\s*:\s*|\{.*[^\t])?$/.test(prefix.replace('\x1e', ''));
  return isOfDocument ? undefined : prefix;
}

function cutCommandOf(line: string, prefix: string): string | undefined {
  if (prefix.endsWith('\t')) return `cut -f ${prefix.split('\t').length}-`;
  return line[prefix.length] === '{' && !prefix.includes('{') ? "sed 's/^[^{]*//'" : undefined;
}

export function layoutOf(start: string): Layout | Lookalike {
  const numbered = start.split(LINE_END, LINES_JUDGED);
  const lines = numbered.filter((line) => line.trim() !== '');
  const areMost = (has: (line: string) => boolean): boolean =>
    lines.filter(has).length * 2 > lines.length;
  const text = start.trimStart();

  // The last line may be cut where `start` ends, so two are too few to judge.
  const hasLines = lines.length > 1 && areMost((line) => isJson(line.replace('\x1e', '')));
  const isArrayAndMore = /^\[\s*\{/.test(text) && lines.slice(1).every((line) => line[0] === '{');
  if (hasLines && !isArrayAndMore) return 'lines';
  if (start.slice(0, 1000).includes('\0')) return { kind: 'binary' };
  if (areMost((line) => prefixOf(line) !== undefined)) {
    const index = numbered.findIndex((line) => prefixOf(line) !== undefined);
    const line = numbered[index] ?? '';
    return {
      kind: 'prefixed',
      line: index + 1,
      cutCommand: cutCommandOf(line, prefixOf(line) ?? ''),
    };
  }
  if (/^(b'|[[\s]*\{\s*')/.test(text)) return { kind: 'python' };
  if (text.startsWith('[')) {
    const [first, second] = piecesOf(text);
    // A log's line may begin with a time or a level in brackets.
    if (second && !isJson(first?.text ?? '')) return { kind: 'not-json' };
    return second?.text[0] === '[' ? 'values' : 'array';
  }
  if (text.startsWith('{') || text === '' || isJson(text)) return 'values';
  if (text.startsWith('<')) return { kind: 'markup' };
  const isTable = areMost((line) => /[,;\t|]/.test(line) && !/^\s*("[^"]*"\s*:|[{[])/.test(line));
  return { kind: isTable ? 'table' : 'not-json' };
}
