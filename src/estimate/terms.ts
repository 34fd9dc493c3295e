// What each estimated time is a weighted sum of. The calibration fits its weights to the same terms.
import type { Written } from './sizer.ts';

export type Terms = Record<string, number>;

export function weightedSum(weights: Terms, terms: Terms): number {
  return Object.entries(weights).reduce((sum, [name, it]) => sum + it * (terms[name] ?? 0), 0);
}

/** Of serializing to `bytes`, or deserializing them. */
export function crateTerms({ contents, batches, fields }: Written, bytes: number): Terms {
  const allocations = contents.texts + contents.lists;
  return {
    ...contents,
    bytes,
    calls: batches,
    // bitcode's serde mode sets up a column for each field, in every call.
    columns: batches * fields,
    // The allocator's quickest lists hold only a few blocks of each size.
    crowdedAllocations: allocations * (allocations / (allocations + 30 * batches)),
  };
}

/** Of compressing `bytes` in so many calls, or of decompressing them. */
export function codecTerms(calls: number, bytes: number, compressedBytes: number): Terms {
  const savedShare = Math.max(0, 1 - compressedBytes / bytes);
  // Matches cost the time, and are few both where little is saved and where nearly all is.
  const matches = compressedBytes * savedShare;
  // A byte costs more in a short input, whose tables are still being filled, and in a long one.
  const earlyShare = 2000 / (2000 + bytes / calls);
  const lateShare = 1 - 30_000 / (30_000 + bytes / calls);
  return {
    calls,
    // An input that would not shrink is stored, and needs no tables.
    savingCalls: calls * Math.min(1, 4 * savedShare),
    bytes,
    compressedBytes,
    matches,
    earlyBytes: bytes * earlyShare,
    earlyCompressedBytes: compressedBytes * earlyShare,
    earlyMatches: matches * earlyShare,
    lateBytes: bytes * lateShare,
    lateMatches: matches * lateShare,
  };
}
