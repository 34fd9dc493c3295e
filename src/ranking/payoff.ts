// Where compression stops paying for one row, and which compression is best below that.
import type { Contender } from './contenders.ts';
import { winningRanges, type WinningRange } from './crossovers.ts';
import { NO_CODEC } from '../run/codecs.ts';

/** A compression's range ends where its CPU time runs out, so each end can rest on an estimate. */
export interface CompressionRange extends WinningRange {
  fromEstimated: boolean;
  toEstimated: boolean;
}

export function compressionRanges(contender: Contender, cores: number): CompressionRange[] {
  return winningRanges([contender], cores).map((range, index, all) => ({
    ...range,
    fromEstimated: all[index - 1]?.cost.cpuEstimated ?? false,
    toEstimated: range.to < Infinity && range.cost.cpuEstimated,
  }));
}

export type Payoff =
  | { kind: 'stops'; bitsPerSecond: number; estimated: boolean }
  /** No compression that can be used makes the messages smaller. */
  | { kind: 'never' }
  | { kind: 'only-compressed' }
  | { kind: 'only-uncompressed' };

export function compressionPayoff(contender: Contender, cores: number): Payoff {
  const plain = compressionRanges(contender, cores).find(({ cost }) => cost.codec === NO_CODEC);
  if (!plain) return { kind: 'only-compressed' };
  if (contender.costs.length === 1) return { kind: 'only-uncompressed' };
  if (plain.from === 0) return { kind: 'never' };
  return { kind: 'stops', bitsPerSecond: plain.from, estimated: plain.fromEstimated };
}
