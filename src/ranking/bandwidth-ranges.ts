// A range of bandwidths in words, and a setting that lies inside it.
import { formatBitRate } from '../text/format.ts';
import {
  BITS_PER_SECOND_RANGE,
  inUnit,
  naturalUnit,
  roundTo,
  type Bandwidth,
} from '../text/units.ts';
import { rangesWithin, type WinningRange } from './crossovers.ts';

/** A bandwidth well inside a range. Undefined when none of the range can be set. */
export function bandwidthInside(range: WinningRange): number | undefined {
  const [settable] = rangesWithin([range], BITS_PER_SECOND_RANGE);
  if (!settable) return undefined;
  const middle = Math.sqrt(settable.from * settable.to);
  // An open range is shown near its one end, where it differs from its neighbour.
  if (range.from === 0 && range.to < Infinity) return Math.max(middle, settable.to / 2);
  if (range.from > 0 && range.to === Infinity) return Math.min(middle, settable.from * 2);
  return middle;
}

/** The roundest bandwidth near the middle that is still inside the range, however narrow. */
export function linkedBandwidth(range: WinningRange): Bandwidth | undefined {
  const inside = bandwidthInside(range);
  if (inside === undefined) return undefined;
  const rounded = [2, 3, 6].map((digits) => roundTo(inside, digits));
  const bitsPerSecond = rounded.find((value) => range.from < value && value < range.to) ?? inside;
  return inUnit(bitsPerSecond, naturalUnit(bitsPerSecond));
}

export function rangeText({
  from,
  to,
  fromEstimated,
  toEstimated,
}: WinningRange & { fromEstimated?: boolean; toEstimated?: boolean }): string {
  const bound = (bitsPerSecond: number, isEstimate?: boolean): string =>
    (isEstimate ? '≈ ' : '') + formatBitRate(bitsPerSecond);
  if (to === Infinity) return from === 0 ? 'Any bandwidth' : `Above ${bound(from, fromEstimated)}`;
  return `${from === 0 ? 'Up' : bound(from, fromEstimated)} to ${bound(to, toEstimated)}`;
}
