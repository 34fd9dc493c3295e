import { assert, expect, test } from 'vitest';
import { measuresOf, withUsualLevels } from '../../../../src/run/measurements.ts';
import type { Slice } from '../../../../src/run/slice.ts';
import { DEFAULT_SETTINGS } from '../../../../src/state/settings.ts';
import { rangesTitle, sizeTitle } from '../../../../src/views/results/compression/level-text.ts';
import { chooseLevels } from '../../../../src/views/results/compression/levels.ts';

/** Invented: bytes, and nanoseconds to compress and to decompress. */
const FIGURES = {
  'zstd-1': [110, 3000, 500],
  zstd: [100, 1000, 400],
  'brotli-5': [80, 9000, 800],
  'brotli-11': [60, 99_000, 600],
};
const codecs = [
  { id: 'zstd-1', family: 'zstd', level: 1 },
  { id: 'zstd', family: 'zstd', level: 3 },
  { id: 'brotli-5', family: 'brotli', level: 5 },
  { id: 'brotli-11', family: 'brotli', level: 11 },
];
const run = { harness: { name: 'h' }, codecs, entries: [{ name: 'alpha', crate: 'alpha' }] };

function chosen(changes = {}, size = 500) {
  const figures = [
    { measurement: 'size', value: size, unit: 'bytes' },
    { measurement: 'serialize', value: 1000, unit: 'ns' },
    { measurement: 'deserialize', value: 2000, unit: 'ns', validation: 'validated' },
    ...Object.entries(FIGURES).flatMap(([id, [bytes, compress, decompress]]) => [
      { measurement: id, value: bytes, unit: 'bytes' },
      { measurement: `${id}_time`, value: compress, unit: 'ns' },
      { measurement: `${id}_decompress_time`, value: decompress, unit: 'ns' },
    ]),
  ];
  const rows = [{ entry: 'alpha', framing: 'batch', figures }];
  const dataset = { id: 'd', generator: 'g', revision: '1', batch: 'all', gaps: [], rows } as Slice;
  return chooseLevels(run, dataset, { ...DEFAULT_SETTINGS, cores: 1, ...changes });
}

function shownWith(changes = {}, size?: number) {
  const { shown } = chosen(changes, size);
  assert(shown);
  return shown;
}

test('a level wins until the next larger one fills the link as fast as its own CPU allows', () => {
  const shown = shownWith();
  // 10,000, 100,000 and 500,000 messages a second, times the next one's 80, 100 and 500 bytes.
  expect(shown.levels.map(({ codec, wins }) => [codec.label, wins?.to])).toEqual([
    ['brotli 11', 6.4e6],
    ['brotli 5', 80e6],
    ['zstd 3', 2e9],
    ['zstd 1', undefined],
    ['none', Infinity],
  ]);
  expect(rangesTitle(shown)).toBe('Sending on 1 core, compression stops paying above 2 Gbit/s');
});

test('the title sets the smallest against zstd’s usual level, in the chosen direction', () => {
  expect(sizeTitle(shownWith())).toMatch(
    /^brotli 11 .* 40% fewer bytes than zstd 3, in 99× .* compress$/,
  );
  expect(sizeTitle(shownWith({ mode: 'receive' }))).toMatch(/in 1\.5× the time to decompress$/);
  expect(sizeTitle(shownWith({}, 50))).toMatch(/^No compression saves/);
});

test('no compression is a choice, and the measure where zstd does worse', () => {
  // brotli 11 has 60 bytes, and zstd 3 has 100.
  expect(sizeTitle(shownWith({}, 60))).toMatch(/^No compression saves/);
  expect(sizeTitle(shownWith({}, 80))).toMatch(/25% fewer bytes than uncompressed$/);
});

test('levels of one size are all named as the smallest', () => {
  const shown = shownWith();
  Object.assign(shown.levels[1]?.cost ?? {}, { bytes: 60 });
  expect(sizeTitle(shown)).toBe(
    'brotli 11 and brotli 5 make alpha smallest: 40% fewer bytes than zstd 3',
  );
});

test('a faster core shortens both times, whichever direction is chosen', () => {
  const [{ compress, decompress }] = shownWith({ coreSpeed: 2 }).levels as [never];
  expect([compress, decompress]).toMatchObject([{ ns: 49_500 }, { ns: 300 }]);
});

test('a crate that the figures lack is named, and another is shown', () => {
  expect(chosen({ openRow: 'beta' })).toMatchObject({
    missing: { name: 'beta' },
    shown: { contender: { name: 'alpha' } },
  });
  expect(chosen({ openRow: 'Alpha' }).missing).toBeUndefined();
});

test('lists keep one level of each family, and any that is asked for', () => {
  const labels = (asked?: string) =>
    withUsualLevels(measuresOf(Object.keys(FIGURES), codecs), asked).map(({ label }) => label);
  expect(labels()).toEqual(['zstd 3 size', 'brotli 5 size']);
  expect(labels('brotli-11')).toContain('brotli 11 size');
});
