// What stays the same about an entry from run to run, where its name does not.
import type { Entry, Run } from './run.ts';

/** From this day upstream's `bincode` is 2.x, and 1.x goes on as `bincode1`. */
const BINCODE_RENAMED = '2024-01-06';

/** Equal for the entries of two runs that are the same thing. It reads as a name. */
export function lineageOf({ name, version }: Entry, run: Pick<Run, 'date' | 'entries'>): string {
  if (name !== 'bincode') return name;
  const hasBoth = run.entries.some((entry) => entry.name === 'bincode1');
  const isOld = version
    ? version.startsWith('1.')
    : !hasBoth && run.date !== null && run.date < BINCODE_RENAMED;
  return isOld ? 'bincode1' : name;
}
