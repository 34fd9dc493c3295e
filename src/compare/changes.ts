// A change from one run to another in words, for Compare and History.

import { LEAST_CRATES_FOR_DRIFT, type Drift } from './drift.ts';
import { formatCount, formatNumber } from '../text/format.ts';

/** −12.3%, +0.04%. Only no change at all reads 0%. */
export function formatChange(ratio: number): string {
  if (ratio === Infinity) return 'from 0';
  const percent = Math.abs(ratio - 1) * 100;
  // Below this lies only the rounding of floating point.
  if (percent < 1e-9) return '0%';
  const sign = ratio < 1 ? '−' : '+';
  if (percent < 0.01) return `${sign}<0.01%`;
  if (ratio > 0 && ratio < 0.001) return '−99.9%';
  return `${sign}${percent >= 99.95 ? formatNumber(percent) : percent.toFixed(percent < 0.1 ? 2 : 1)}%`;
}

export function driftText(drift: Drift): string {
  if (drift.kind === 'other-build')
    return 'The runs were built differently. That is a cause and not drift, so nothing is taken out.';
  if (drift.kind === 'too-few')
    return `Drift cannot be estimated from ${formatCount(drift.crates, 'crate')} (it takes ${LEAST_CRATES_FOR_DRIFT}), so a change may be the machine’s.`;
  if (drift.from === 'zstd')
    return `The builds differ, and that stays in each change. zstd, which is C and was built alike, moved by ${formatChange(drift.ratio)}. That is taken out as the machine’s drift, though a machine does not move all code alike.`;
  return `The median of ${drift.crates} crates moved by ${formatChange(drift.ratio)}. That is taken as the machine’s drift, and out of every change in time.`;
}
