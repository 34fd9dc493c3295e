import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  atLogPosition,
  decadesIn,
  logRangeAround,
  logTicks,
  steppedRange,
} from '../../../src/ui/chart/log-axis.ts';

test('ticks get finer as the range narrows', () => {
  expect(logTicks({ min: 0.5, max: 2000 })).toEqual([1, 10, 100, 1000]);
  expect(logTicks({ min: 9, max: 300 })).toEqual([10, 20, 50, 100, 200]);
  expect(logTicks({ min: 65, max: 190 })).toEqual([70, 80, 90, 100, 120, 140, 160, 180]);
});

test('any values, even one, lie inside an axis that has a tick', () => {
  const value = fc.noBias(fc.nat(12_000)).map((step) => 10 ** (step / 1000 - 3));
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 3 }), (values) => {
      const range = logRangeAround(values);
      expect(values.every((one) => one > range.min && one < range.max)).toBe(true);
      expect(logTicks(range).length).toBeGreaterThan(0);
    }),
  );
});

test('a stepped range holds its values and a decade, and outlasts a small change', () => {
  // Thirds of a decade lie at 1, 2.154 and 4.642.
  const { min, max } = steppedRange(3, 400);
  expect([min.toFixed(3), max.toFixed(1)]).toEqual(['2.154', '464.2']);
  expect(steppedRange(3.3, 420)).toEqual({ min, max });
  expect(steppedRange(400, 400).min).toBeCloseTo(46.42, 2);
});

test.each([
  [1e7, 0],
  [1e8, 0.25],
  [1e11, 1],
])('%d lies at %d of a logarithmic axis', (value, position) => {
  const span = { min: 1e7, max: 1e11 };
  expect(atLogPosition(position, span) / value).toBeCloseTo(1, 12);
});

test.each([
  [1e9, 4e11, [1e9, 1e10, 1e11]],
  [0.05, 10, [0.1, 1, 10]],
  [1e-5, 1e-4, [1e-5, 1e-4]],
  [2, 9, []],
])('the decades from %d to %d are %j', (min, max, decades) => {
  expect(decadesIn({ min, max })).toEqual(decades);
});
