// Which files hold messages, by their names and by how they begin.
import { OF_A_RUN, OF_CARGO } from '../readers/message-file.ts';
import { layoutOf } from './text-layout.ts';

/** Also as rotated and packed: events.jsonl.1, app.log-20260101.gz. */
const MESSAGE_FILE = /\.(json|jsonl|ndjson|geojson|log)([._-]\d[\dT_.:-]*)?(\.gz)?$/i;
const OF_CRITERION = /"(criterion_estimates_v1|point_estimate|full_id|sampling_mode)"/;
/** A benchmark's log may begin with JSON that the program printed. */
const MEASUREMENT = /^[^"\n]*(time: +\[| ns\/iter | fastest +\S+ slowest )/m;

export const byNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** How to take a file that is found in a folder. Undefined for one that is skipped. */
export function roleInFolder(
  name: string,
  isInFolder: (name: string) => boolean,
): { isOptional: boolean } | undefined {
  const isPackedCopy = /\.gz$/i.test(name) && isInFolder(name.slice(0, -'.gz'.length));
  const ending = name.startsWith('.') || isPackedCopy ? undefined : MESSAGE_FILE.exec(name)?.[1];
  return ending === undefined ? undefined : { isOptional: ending.toLowerCase() === 'log' };
}

/** Whether a text that may be cut is JSON, and not the results of a benchmark. */
export function beginsAsMessages(start: string): boolean {
  const text = start.replace(/^\s*```\w*/, '');
  const layout = layoutOf(text);
  // Python's values are meant as messages, and their reader says how to write them as JSON.
  if (typeof layout !== 'string') return layout.kind === 'python';
  if (text.trim() === '') return false;
  if (OF_CARGO.test(text) || MEASUREMENT.test(text)) return false;
  // A run is one document, so many of them are messages whatever their keys.
  return layout !== 'values' || !(OF_A_RUN.test(text) || OF_CRITERION.test(text));
}
