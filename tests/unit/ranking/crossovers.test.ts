import { expect, test } from 'vitest';
import { rangesWithin, winningRanges } from '../../../src/ranking/crossovers.ts';
import { committedRun, costedIn } from '../support/runs.ts';

test('sending logs on one core, bitcode drops zstd at about 2,116 Mbit/s', () => {
  const all = winningRanges(costedIn(committedRun('2025-06-26'), 'log').contenders, 1);
  const around = rangesWithin(all, { min: 2e9, max: 2.2e9 });
  expect(around.map(({ contender, cost }) => `${contender.name} ${cost.codec}`)).toEqual([
    'bitcode zstd',
    'bitcode none',
  ]);
  expect(Math.round(Number(around[0]?.to) / 1e6)).toBe(2116);
});
