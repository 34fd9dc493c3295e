import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { winningRanges } from '../../../src/ranking/crossovers.ts';
import { bestRate, rank } from '../../../src/ranking/rates.ts';
import { MODES, RECEIVE_STYLES } from '../../../src/ranking/workload.ts';
import { BITS_PER_SECOND_RANGE, CORES_RANGE, type Range } from '../../../src/text/units.ts';
import { committedRun, costedIn, demoRun, RUN_IDS } from '../support/runs.ts';

const logUniform = ({ min, max }: Range) =>
  fc.noBias(fc.nat(1e6)).map((step) => min * (max / min) ** (step / 1e6));
const budgets = fc.record({
  bytesPerSecond: logUniform(BITS_PER_SECOND_RANGE).map((bits) => bits / 8),
  cores: logUniform(CORES_RANGE),
});
const workloads = fc.record({
  mode: fc.constantFrom(...MODES),
  receive: fc.constantFrom(...RECEIVE_STYLES),
  codecs: fc.subarray(['none', 'zlib', 'zstd'], { minLength: 1 }),
  trusted: fc.boolean(),
  convert: fc.boolean(),
  duplex: fc.boolean(),
});

const committed = fc.constantFrom(
  ...RUN_IDS.map(committedRun).flatMap((run) => run.datasets.map(({ id }) => ({ run, id }))),
);
// So few values that equal sizes and equal times are common.
const figure = fc.constantFrom(100, 200, 300, 1000);
const entry = fc.record({
  serialize: figure,
  deserialize: figure,
  size: figure,
  zlib: figure,
  zstd: figure,
  zstd_time: figure,
});
const invented = fc
  .record({ c: entry, a: entry, d: entry, b: entry })
  .map((entries) => ({ run: demoRun(entries), id: 'demo' }));

describe.each([
  ['committed runs', committed],
  ['runs full of ties', invented],
])('%s', (_, datasets) => {
  const fields = fc
    .tuple(datasets, workloads)
    .map(([{ run, id }, workload]) => costedIn(run, id, workload).contenders)
    .filter((contenders) => contenders.length > 0);

  test.each(['bytesPerSecond', 'cores'] as const)('more %s never lowers a rate', (resource) => {
    const factors = logUniform({ min: 1, max: 100 });
    fc.assert(
      fc.property(fields, budgets, factors, (contenders, budget, factor) => {
        const more = { ...budget, [resource]: budget[resource] * factor };
        return contenders.every(
          (row) => bestRate(row, more).perSecond.value >= bestRate(row, budget).perSecond.value,
        );
      }),
    );
  });

  test('the strip agrees with the ranking, up to both ends of each range', () => {
    fc.assert(
      fc.property(fields, budgets, (contenders, { bytesPerSecond, cores }) => {
        const strip = winningRanges(contenders, cores);
        expect([...strip.map(({ from }) => from), Infinity]).toEqual([
          0,
          ...strip.map(({ to }) => to),
        ]);
        for (const { from, to, contender, cost } of strip) {
          const probes = [from * (1 + 1e-9), to * (1 - 1e-9), bytesPerSecond * 8];
          for (const bits of probes.filter((probe) => from < probe && probe < to)) {
            const [leader] = rank(contenders, { bytesPerSecond: bits / 8, cores });
            expect([leader?.contender.key, leader?.cost.codec]).toEqual([
              contender.key,
              cost.codec,
            ]);
          }
        }
      }),
    );
  });

  test('a remedy brings its row back', () => {
    fc.assert(
      fc.property(datasets, workloads, ({ run, id }, workload) =>
        costedIn(run, id, workload).leftOut.every(
          ({ key, remedy }) =>
            !remedy ||
            costedIn(run, id, { ...workload, ...remedy }).contenders.some((row) => row.key === key),
        ),
      ),
    );
  });
});
