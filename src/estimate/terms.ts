// What each estimated time is a weighted sum of. The calibration fits its weights to the same terms.
import type { Written } from './sizer.ts';

export type Terms = Record<string, number>;

export function weightedSum(weights: Terms, terms: Terms): number {
  return Object.entries(weights).reduce((sum, [name, it]) => sum + it * (terms[name] ?? 0), 0);
}

/** Of serializing to `bytes`, or deserializing them. */
export function crateTerms({ contents, batches, messages, fields }: Written, bytes: number): Terms {
  const allocations = contents.texts + contents.lists;
  return {
    ...contents,
    bytes,
    calls: batches,
    // bitcode's serde mode sets up a column for each field, in every call.
    columns: batches * fields,
    // The allocator's quickest lists hold only a few blocks of each size.
    crowdedAllocations: allocations * (allocations / (allocations + 30 * batches)),
    batchedMessages: messages - batches,
  };
}

/** Of compressing `bytes` in so many calls, or of decompressing them. */
export function codecTerms(calls: number, bytes: number, compressedBytes: number): Terms {
  /** A byte costs more in a short input, where tables are still being filled. */
  const early = (amount: number, firstBytes: number): number =>
    amount * (firstBytes / (firstBytes + bytes / calls));
  return {
    calls,
    bytes,
    compressedBytes,
    earlyBytes: early(bytes, 2000),
    earlyCompressedBytes: early(compressedBytes, 2000),
    lateBytes: bytes - early(bytes, 30_000),
    lateCompressedBytes: compressedBytes - early(compressedBytes, 30_000),
  };
}
