// Judges what the real serde_json made of each message in the built program.
import { parseExactly, writeExactly, type Json } from '../../messages/exact-json.ts';
import { typesText, type Types } from '../../messages/rust-types.ts';
import { differenceOf, misfitText } from '../../messages/write-back.ts';
import { CommandError, printable } from '../errors.ts';
import type { WrittenBack } from './cargo.ts';

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** A key that the types do not name is a map's, and so is the user's data. */
function pathIn(types: Types, steps: readonly (string | number)[], keepsLast: boolean): string {
  const words = typesText(types).match(/"(\\.|[^"\\])*"|[\p{L}\p{N}_]+/gu) ?? [];
  const names = new Set(words.map(letters));
  const isShown = (step: string | number, index: number): boolean =>
    typeof step === 'number' ||
    names.has(letters(step)) ||
    (keepsLast && index === steps.length - 1);
  return `/${steps.map((step, index) => (isShown(step, index) ? step : '*')).join('/')}`;
}

/** A time's last zeros and a Uuid's capitals say no more than the ".0" of 5.0 does. */
const oneSpelling = (json: string): Json =>
  parseExactly(
    json
      .replace(/(T\d\d:\d\d:\d\d)(?:(\.\d*[1-9])0*|\.0+)?(?:Z|\+00:00)"/g, '$1$2Z"')
      .replace(/"[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}"/g, (id) => id.toLowerCase()),
  );

function problemOf(types: Types, read: Json, written: WrittenBack): string | undefined {
  if ('misfit' in written) {
    const { path, cause } = written.misfit;
    const subject = path.length > 0 ? pathIn(types, path, false) : 'the message';
    return `${subject} does not fit the types: ${cause}.`;
  }
  const found = differenceOf(oneSpelling(writeExactly(read)), oneSpelling(written.json));
  if (!found) return undefined;
  const { steps, problem } = found;
  return misfitText({ path: pathIn(types, steps, problem !== 'changed'), problem });
}

/** Refuses the first message that changed. Returns the mean size of serde_json's, in bytes. */
export function checkWrittenBack(
  types: Types,
  messages: readonly { place: string; value: Json }[],
  written: readonly WrittenBack[],
): number {
  let bytes = 0;
  for (const [index, { place, value }] of messages.entries()) {
    const result = written[index];
    const problem = result ? problemOf(types, value, result) : 'it was not written back.';
    if (problem) throw new CommandError(printable(`${place}: ${problem}`));
    if (result && 'json' in result) bytes += Buffer.byteLength(result.json);
  }
  return bytes / messages.length;
}
