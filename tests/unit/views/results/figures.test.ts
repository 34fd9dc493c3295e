import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import type { Dataset, Run } from '../../../../src/run/schema.ts';
import { slice } from '../../../../src/run/slice.ts';
import { readLink } from '../../../../src/state/link.ts';
import {
  resultsCsv,
  resultsMarkdown,
} from '../../../../src/views/results/figures/figure-export.ts';
import { sheetOf } from '../../../../src/views/results/figures/figure-sheet.ts';
import { committedRun, demoRun, fixture, readRun, RUN_IDS } from '../../support/runs.ts';

function sheetFor(run: Run, query = '', dataset = run.datasets[0] as Dataset) {
  const { settings } = readLink(query);
  return sheetOf({ ...run, id: 'r', datasets: [] }, slice(dataset, settings.batch), settings);
}
const markdownFor = (run: Run, query = '') => resultsMarkdown(sheetFor(run, query));

const csvLines = (...of: Parameters<typeof sheetFor>) =>
  resultsCsv(sheetFor(...of))
    .trimEnd()
    .split('\n');

const own = readRun(fixture('run-version-1.json'), 'run.json');
const demo = demoRun({
  plain: { serialize: 2000, deserialize: 3000, size: 40 },
  rkyv: { serialize: 1000, size: 80, 'read (unvalidated)': 5, 'read (validated)': 20 },
});

describe('CSV', () => {
  test('has a line for each figure of both tables, in their order', () => {
    expect(csvLines(demo)).toEqual([
      'run,dataset,framing,messages,entry,wire,measurement,variant,value,low,high,unit,percent_of_best,version,validation,batch,value_per_message,baseline,times_baseline,value_per_batch,estimate',
      'r,demo,batch,1,rkyv,,serialize,,1000,,,ns,100,,,all,1000,,,1000,false',
      'r,demo,batch,1,rkyv,,size,,80,,,bytes,50,,,all,80,,,80,false',
      'r,demo,batch,1,plain,,serialize,,2000,,,ns,50,,,all,2000,,,2000,false',
      'r,demo,batch,1,plain,,deserialize,,3000,,,ns,100,,validated,all,3000,,,3000,false',
      'r,demo,batch,1,plain,,size,,40,,,bytes,100,,,all,40,,,40,false',
      'r,demo,batch,1,rkyv,,read,unvalidated,5,,,ns,100,,unvalidated,all,5,,,5,false',
      'r,demo,batch,1,rkyv,,read,validated,20,,,ns,25,,validated,all,20,,,20,false',
    ]);
  });

  test.each(['q=plain', 'pin=plain&only=1'])('%s drops rows but keeps the best', (query) => {
    const lines = csvLines(demo, query);
    expect(lines).toHaveLength(4);
    expect(lines[1]).toBe('r,demo,batch,1,plain,,serialize,,2000,,,ns,50,,,all,2000,,,2000,false');
  });

  test('holds totals and intervals, however the page shows them', () => {
    expect(csvLines(own, 'each=1&percent=1')).toContain(
      'r,log,batch,10,alpha,,serialize,,1000,990,1020,ns,1,1.2.3,,all,100,,,1000,false',
    );
  });

  test('has each figure as a multiple of the baseline’s', () => {
    expect(csvLines(demo, 'baseline=plain')[1]).toMatch(
      /^r,demo,batch,1,rkyv,,serialize,.*,plain,2,1000,false$/,
    );
  });

  test('names the framing and the wire form', () => {
    expect(csvLines(own, 'single=1')[1]).toBe(
      'r,log,single,10,alpha,packed,serialize,,2000,,,ns,100,1.2.3,,1,200,,,200,false',
    );
  });

  const batched = committedRun('wirerate-2026-12-27_11-33-11');
  test.each(['batch=16', 'batch=16&apart=1', 'batch=all', 'batch=16&each=1', 'batch=1'])(
    'has the figure that ?%s shows',
    (query) => {
      const sheet = sheetFor(
        batched,
        `${query}&pin=postcard&only=1`,
        batched.datasets.find(({ id }) => id === 'log'),
      );
      const { columns, rows } = sheet.tables[0];
      const size = columns.find(({ id }) => id === 'size');
      const shown =
        Number(size.text(rows[0]).replace(',', '')) * (size.header.includes('kB') ? 1000 : 1);
      const [header, ...lines] = resultsCsv(sheet)
        .split('\n')
        .map((line) => line.split(','));
      const name = query.includes('each')
        ? 'value_per_message'
        : query === 'batch=1'
          ? 'value'
          : 'value_per_batch';
      const exported = Number(lines.find((cells) => cells[6] === 'size')[header.indexOf(name)]);
      expect(Number(exported.toPrecision(3))).toBeCloseTo(shown, 6);
    },
  );

  test.each(RUN_IDS)('loses no figure of %s', (id) => {
    const run = committedRun(id);
    for (const dataset of run.datasets) {
      const figures = dataset.rows
        .filter(({ framing, batch }) => framing === 'batch' && !batch)
        .flatMap((row) => row.figures);
      expect(csvLines(run, '', dataset)).toHaveLength(figures.length + 1);
    }
  });
});

