import { describe, expect, test } from 'vitest';
import type { Dataset, Run } from '../../../../src/run/schema.ts';
import { slice } from '../../../../src/run/slice.ts';
import { readLink } from '../../../../src/state/link.ts';
import { barsOf } from '../../../../src/views/results/figures/bars.ts';
import { resultsCsv, resultsMarkdown } from '../../../../src/views/results/figures/export.ts';
import { sheetOf } from '../../../../src/views/results/figures/sheet.ts';
import { committedRun, demoRun, fixture, readRun, RUN_IDS } from '../../support/runs.ts';

function sheetFor(run: Run, query = '', dataset = run.datasets[0] as Dataset) {
  const { settings } = readLink(query);
  return sheetOf({ ...run, id: 'r', datasets: [] }, slice(dataset, settings.batch), settings);
}
const markdownFor = (run: Run, query = '') =>
  resultsMarkdown(sheetFor(run, query), readLink(query).settings);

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
      'run,dataset,framing,messages,entry,wire,measurement,variant,value,low,high,unit,percent_of_best,version,validation,batch,value_per_message,baseline,times_baseline',
      'r,demo,batch,1,rkyv,,serialize,,1000,,,ns,100,,,all,1000,,',
      'r,demo,batch,1,rkyv,,size,,80,,,bytes,50,,,all,80,,',
      'r,demo,batch,1,plain,,serialize,,2000,,,ns,50,,,all,2000,,',
      'r,demo,batch,1,plain,,deserialize,,3000,,,ns,100,,validated,all,3000,,',
      'r,demo,batch,1,plain,,size,,40,,,bytes,100,,,all,40,,',
      'r,demo,batch,1,rkyv,,read,unvalidated,5,,,ns,100,,unvalidated,all,5,,',
      'r,demo,batch,1,rkyv,,read,validated,20,,,ns,25,,validated,all,20,,',
    ]);
  });

  test.each(['q=plain', 'pin=plain&only=1'])('%s drops rows but keeps the best', (query) => {
    const lines = csvLines(demo, query);
    expect(lines).toHaveLength(4);
    expect(lines[1]).toBe('r,demo,batch,1,plain,,serialize,,2000,,,ns,50,,,all,2000,,');
  });

  test('holds totals and intervals, however the page shows them', () => {
    expect(csvLines(own, 'each=1&percent=1')).toContain(
      'r,log,batch,10,alpha,,serialize,,1000,990,1020,ns,1,1.2.3,,all,100,,',
    );
  });

  test('has each figure as a multiple of the baseline’s', () => {
    expect(csvLines(demo, 'baseline=plain')[1]).toMatch(
      /^r,demo,batch,1,rkyv,,serialize,.*,plain,2$/,
    );
  });

  test('names the framing and the wire form', () => {
    expect(csvLines(own, 'single=1')[1]).toBe(
      'r,log,single,10,alpha,packed,serialize,,2000,,,ns,100,1.2.3,,1,200,,',
    );
  });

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
    expect(markdown).toContain('| beta2 | see note 1 |');
    expect(markdown).toContain('Note 1: It did not build.');
  });
});

test('the chart has a bar for each variant of the sorted column', () => {
  const bars = sheetFor(demo, 'zsort=-read&percent=1').tables.slice(1).flatMap(barsOf);
  expect(bars.map(({ variant, amount }) => [variant, amount])).toEqual([
    ['validated', 25],
    ['unvalidated', 100],
  ]);
});

test('plain and compressed sizes share a unit', () => {
  const run = demoRun({ a: { size: 1200, zlib: 500, zstd: 400 } });
  expect(markdownFor(run)).toContain('| Size (B) | zlib size (B) | zstd size (B) |');
});

describe('Markdown with a baseline', () => {
  const markdown = (query: string, run = demo) => markdownFor(run, query).replace(/ +/g, ' ');

  test.each(['', '&percent=1'])('reads as times better or worse%s', (more) => {
    const text = markdown(`baseline=plain${more}`);
    expect(text).toContain('times better or worse than plain');
    expect(text).toContain('| rkyv | 2.00× better | read in place | 2.00× worse |');
    expect(text).toContain('| plain (baseline) | 2.00 µs (reference) |');
    expect(text).toContain('5.00 ns (unvalidated, no baseline figure)');
  });

  test('names the variant that is the reference', () => {
    const text = markdown('baseline=rkyv');
    expect(text).toContain('4.00× better (unvalidated); 20.0 ns (validated, reference)');
    expect(text).toContain('“validated” for Read');
  });

  test('keeps the baseline that a filter would remove', () => {
    expect(markdown('baseline=plain&q=rkyv')).toContain('plain (baseline)');
  });

  test('never divides by zero', () => {
    const run = demoRun({ a: { size: 1 }, b: { size: 4 } });
    Object.assign(run.datasets[0]?.rows[0]?.figures[0] ?? {}, { value: 0 });
    expect(markdown('baseline=a', run)).toContain('| b | worse: baseline needs none |');
    expect(markdown('baseline=b', run)).toContain('| a | better: needs none |');
  });
});
