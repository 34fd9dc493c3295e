import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logRangeAround, logTicks } from '../../../src/model/log-axis.ts';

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
