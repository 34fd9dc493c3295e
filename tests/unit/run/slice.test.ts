import { expect, test } from 'vitest';
import { slice } from '../../../src/run/slice.ts';
import { readLink } from '../../../src/state/link.ts';
import { sheetOf } from '../../../src/views/results/figures/figure-sheet.ts';
import { sizeCurvesOf } from '../../../src/views/crate/batch-sizes.ts';
import { resultsMarkdown } from '../../../src/views/results/figures/figure-export.ts';
import { costedIn, fixture, readRun } from '../support/runs.ts';
import { withValue } from '../support/with-value.ts';

const text = fixture('run-version-2.json');
const run = readRun(text, 'run.json');
const [orders] = run.datasets;

// From the fixture: the bytes and the nanoseconds to send one order with zstd.
test.each([
  ['1', 900 / 20, (2000 + 1600) / 20],
  ['4', 400 / 16, (1280 + 1600) / 16],
  ['4-apart', 480 / 16, 2000 / 20 + 1600 / 16],
  ['all', 200 / 20, (1000 + 1600) / 20],
])('in the batch %s an order costs %d bytes and %d ns', (batch, bytes, ns) => {
  const [{ costs }] = costedIn(run, 'orders', { batch, codecs: ['zstd'] }).contenders;
  expect([costs[0].bytes, costs[0].cpuNs.value]).toEqual([bytes, ns]);
});

test('apart takes the times, intervals, note and gaps of single messages, and not their memory', () => {
  const { rows, gaps } = slice(orders, '4-apart');
  expect(rows[0].sizeNote).toBe('pads its floats');
  expect(rows[0].figures.slice(0, 3)).toMatchObject([
    { measurement: 'serialize', value: 1600, low: 1520, high: 1760 },
    { measurement: 'deserialize', value: 3200, validation: 'validated' },
    { measurement: 'size', value: 816 },
  ]);
  expect(gaps.map(({ reason }) => reason)).toEqual(['It cannot write one order.']);
});

test.each(['16', '16-apart', 'all-apart'])('nothing is guessed for the batch %s', (batch) => {
  expect(slice(orders, batch)).toMatchObject({ rows: [], gaps: [] });
});

test('Results shows a total for one batch, and not for all that were measured', () => {
  const header = { ...run, id: 'r', datasets: [] };
  const { settings } = readLink('batch=4');
  const markdown = resultsMarkdown(sheetOf(header, slice(orders, '4'), settings));
  expect(markdown).toContain('per batch of 4 messages');
  expect(markdown).toContain('| alpha | 320 | 192 | 100 |');
});

test('a crate’s curve has the bytes of one message in each measured size', () => {
  const slices = ['1', '4', 'all'].map((batch) => slice(orders, batch));
  expect(sizeCurvesOf(run, slices, 'alpha')).toMatchObject([
    {
      lengths: [1, 4, 20],
      curves: [
        { codec: { id: 'none' }, bytes: [50, 48, 45] },
        { codec: { id: 'zstd' }, bytes: [45, 25, 10] },
      ],
    },
  ]);
});

test.each([
  ['rows[2].batch', 5, /rows\[2]\.batch: .*4\|16\|64\|256/],
  ['rows[0].batch', 4, /rows\[0]\.batch: expected none for a single message/],
  ['rows[2].messages', 18, /rows\[2]\.messages: expected whole batches: a multiple of 4/],
  ['rows[3].entry', 'beta', /rows\[3]\.framing: expected a "single" row too/],
  ['rows[3].framing', 'batch', /rows\[3]: expected no repeat of item 2/],
])('a run with %s set to %s is refused', (path, value, message) => {
  expect(() => readRun(withValue(text, `datasets[0].${path}`, value), 'run.json')).toThrow(message);
});
