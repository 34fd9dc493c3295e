// Times from the weights that `npm run calibrate` fitted, each with its error as its interval.
import calibration from '../../data/estimates.json' with { type: 'json' };
import type { Figure, Run } from '../run/schema.ts';
import { weightedSum, type Terms } from './terms.ts';

export interface Model {
  /** In nanoseconds. */
  weights: Terms;
  /** Of times on files that were left out of the fit, `intervalShare` were within this factor. */
  spread: number;
}

/** On real files that were left out of the fit, as a share of the measured time. */
export interface HeldOutError {
  median: number;
  ninetieth: number;
  files: number;
}

export interface Calibration extends Pick<Run, 'machine' | 'entries' | 'codecs'> {
  intervalShare: number;
  error: Record<'crates' | 'codecs', HeldOutError>;
  /** By "postcard serialize" or "zstd_time". */
  models: Record<string, Model>;
}

export const CALIBRATION = calibration as Calibration;
export const ESTIMATE_ERROR = CALIBRATION.error;

export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;

export const ESTIMATE_METHOD =
  'No time was measured. Each is a weighted sum of what the messages hold, with weights that were fitted to the runner’s timings. ' +
  `On real files that were left out of the fit, the median error was ${wholePercent(ESTIMATE_ERROR.crates.median)} for crates and ${wholePercent(ESTIMATE_ERROR.codecs.median)} for compression. ` +
  `An interval is wide enough to hold ${wholePercent(CALIBRATION.intervalShare)} of that crate’s or codec’s times there.`;

/** More digits would claim too much, and lengthen a link. */
const rounded = (ns: number): number => Number(ns.toPrecision(3));

export function estimatedTime(measurement: string, terms: Terms, entry?: string): Figure {
  const name = entry ? `${entry} ${measurement}` : measurement;
  const model = CALIBRATION.models[name];
  if (!model) throw new Error(`data/estimates.json has no weights for ${name}.`);
  // No call takes less than a nanosecond, even with nothing to write.
  const value = rounded(Math.max(weightedSum(model.weights, terms), terms.calls ?? 1));
  const [low, high] = [rounded(value / model.spread), rounded(value * model.spread)];
  return { measurement, value, low, high, unit: 'ns' };
}
