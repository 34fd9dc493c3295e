import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readFigures, writeFigures } from '../../../src/readers/linked-figures.ts';
import type { Batch } from '../../../src/run/batches.ts';
import type { Run } from '../../../src/run/schema.ts';
import { batchesIn, slice } from '../../../src/run/slice.ts';
import { splitRun } from '../../../src/run/split-run.ts';
import { ownRun } from '../support/own-run.ts';

/** What a long query string leaves. */
const ROOM = 7600;

function fragmentOf(run: Run, batch: Batch, room = ROOM) {
  const [dataset] = run.datasets;
  const [, header] = splitRun({ id: 'mine', run }, () => '');
  const slices = batchesIn(dataset).map((each) => slice(dataset, each));
  return writeFigures(header, slices, batch, room);
}

const textIn = (fragment: string) =>
  inflateSync(Buffer.from(fragment.slice('#figures='.length, -1), 'base64url')).toString();
const fragmentWith = (text: string) => `#figures=${deflateSync(text).toString('base64url')}z`;

const CASES = (['usual', 'all'] as const).flatMap((entries) =>
  (['1', '16', 'all', '256-apart'] as const).map((batch) => [entries, batch] as const),
);

test.each(CASES)('%s entries in batch %s arrive with every figure', async (entries, batch) => {
  const run = ownRun(entries);
  const fragment = await fragmentOf(run, batch);
  expect(fragment.length).toBeLessThanOrEqual(ROOM);
  const opened = await readFigures(fragment);
  const [sent, got] = [run, opened].map(({ datasets }) => slice(datasets[0], batch));
  const exact = ({ rows }) =>
    rows.map((row) => ({
      ...row,
      figures: row.figures.map((figure) => ({ ...figure, low: 0, high: 0 })),
    }));
  expect(exact(got)).toEqual(exact(sent));
  expect([got.messages, got.sameBytes]).toEqual([sent.messages, sent.sameBytes]);
  const widths = ({ rows }) =>
    rows.flatMap(({ figures }) => figures.map(({ low = 1, high = 1 }) => Math.log(high / low)));
  const gotWidths = widths(got);
  for (const [at, width] of widths(sent).entries())
    expect(Math.abs(gotWidths[at] - width)).toBeLessThanOrEqual(0.05 * width + 0.001);
  expect(opened.coverage).toBe('partial');
});

test('a run that fits travels whole, and one that cannot fit has no fragment', async () => {
  const run = ownRun();
  const opened = await readFigures((await fragmentOf(run, '16', 8000)) ?? '');
  expect(opened.machine).toEqual(run.machine);
  expect(await fragmentOf(run, '16', 1000)).toBeUndefined();

  const [dataset] = run.datasets;
  const rows = dataset.rows.filter(({ entry }) => entry === 'postcard');
  const small = { ...run, datasets: [{ ...dataset, rows }] };
  const whole = await readFigures(await fragmentOf(small, '16'));
  expect(batchesIn(whole.datasets[0])).toEqual(batchesIn(dataset));
  expect(whole.coverage).toBe('full');
});

test('no sample, note, reason or hash of the messages travels', async () => {
  const run = ownRun();
  const secret = 'SECRET';
  const gaps = [{ entry: 'prost', measurement: 'borrow', reason: secret }];
  const fragment = await fragmentOf(
    {
      ...run,
      notes: [secret],
      entries: run.entries.map((entry) => ({ ...entry, notes: [secret] })),
      datasets: [{ ...run.datasets[0], sample: secret, revision: secret, gaps }],
    },
    '16',
  );
  expect(textIn(fragment)).toContain('prost');
  expect(textIn(fragment)).not.toContain(secret);
});

test('a link is checked like a file', async () => {
  const fragment = await fragmentOf(ownRun(), '16');
  const changed = (change) => {
    const content = JSON.parse(textIn(fragment));
    change(content);
    return fragmentWith(JSON.stringify(content));
  };
  const refusals: [string, RegExp][] = [
    [fragment.slice(0, 2000), /cut short/],
    [fragment.slice(0, 900) + 'AAAA' + fragment.slice(904), /damaged/],
    ['#figures=', /cut short/],
    [fragment + fragment, /longer than 8 kB/],
    [fragmentWith(' '.repeat(5e6)), /unpack to more than 250 kB/],
    [fragmentWith('[]'), /expected object/],
    [changed(({ rows }) => (rows[0].values[0] = -1)), /figures\[0\]\.value/],
    [changed(({ rows }) => (rows[0].kinds[0] = 999)), /figures\[0\]\.measurement/],
    [changed(({ rows }) => (rows[0].entry = 'other')), /a name listed in entries/],
    [changed(({ run }) => (run.source = { credit: 'x', url: 'javascript:1' })), /http/],
    [changed(({ run }) => (run.version = 99)), /Update Wirerate/],
  ];
  for (const [bad, cause] of refusals) await expect(readFigures(bad)).rejects.toThrow(cause);
});
