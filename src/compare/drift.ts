// How far the machine moved between two runs, by the entries that had no reason to move.

import { entryChanges, likePairs, type EntryPair, type Side } from './pairing.ts';
import { OWN_GENERATOR } from '../run/catalogue.ts';
import type { Figure } from '../run/schema.ts';

/** With fewer controls, a change in one or two crates would pass for the machine's. */
export const LEAST_CRATES_FOR_DRIFT = 5;

export type Drift =
  /** `ratio` is the later run's times over the earlier's. */
  | { kind: 'estimated'; ratio: number; crates: number }
  | { kind: 'too-few'; crates: number }
  /** Another build moves all crates too, and that is a result. */
  | { kind: 'other-build' };

function median(ratios: readonly number[]): number {
  const sorted = ratios.toSorted((a, b) => a - b);
  return Math.sqrt((sorted[(sorted.length - 1) >> 1] ?? 1) * (sorted[sorted.length >> 1] ?? 1));
}

const differ = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && a !== b;

/** Whether the runs record the same messages; undefined where they do not say. */
function isSameData({ dataset: a }: Side, { dataset: b }: Side): boolean | undefined {
  if (a.generator !== b.generator || a.messages !== b.messages) return false;
  // The Rust library's revision is a mere count, and its every entry runs the user's own types.
  if (a.generator === OWN_GENERATOR && a.revision === String(a.messages)) return false;
  return a.revision === null || b.revision === null ? undefined : a.revision === b.revision;
}

/**
 * The median control's change, if they are enough. A control is an entry whose recorded version is
 * unchanged, on the same data. Without controls, what most entries did may well be the code's doing.
 */
export function driftBetween(base: Side, next: Side): Drift {
  const [one, other] = [base.run.machine, next.run.machine];
  if ((['profile', 'flags', 'allocator'] as const).some((key) => differ(one[key], other[key])))
    return { kind: 'other-build' };

  const figuresIn = ({ dataset }: Side): Map<string, Figure[]> =>
    new Map(dataset.rows.filter(({ wire }) => !wire).map(({ entry, figures }) => [entry, figures]));
  const [earlier, later] = [figuresIn(base), figuresIn(next)];
  const sameData = isSameData(base, next);

  function moveAsControl({ before, after }: EntryPair): number[] {
    if (before.version === undefined || before.version !== after.version) return [];
    const pairs = likePairs(earlier.get(before.name) ?? [], later.get(after.name) ?? []);
    // Other bytes from the same version mean other types, whatever the revision says.
    const sizes = pairs.filter(([{ measurement }]) => measurement === 'size');
    if (!(sameData ?? sizes.length > 0) || sizes.some(([a, b]) => a.value !== b.value)) return [];
    // The compressors are the same few for every crate, and would outvote the crate's own code.
    const ratios = pairs
      .filter(([{ unit, measurement }]) => unit === 'ns' && !measurement.endsWith('_time'))
      .map(([a, b]) => b.value / a.value);
    return ratios.length > 0 ? [median(ratios)] : [];
  }

  const moves = entryChanges(base.run, next.run).shared.flatMap(moveAsControl);
  const crates = moves.length;
  return crates < LEAST_CRATES_FOR_DRIFT
    ? { kind: 'too-few', crates }
    : { kind: 'estimated', ratio: median(moves), crates };
}

export const driftRatio = (drift: Drift | undefined): number =>
  drift?.kind === 'estimated' ? drift.ratio : 1;

type Bounds = Required<Pick<Figure, 'low' | 'high'>>;

/** What became of a time, once `drift`, a `driftRatio`, is taken out. */
export function verdictOnTime(
  before: Bounds,
  after: Bounds,
  drift: number,
): 'faster' | 'slower' | 'within noise' {
  if (after.high / drift < before.low) return 'faster';
  return after.low / drift > before.high ? 'slower' : 'within noise';
}
