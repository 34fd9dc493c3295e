// How far the machine moved between two runs: what all crates' times did alike.

import { entryChanges, hasNewVersion, likePairs, type Side } from './pairing.ts';
import type { Figure } from '../run/schema.ts';

/** With fewer, a change in one or two crates would pass for the machine's. */
export const LEAST_CRATES_FOR_DRIFT = 5;

export type Drift =
  /** `ratio` is the later run's times over the earlier's. */
  | { kind: 'estimated'; ratio: number; crates: number; from: 'crates' | 'zstd' }
  | { kind: 'too-few'; crates: number }
  /** Another build moves all crates too, and that is a result. */
  | { kind: 'other-build' };

function median(ratios: readonly number[]): number {
  const sorted = ratios.toSorted((a, b) => a - b);
  return Math.sqrt((sorted[(sorted.length - 1) >> 1] ?? 1) * (sorted[sorted.length >> 1] ?? 1));
}

const differ = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && a !== b;

/** zstd is C. Cargo's LTO and codegen units do not reach it, but its other settings may. */
function zstdBuildOf({ run: { machine, codecs } }: Side): string | undefined {
  const flags = machine.flags?.replace(/\b(lto|codegen-units)=\S+/g, '');
  return flags && `${flags} ${codecs.find(({ id }) => id === 'zstd')?.description}`;
}

/** The median crate's change, of those whose version stayed, if they are enough. Each counts by its median time. */
export function driftBetween(base: Side, next: Side): Drift {
  const figuresIn = ({ dataset }: Side): Map<string, Figure[]> =>
    new Map(
      dataset.rows
        .filter(({ wire }) => !wire)
        .map(({ entry, figures }) => [entry, figures.filter(({ unit }) => unit === 'ns')]),
    );
  const [earlier, later] = [figuresIn(base), figuresIn(next)];
  const scale = (base.dataset.messages ?? 1) / (next.dataset.messages ?? 1);
  const { shared } = entryChanges(base.run, next.run);
  const ratiosOf = (
    entries: (typeof shared)[number],
    counts: (measurement: string) => boolean,
  ): number[] =>
    likePairs(earlier.get(entries.before.name) ?? [], later.get(entries.after.name) ?? [])
      .filter(([{ measurement }]) => counts(measurement))
      .map(([a, b]) => (b.value / a.value) * scale);

  const [before, after] = [base.run.machine, next.run.machine];
  if (differ(before.profile, after.profile) || differ(before.flags, after.flags)) {
    const zstd = shared.flatMap((entries) => ratiosOf(entries, (id) => id === 'zstd_time'));
    const isControl = zstdBuildOf(base) !== undefined && zstdBuildOf(base) === zstdBuildOf(next);
    return isControl && zstd.length >= LEAST_CRATES_FOR_DRIFT
      ? { kind: 'estimated', ratio: median(zstd), crates: zstd.length, from: 'zstd' }
      : { kind: 'other-build' };
  }
  const moves = shared.flatMap((entries) => {
    // The compressors are the same few for every crate, and would outvote the crate's own code.
    const own = ratiosOf(entries, (id) => !id.endsWith('_time'));
    return own.length === 0 ? [] : { isNew: hasNewVersion(entries), ratio: median(own) };
  });
  const unchanged = moves.filter(({ isNew }) => !isNew);
  const used = unchanged.length >= LEAST_CRATES_FOR_DRIFT ? unchanged : moves;
  const crates = used.length;
  return crates < LEAST_CRATES_FOR_DRIFT
    ? { kind: 'too-few', crates }
    : { kind: 'estimated', ratio: median(used.map(({ ratio }) => ratio)), crates, from: 'crates' };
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
