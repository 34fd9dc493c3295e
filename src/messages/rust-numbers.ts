// Which of Rust's numbers hold a JSON number, given as its digits.

/** serde_json reads `-0` and `1e3` as floats. */
export const isWhole = (digits: string): boolean => /^(0|-?[1-9]\d*)$/.test(digits);

/** A double holds any whole number that is no longer. It spares millions of BigInts. */
const SHORT = 15;

export function fitsInteger(digits: string, type: string): boolean {
  const isSigned = type.startsWith('i');
  if (!isWhole(digits) || (!isSigned && digits.startsWith('-'))) return false;
  const bits = Number(type.slice(1)) || 64;
  const bound = 2 ** (isSigned ? bits - 1 : bits);
  const value = digits.length <= SHORT ? Number(digits) : BigInt(digits);
  return value >= -bound && value < bound;
}

export const isBeyond64Bits = (digits: string): boolean =>
  digits.length > SHORT &&
  isWhole(digits) &&
  !fitsInteger(digits, 'u64') &&
  !fitsInteger(digits, 'i64');

/** Whether an f64 writes a whole number back. A fraction is taken to be a double already. */
export function keepsDigits(digits: string): boolean {
  if (digits.length <= SHORT || !isWhole(digits)) return true;
  const [mantissa = '', exponent] = Number(digits).toExponential().split('e');
  const [sign, figures] = [digits.startsWith('-') ? '-' : '', mantissa.replace(/\D/g, '')];
  return sign + figures.padEnd(Number(exponent) + 1, '0') === digits;
}

/** The fewest digits that read back as the same f32, which is what serde_json writes. */
export function f32Digits(value: number): string {
  for (let precision = 1; precision < 9; precision++) {
    const digits = value.toPrecision(precision);
    if (Math.fround(Number(digits)) === value) return digits;
  }
  return value.toPrecision(9);
}
