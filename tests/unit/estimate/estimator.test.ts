import { expect, test } from 'vitest';
import { GENERATED_SHAPES, generatedLines } from '../../../runner/calibration/generated-files.ts';
import { openEstimator, type Progress } from '../../../src/estimate/estimator.ts';
import { rankingOf } from '../../../src/ranking/ranking.ts';
import { verdictOf } from '../../../src/ranking/verdict.ts';
import type { Batch } from '../../../src/run/batches.ts';
import { checkRun } from '../../../src/run/check-run.ts';
import { batchesIn, slice } from '../../../src/run/slice.ts';
import { readLink } from '../../../src/state/link.ts';
import { estimatorOf, inputOf, lastRunOf } from '../support/estimates.ts';

const orders = (count: number): string =>
  Array.from({ length: count }, (_, n) => `{"secret_key":${n},"note":"secret ${n}"}`).join('\n');

test('one message has the sizes that its formats’ specifications give', async () => {
  const run = await lastRunOf(await estimatorOf('{"id":300,"ok":true,"name":"Ada"}'));
  const sizes = run.datasets[0].rows
    .filter(({ framing }) => framing === 'single')
    .map(({ entry, figures }) => [entry, figures.find((it) => it.measurement === 'size').value]);
  expect(Object.fromEntries(sizes)).toMatchObject({
    serde_json: 33,
    ciborium: 1 + 3 + 3 + 3 + 1 + 5 + 4,
    'rmp-serde': 1 + 3 + 1 + 4,
    postcard: 2 + 1 + 4,
    bincode1: 4 + 1 + 8 + 3,
    borsh: 4 + 1 + 4 + 3,
    prost: 3 + 2 + 5,
  });
});

test.each([
  [1, ['1']],
  [3, ['1', 'all', 'all-apart']],
  [15, ['1', '4', '4-apart', 'all', 'all-apart']],
])('%i messages fill only %j', async (count, batches) => {
  const { datasets } = await lastRunOf(await estimatorOf(orders(count)), '256');
  expect(batchesIn(datasets[0]).sort()).toEqual(batches);
  expect(datasets[0].messages).toBe(count);
});

test.each(['{}', '{"a":[]}', '0', 'null', '{"a":{}}'])('%s gives a valid run', async (text) => {
  const { datasets } = await lastRunOf(await estimatorOf(text));
  const json = datasets[0].rows.find(({ entry }) => entry === 'serde_json');
  expect(json.figures).toContainEqual({ measurement: 'size', value: text.length, unit: 'bytes' });
});

test('the slice on screen comes first, without brotli, and the slowest levels last', async () => {
  const [input, loaded] = [await inputOf(orders(20)), [] as string[]];
  const load = (name) => (loaded.push(name), input.load(name));
  let batch: Batch = '16-apart';
  const steps: Progress[] = [];
  for await (const step of (await openEstimator({ ...input, load })).runs(() => ({ batch }))) {
    if (!step.run) continue;
    if (steps.push(step) === 1) expect(loaded).toEqual(['sizes']);
    batch = '4';
  }
  const runs = steps.map(({ run }) => checkRun(run));
  expect(runs.slice(0, 2).map(({ datasets }) => batchesIn(datasets[0]))).toEqual([
    ['1', '16-apart'],
    ['1', '16-apart', '4'],
  ]);
  expect(runs.map(({ codecs }) => codecs.some(({ id }) => id === 'zstd-19'))).toEqual(
    steps.map(({ stage }) => stage === 'slowest'),
  );
  expect(loaded).toEqual(['sizes', 'brotli']);
});

test('a run holds no key or value, and says what needs real types', async () => {
  const run = await lastRunOf(await estimatorOf(orders(8)));
  expect(JSON.stringify(run)).not.toContain('secret');
  const { gaps, sameBytes } = run.datasets[0];
  const needing = gaps.filter(({ reason }) => reason.includes('wirerate measure'));
  expect(needing.map(({ entry }) => entry)).toEqual(['bitcode', 'rkyv']);
  expect(sameBytes).toContainEqual(['bincode1', 'wincode']);
});

test('the estimates’ error makes close calls, but none where sizes decide', async () => {
  const run = await lastRunOf(await estimatorOf(generatedLines(GENERATED_SHAPES.events[0], 4)));
  const verdictAt = (mbit: number, harness = run.harness) => {
    const { settings } = readLink(`batch=1&cores=1&bw=${mbit}mbit`);
    return verdictOf(rankingOf({ ...run, harness }, slice(run.datasets[0], '1'), settings));
  };
  const bandwidths = Array.from({ length: 60 }, (_, step) => Math.round(10 * 1.17 ** step));
  const closeCalls = (harness) => bandwidths.filter((mbit) => verdictAt(mbit, harness).closeTo);
  expect(closeCalls(run.harness).length).toBeGreaterThan(closeCalls({ name: 'timed' }).length);
  expect(verdictAt(400_000).chosen.estimate).toBe(true);
  expect(verdictAt(1)).toMatchObject({ chosen: { estimate: false }, closeTo: undefined });
});
