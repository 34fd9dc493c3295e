import type { Row } from './run.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

// Single precision, because a log and its JSON reach the same figure by different arithmetic.
const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, FNV_PRIME);
  return product ^ (product >>> 15);
}

function withText(hash: number, text: string): number {
  let next = hash;
  for (let at = 0; at < text.length; at++) next = mixed(next, text.charCodeAt(at));
  return next;
}

/** Equal for the same figures on the same day (UTC), in any order and whatever the credits. */
export function fingerprintOf(date: string, rows: readonly Row[]): string {
  let sum = 0;
  for (const { entry, figures } of rows) {
    const ofEntry = withText(FNV_OFFSET, entry);
    for (const { measurement, value } of figures) {
      // A run's log, JSON and published tables round compression times differently.
      if (measurement.endsWith('_time')) continue;
      single[0] = value;
      sum += mixed(withText(ofEntry, measurement), singleBits[0] ?? 0) >>> 0;
    }
  }
  return `${new Date(date).toISOString().slice(0, 10)} ${sum.toString(36)}`;
}
