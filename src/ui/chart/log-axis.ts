// The range and ticks of a logarithmic axis that may span anything from a few percent to decades.
import { isWithin, roundTo, type Range } from '../../text/units.ts';

const MARGIN_SHARE = 0.09;
const LEAST_MARGIN_FACTOR = 1.08;
const STEPS_PER_DECADE = 3;
const FEWEST_TICKS = 4;
/** From coarse to fine. */
const TICK_MANTISSAS = [
  [1],
  [1, 2, 5],
  [1, 1.5, 2, 3, 4, 5, 7],
  [1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9],
  [
    1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3, 3.3, 3.6, 4, 4.5, 5, 5.5, 6,
    6.5, 7, 8, 9,
  ],
];

/** Around positive values, with room for marks and labels at both ends. */
export function logRangeAround(values: readonly number[]): Range {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(LEAST_MARGIN_FACTOR, (max / min) ** MARGIN_SHARE);
  return { min: min / margin, max: max * margin };
}

/** For values that a drag moves: it changes only now and then, and always holds a power of ten. */
export function steppedRange(lowest: number, highest: number): Range {
  const stepOf = (value: number): number => Math.log10(value) * STEPS_PER_DECADE;
  const top = Math.ceil(stepOf(highest * LEAST_MARGIN_FACTOR));
  const bottom = Math.min(Math.floor(stepOf(lowest)), top - STEPS_PER_DECADE);
  return { min: 10 ** (bottom / STEPS_PER_DECADE), max: 10 ** (top / STEPS_PER_DECADE) };
}

/** The roundest values of which the range holds enough to read it by. */
export function logTicks(range: Range): number[] {
  const decades = decadesIn({ min: range.min / 10, max: range.max });
  const choices = TICK_MANTISSAS.map((mantissas) =>
    decades
      .flatMap((decade) => mantissas.map((mantissa) => roundTo(mantissa * decade, 3)))
      .filter((tick) => isWithin(tick, range)),
  );
  return choices.find((ticks) => ticks.length >= FEWEST_TICKS) ?? choices.at(-1) ?? [];
}

/** `position` is 0 at the span's start and 1 at its end. */
export const atLogPosition = (position: number, { min, max }: Range): number =>
  min * (max / min) ** position;

/** The powers of ten inside a range. */
export function decadesIn({ min, max }: Range): number[] {
  const first = Math.ceil(Math.log10(min) - 1e-9);
  const count = Math.floor(Math.log10(max) + 1e-9) - first + 1;
  // Parsed, because 10 ** -5 is 0.000009999999999999999 in some engines.
  return Array.from({ length: Math.max(0, count) }, (_, index) => Number(`1e${first + index}`));
}
