import type { Locator, Page } from '@playwright/test';
import { answer, copiedText, downloadText } from './support/calculator.ts';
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

const unfold = (page: Page) => page.getByText('More settings').click();
const menu = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name, exact: true });

for (const link of ['./', './?bw=100mbit', './?dataset=flights&batch=16']) {
  test(`from ${link}, Results opens on real data, and no view changes the answer`, async ({
    page,
  }) => {
    await page.goto(link, { waitUntil: 'networkidle' });
    const before = await answer(page).textContent();
    await menu(page, 'Results').click();
    await page.reload();
    await expect(page.getByText('Real data:')).toBeVisible();
    await expect(mainTable(page)).toBeVisible();
    for (const name of [
      'Trade-offs',
      'Compression',
      'All data sets',
      'Will it break?',
      'Your own',
      'Compare',
      'History',
    ]) {
      await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
      if (name !== 'Your own') await expect(page.getByRole('table').first()).toBeVisible();
    }
    await menu(page, 'Calculator').click();
    await expect(answer(page)).toHaveText(before);
  });
}

test('a link that names no data set keeps the one that it had, which can also be chosen', async ({
  page,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  await page.goto('./?view=results');
  await expect(heading).toHaveText('Game updates');
  await page.goto('./?view=results&real=1');
  await expect(heading).toHaveText('Nested API events');
  await page.getByRole('combobox', { name: 'Data set' }).selectOption('mk48');
  await page.reload();
  await expect(heading).toHaveText('Game updates');
});

test('sorting keeps missing figures last, and survives a reload', async ({ page }) => {
  await page.goto(LOGS);
  const table = mainTable(page);
  const lastBorrow = table.locator('tbody tr').last().getByRole('cell').nth(2);

  await sortBy(table, 'Borrow');
  await expect(names(table).first()).toHaveText('bitcode');
  await expect(lastBorrow).toHaveText('–');

  await sortBy(table, 'Borrow');
  await expect(page).toHaveURL(/rsort=-borrow/);
  await page.reload();
  await expect(names(table).first()).toHaveText('ron');
  await expect(lastBorrow).toHaveText('–');
});

test('the zero-copy table marks unvalidated times and sorts apart', async ({ page }) => {
  await page.goto(LOGS);
  const table = zeroCopyTable(page);
  await expect(names(table)).toHaveText(['nibblecode', 'rkyv', 'flatbuffers', 'capnp']);
  await expect(cellsOf(table, 'rkyv').nth(1).locator('.figure')).toHaveText([
    'unvalidated 10,600',
    '394,000',
  ]);
  await sortBy(table, 'Update');
  await expect(names(table)).toHaveText(['rkyv', 'nibblecode', 'capnp', 'flatbuffers']);
  await expect(header(mainTable(page), 'Serialize')).toHaveAttribute('aria-sort', 'ascending');
});

test('percent of best shows the published percentages, best first', async ({ page }) => {
  await page.goto('./?view=results&run=2025-01-15&dataset=log');
  await unfold(page);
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
  await unfold(page);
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
  await expect(serialize('savefile')).toContainText('tie');
  await expect(serialize('bitcode')).toHaveText(/1\.37×$/);
});

test('a row opens to its other ways and its notes, each once', async ({ page }) => {
  await page.goto(`${MEASURED}&view=results&dataset=log`);
  await expect(mainTable(page)).not.toContainText('generated types');
  await page.getByRole('button', { name: 'How prost was measured' }).press('Enter');
  await expect(mainTable(page)).toContainText(/from generated types; [\d.,]+ from your types/);
  await mainTable(page).getByRole('button', { name: 'How capnp was measured' }).click();
  await page.reload();
  await expect(mainTable(page).getByText('inlining them as groups')).toHaveCount(1);
});

const RUNS = [
  { id: '2025-06-26', datasets: 4, rows: 32, columns: 8 },
  { id: '2025-01-15', datasets: 4, rows: 28, columns: 7 },
  {
    id: '2024-06-10-postcard-forth',
    datasets: 4,
    rows: 2,
    columns: 7,
  },
  { id: '2021-03-11', datasets: 3, rows: 9, columns: 5 },
  {
    id: '2020-11-24-small-record',
    datasets: 1,
    rows: 13,
    columns: 4,
  },
];

for (const { id, datasets, rows, columns } of RUNS) {
  test(`run ${id} shows every data set`, async ({ page }) => {
    await page.goto(`./?view=results&run=${id}`);
    const picker = page.getByRole('combobox', { name: 'Data set' });
    await picker.selectOption({ index: 0 });
    await expect(mainTable(page).getByRole('columnheader')).toHaveCount(columns);
    await page.getByText('About this run').click();
    await expect(page.getByRole('definition').first()).toHaveText(id);

    await expect(picker.getByRole('option')).toHaveCount(datasets);
    for (let index = 0; index < datasets; index++) {
      await picker.selectOption({ index });
      await expect(names(mainTable(page))).toHaveCount(rows);
      await expect(page.getByRole('main')).not.toContainText(/NaN|undefined|Infinity/);
      await expect(page.locator('td:empty')).toHaveCount(0);
    }
  });
}
