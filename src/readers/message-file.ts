// Tells a file of messages from a file of results, and gives the command that measures it.

import { NotResultsError } from '../run/problems.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"\s*:?|[[\]{}]/g;
const LONGEST_SEARCH = 100_000;

/** The JSON Pointer to the first list of objects that only objects enclose. The text may be cut. */
function pointerToList(json: string): string | undefined {
  const keys: (string | undefined)[] = [];
  for (const [token] of json.slice(0, LONGEST_SEARCH).matchAll(TOKEN)) {
    const isFirstItem =
      token === '{' && keys.length > 1 && keys.indexOf(undefined) === keys.length - 1;
    if (isFirstItem)
      return keys
        .slice(0, -1)
        .map((key) => `/${key?.replaceAll('~', '~0').replaceAll('/', '~1')}`)
        .join('');
    if (token === '{' || token === '[') keys.push(token === '{' ? '' : undefined);
    else if (token === '}' || token === ']') keys.pop();
    else if (token.endsWith(':')) keys.splice(-1, 1, token.slice(1, token.lastIndexOf('"')));
  }
  return undefined;
}

/** One word for a POSIX shell, whatever it holds. */
export const shellWord = (text: string): string =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** A name that begins with a dash would be taken for an option. */
export const shellPath = (name: string): string => shellWord(name.replace(/^-/, './-'));

const LIST = /^\s*\[\s*(\{\s*"|\[\s*[-\d"[{])/;
const LINES = /^\s*\{.*\}\s*[\r\n]\s*\{/;
export const OF_CARGO = /"reason"\s*:\s*"(compiler|build|benchmark|group)-/;
export const OF_A_RUN = /"datasets"\s*:\s*[{[]|"wirerate-run"/;

/** Throws if `text`, which may be only a file's start, is JSON that `wirerate measure` takes. */
export function refuseMessages(text: string, fileName: string): void {
  const start = text.slice(0, LONGEST_SEARCH);
  if (OF_CARGO.test(start) || OF_A_RUN.test(start)) return;
  const isSequence = LIST.test(start) || LINES.test(start);
  const pointer = !isSequence && /^\s*\{/.test(start) && pointerToList(start);
  if (!isSequence && !pointer) return;
  const file = shellPath(fileName);
  throw new NotResultsError(
    `It holds messages, and not benchmark results. To rank the crates on them, run:\nwirerate measure ${file}${pointer ? ` --at ${shellWord(pointer)}` : ''}`,
  );
}
