import type { Locator, Page } from '@playwright/test';
import { copiedText, downloadText } from './support/calculator.ts';
import { MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const LOGS = './?view=results&run=2025-06-26&dataset=log';

const mainTable = (page: Page) => page.getByRole('table', { name: 'Time and size' });
const zeroCopyTable = (page: Page) => page.getByRole('table', { name: 'Zero-copy' });
const names = (table: Locator) => table.locator('tbody th b');
const header = (table: Locator, name: string) =>
  table.getByRole('columnheader', { name: new RegExp(`^${name}`) });
const sortBy = (table: Locator, name: string) => header(table, name).getByRole('button').click();
const cellsOf = (table: Locator, name: string) =>
  table
    .getByRole('row')
    .filter({ has: table.page().getByRole('button', { name: `Pin ${name}`, exact: true }) })
    .getByRole('cell');

test('sorting keeps missing figures last, moves the chart and survives a reload', async ({
  page,
}) => {
  await page.goto(LOGS);
  const table = mainTable(page);
  const lastBorrow = table.locator('tbody tr').last().getByRole('cell').nth(2);

  await sortBy(table, 'Borrow');
  await expect(names(table).first()).toHaveText('bitcode');
  await expect(lastBorrow).toHaveText('not measured');
  await expect(page.getByRole('img', { name: /^Borrow/ })).toBeVisible();

  await sortBy(table, 'Borrow');
  await expect(page).toHaveURL(/rsort=-borrow/);
  await page.reload();
  await expect(names(table).first()).toHaveText('ron');
  await expect(lastBorrow).toHaveText('not measured');
});

test('the zero-copy table names its variants and sorts apart', async ({ page }) => {
  await page.goto(LOGS);
  const table = zeroCopyTable(page);
  await expect(names(table)).toHaveText(['nibblecode', 'rkyv', 'flatbuffers', 'capnp']);
  await expect(cellsOf(table, 'rkyv').nth(1).locator('.figure')).toHaveText([
    'unvalidated 10.6',
    'input checked first 394',
  ]);
  await sortBy(table, 'Update');
  await expect(names(table)).toHaveText(['rkyv', 'nibblecode', 'capnp', 'flatbuffers']);
  await expect(header(mainTable(page), 'Serialize')).toHaveAttribute('aria-sort', 'ascending');
});

test('percent of best shows the published percentages, best first', async ({ page }) => {
  await page.goto('./?view=results&run=2025-01-15&dataset=log');
  await page.getByRole('radio', { name: 'Percent of best' }).check();
  const table = mainTable(page);
  await expect(cellsOf(table, 'rkyv').first()).toHaveText('55.5%');
  await expect(header(table, 'Serialize')).toHaveAttribute('aria-sort', 'descending');
  await sortBy(table, 'Size');
  await expect(header(table, 'Size')).toHaveAttribute('aria-sort', 'descending');
  await expect(names(table).first()).toHaveText('bitcode');
});

test('per message divides by the batch and changes the unit', async ({ page }) => {
  await page.goto(LOGS);
  const table = mainTable(page);
  await expect(header(table, 'Size')).toHaveText('Size (kB)');
  await expect(cellsOf(table, 'bitcode').nth(3)).toHaveText('704');
  await page.getByRole('radio', { name: 'Per message' }).check();
  await expect(header(table, 'Size')).toHaveText('Size (B)');
  await expect(cellsOf(table, 'bitcode').nth(3)).toHaveText('70.4');
  await expect(header(table, 'Serialize')).toHaveText('Serialize (ns)');
  await expect(cellsOf(table, 'bitcode').first()).toHaveText('14.6');
});

test('pins and the search narrow the tables and both exports', async ({ page }) => {
  await page.goto(LOGS);
  for (const name of ['rkyv', 'bitcode']) {
    await mainTable(page)
      .getByRole('button', { name: `Pin ${name}` })
      .click();
  }
  await page.getByRole('checkbox', { name: /Pinned only/ }).check();
  await expect(names(mainTable(page))).toHaveText(['bitcode', 'rkyv']);
  await page.getByRole('searchbox').fill('rkyv');
  await expect(names(mainTable(page))).toHaveText(['rkyv']);

  const csv = await downloadText(page, 'CSV');
  expect(csv).toContain('\n2025-06-26,log,batch,10000,rkyv,,update,unvalidated,7548.6,,,ns,100,');
  expect(csv).not.toContain('bitcode');
  const markdown = await copiedText(page, 'Markdown');
  expect(markdown).toContain('| rkyv 0.8.10 (unsound) |');
  expect(markdown).toContain('Measured by David Koloski');
});

test('a ratio that noise could reverse says so', async ({ page }) => {
  // savefile and speedy serialize in 189 and 200 µs, bitcode in 146.
  await page.goto(`${LOGS}&baseline=speedy`);
  const serialize = (name: string) => cellsOf(mainTable(page), name).first();
  await expect(serialize('savefile')).toContainText('within noise');
  await expect(serialize('savefile').locator('b')).toHaveCount(0);
  await expect(serialize('bitcode')).toHaveText(/× better$/);
  await expect(cellsOf(mainTable(page), 'savefile').nth(3)).not.toContainText('noise');
});

test('a note that holds for two wire forms is given once', async ({ page }) => {
  await page.goto(`${MEASURED}&view=results&dataset=log`);
  const card = page.getByRole('region', { name: 'Time and size' });
  await expect(card).toContainText('inlining them as groups');
  expect((await card.textContent()).match(/inlining them as groups/g)).toHaveLength(1);
});

test('one very slow crate does not flatten the chart, which saves as a picture', async ({
  page,
}) => {
  await page.goto(LOGS);
  const chart = page.getByRole('region', { name: 'Chart of Serialize' });
  await expect(chart).toContainText('Bars with a break are cut short.');
  const download = page.waitForEvent('download');
  await chart.getByRole('button', { name: /PNG/ }).click();
  expect((await download).suggestedFilename()).toMatch(/^wirerate-request-logs-serialize.*\.png$/);
  await page.getByRole('radio', { name: 'Percent of best' }).check();
  await expect(chart).not.toContainText('cut short');
});

const RUNS = [
  { id: '2025-06-26', datasets: 4, rows: 32, columns: 8, charts: 2, lacks: null },
  { id: '2025-01-15', datasets: 4, rows: 28, columns: 7, charts: 2, lacks: 'borrow' },
  {
    id: '2024-06-10-postcard-forth',
    datasets: 4,
    rows: 2,
    columns: 7,
    charts: 1,
    lacks: 'borrow and zero-copy',
  },
  { id: '2021-03-11', datasets: 3, rows: 9, columns: 5, charts: 2, lacks: 'borrow and zstd' },
  {
    id: '2020-11-24-small-record',
    datasets: 1,
    rows: 13,
    columns: 4,
    charts: 1,
    lacks: 'borrow, zlib, zstd and zero-copy',
  },
];

for (const { id, datasets, rows, columns, charts, lacks } of RUNS) {
  test(`run ${id} shows every data set and says what it lacks`, async ({ page }) => {
    await page.goto(`./?view=results&run=${id}`);
    const choices = page.getByRole('group', { name: 'Data set' }).getByRole('radio');
    await choices.first().check();
    await expect(mainTable(page).getByRole('columnheader')).toHaveCount(columns);
    if (lacks) await expect(page.getByText(`This run lacks ${lacks} figures`)).toBeVisible();
    await page.getByText('About this run').click();
    await expect(page.getByRole('definition').first()).toHaveText(id);

    await expect(choices).toHaveCount(datasets);
    for (const choice of await choices.all()) {
      await choice.check();
      await expect(names(mainTable(page))).toHaveCount(rows);
      await expect(page.locator('canvas')).toHaveCount(charts);
      await expect(page.getByRole('main')).not.toContainText(/NaN|undefined|Infinity/);
      await expect(page.locator('td:empty')).toHaveCount(0);
    }
  });
}
