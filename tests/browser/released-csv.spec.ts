// Each fixture is the CSV that release 2915df1 gave for its link.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/test.ts';

const RUN = 'run=wirerate-2026-12-25_09-01-12';
const RELEASED = [
  { name: 'default-ranking', link: `?${RUN}`, wasTied: 'bincode' },
  {
    name: 'round-trip',
    link: `?${RUN}&dataset=log&single=1&overhead=28&mode=roundtrip&duplex=1&bw=20mbit&cores=2&baseline=prost`,
  },
  {
    name: 'in-place',
    link: '?run=2025-06-26&dataset=mesh&mode=receive&receive=inplace&trusted=1&sort=bytes',
  },
  { name: 'results', link: `?view=results&${RUN}&single=1&each=1` },
  { name: 'overview', link: '?view=results&run=2025-06-26&tab=overview&measure=size' },
  { name: 'compare', link: '?view=compare&run=2025-06-26&base=2025-01-15&dataset=log' },
];

for (const { name, link, wasTied } of RELEASED) {
  test(`${link} exports the columns that it did`, async ({ page }) => {
    const expected = readFileSync(`tests/fixtures/released-csv/${name}.csv`, 'utf8').split('\n');
    await page.goto(`./${link}`);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'CSV' }).click();
    const csv = readFileSync(await (await download).path(), 'utf8');
    // Later columns go at the end.
    const cell = '(?:"(?:[^"]|"")*"|[^,\\n]*)';
    const columns = expected[0].split(',').length;
    let cut = csv.replace(new RegExp(`^(${cell}(?:,${cell}){${columns - 1}}).*$`, 'gm'), '$1');
    // One correction: a row behind one that clearly lost is no longer called tied.
    if (wasTied) cut = cut.replace(new RegExp(`(,${wasTied},(?:[^,]*,){7})false`), '$1true');
    expect(cut.split('\n')).toEqual(expected);
  });
}