describe('Markdown', () => {
  test('names units, variants and why a figure is missing', () => {
    const markdown = markdownFor(demo);
    expect(markdown).toContain('| Crate | Serialize (µs) | Deserialize (µs) | Size (B) |');
    expect(markdown).toContain('| rkyv | 1.00 | read in place | 80 |');
    expect(markdown).toContain('| rkyv | 5.00 (unvalidated); 20.0 (validated) |');
  });

  test('states the filters', () => {
    expect(markdownFor(demo, 'q=rkyv')).toMatch(/[Ff]ilter.*rkyv/);
  });

  test('gives the run’s own reason for a gap, and marks different work', () => {
    const markdown = markdownFor(own, 'each=1');
    expect(markdown).toContain('per log, in a batch of 10 logs');
    expect(markdown).toContain('| 1.00 (columns, may be different work); 100 | 300 | 200 |');
    expect(markdown).toContain('| beta2 | – |');
    expect(markdown).toMatch(/beta2: Serialize.*: It did not build\./);
  });
});

describe('with a requirement that only some ways of reading meet', () => {
  const meetingAll = (run: Run) => ({
    ...run,
    entries: run.entries.map((it) => ({
      ...it,
      traits: { has: ['survives_damage', 'added_field'] },
    })),
  });
  const run = meetingAll(
    demoRun({
      plain: { deserialize: 300, read: 30 },
      rkyv: {
        'deserialize (unvalidated)': 100,
        'deserialize (validated)': 500,
        'read (unvalidated)': 5,
        'read (validated)': 50,
      },
      trusting: { 'deserialize (unvalidated)': 200, 'read (unvalidated)': 1 },
    }),
  );
  const orders = (query: string) =>
    sheetFor(run, `rsort=deserialize&${query}`).tables.map(({ rows }) =>
      rows.map(({ name }) => name).join(),
    );

  test('unvalidated times neither rank, show nor export', () => {
    expect(orders('')).toEqual(['rkyv,trusting,plain', 'trusting,rkyv,plain']);
    expect(orders('must=survives_damage')).toEqual(['plain,rkyv,trusting', 'plain,rkyv,trusting']);
    expect(csvLines(run, 'must=survives_damage').join()).not.toContain('unvalidated');
    expect(markdownFor(run, 'must=survives_damage')).toMatch(/trusting: Deserialize: .*rule out/);
  });

  test('a quicker way that an added field breaks does not rank', () => {
    const slower = run.datasets[0].rows[1].figures.find(({ value }) => value === 500);
    Object.assign(slower, { survives: 'added_field' });
    expect(orders('must=added_field')[0]).toBe('trusting,plain,rkyv');
  });
});

test('whatever equals the best, or is within noise of it, is marked with it', () => {
  const run = demoRun({
    a: { serialize: 1000, size: 40 },
    b: { serialize: 1050, size: 41 },
    c: { serialize: 2000, size: 40 },
  });
  const { columns, rows } = sheetFor(run).tables[0];
  const bold = (id: string) =>
    rows
      .filter((row) => render(columns.find((it) => it.id === id).cell(row)).includes('<b>'))
      .map(({ name }) => name);
  expect([bold('serialize'), bold('size')]).toEqual([
    ['a', 'b'],
    ['a', 'c'],
  ]);
});

test('plain and compressed sizes share a unit', () => {
  const run = demoRun({ a: { size: 1200, zlib: 500, zstd: 400 } });
  expect(markdownFor(run)).toContain('| Size (B) | zlib size (B) | zstd size (B) |');
});

describe('Markdown with a baseline', () => {
  const markdown = (query: string, run = demo) => markdownFor(run, query).replace(/ +/g, ' ');

  test('has each figure, and how many times better it is', () => {
    const text = markdown('baseline=plain');
    expect(text).toContain('times better than plain');
    expect(text).toContain('| rkyv | 1.00 (2.00×) | read in place | 80 (0.50×) |');
    expect(text).toContain('| plain (baseline) | 2.00 | 3.00 | 40 |');
  });

  test('measures against the variant that validates', () => {
    expect(markdown('baseline=rkyv')).toContain('| 5.00 (unvalidated, 4.00×); 20.0 (validated) |');
  });

  test('keeps the baseline that a filter would remove', () => {
    expect(markdown('baseline=plain&q=rkyv')).toContain('plain (baseline)');
  });

  test('never divides by zero', () => {
    const run = demoRun({ a: { size: 1 }, b: { size: 4 } });
    Object.assign(run.datasets[0]?.rows[0]?.figures[0] ?? {}, { value: 0 });
    expect(markdown('baseline=a', run)).toContain('| b | 4 |');
    expect(markdown('baseline=b', run)).toContain('| a | 0 |');
  });
});
