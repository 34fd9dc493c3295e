import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { copiedText, dropFile } from './support/calculator.ts';
import { BATCHED_ID, LTO_ID, MEASURED_ID } from './support/measured-run.ts';
import { COMPARE_CASES, casePath } from '../unit/support/compare-cases.ts';
import { expect, test } from './support/test.ts';

const LOGS = './?view=compare&run=2025-06-26&dataset=log';

const answer = (page: Page) => page.getByRole('heading', { level: 1 });
const table = (page: Page) => page.getByRole('table', { name: 'Changes' });
const base = (page: Page) => page.getByRole('combobox', { name: 'Base' });
const measurement = (page: Page) => page.getByRole('combobox', { name: 'Measurement' });
const cellsOf = (page: Page, name: string) =>
  table(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name: `Pin ${name}`, exact: true }) })
    .getByRole('cell');

const serializeNs = (id: string, entry: string): number =>
  JSON.parse(readFileSync(`data/runs/${id}.json`, 'utf8'))
    .datasets.find((dataset) => dataset.id === 'log')
    .rows.find((row) => row.entry === entry)
    .figures.find(({ measurement }) => measurement === 'serialize').value / 10_000;

test('compares with the nearest comparable run, and the first change names it', async ({
  page,
}) => {
  await page.goto(LOGS);
  await expect(answer(page)).toHaveText(/^\d+ faster, \d+ slower, \d+ within noise/);
  await expect(base(page)).toHaveValue('2025-01-15');
  await page.getByText('What else differs').click();
  await expect(page.getByText(/^Version changes: .*bitcode \S+ → 0.6.6/)).toBeVisible();
  await expect(page.getByText(/^New: .*nibblecode/)).toBeVisible();

  await page.getByRole('searchbox').fill('bitcode');
  await expect(table(page).locator('tbody tr')).toHaveCount(1);
  await expect(page).toHaveURL(/base=2025-01-15/);
});

test('neither opens on the run from another host nor judges its times', async ({ page }) => {
  await page.goto('./?view=compare');
  await expect(base(page)).toHaveValue(BATCHED_ID);
  await page.goto(`./?view=compare&run=${BATCHED_ID}&base=${LTO_ID}`);
  await expect(answer(page)).toHaveText(/^Times are not comparable: .* different hosts/);
  await expect(table(page)).not.toContainText(/faster|slower/);
});

for (const link of [LOGS, './?view=compare', `./?view=compare&base=${LTO_ID}&batch=1`]) {
  test(`no column of ${link} is cut at 1280 px`, async ({ page }) => {
    await page.goto(link);
    await expect(table(page)).toBeVisible();
    const kinds = await measurement(page).getByRole('option', { name: /^All / }).allTextContents();
    expect(kinds.length).toBeGreaterThan(1);
    for (const label of kinds) {
      await measurement(page).selectOption({ label });
      await expect(measurement(page).locator('option:checked')).toHaveText(label);
      const [inner, outer] = await Promise.all(
        [table(page), page.getByRole('region', { name: 'Changes', exact: true }).first()].map(
          (it) => it.boundingBox(),
        ),
      );
      expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
    }
  });
}

for (const { files, heading, holds } of COMPARE_CASES.filter((it) => !it.isOneRun)) {
  test(`the Markdown of ${files.join(' and ')} has the command's tally`, async ({ page }) => {
    await page.goto(LOGS);
    const compared = page.getByRole('combobox', { name: 'Compared' });
    for (const name of files) {
      const buffer = readFileSync(casePath(name));
      await dropFile(page, `${name}.log`, buffer);
      await expect(compared.locator('option:checked')).toHaveText(`${name}.log`);
    }
    await expect(base(page).locator('option:checked')).toHaveText(`${files[0]}.log`);
    await page.getByRole('checkbox', { name: 'Both ran on the same machine' }).check();
    await expect(answer(page)).toContainText(heading.split(';')[0]);
    const text = await copiedText(page, 'Markdown');
    expect(text.split('\n')[0]).toBe(`### ${heading}`);
    expect(text).toMatch(holds);
    expect(text).not.toContain('partial');
  });
}

test('a change less drift has the raw change beside it', async ({ page }) => {
  const [before, after] = ['2025-01-15', '2025-06-26'].map((id) => serializeNs(id, 'bitcode'));
  const raw = `${after < before ? '−' : '+'}${(100 * Math.abs(after / before - 1)).toFixed(1)}%`;
  await page.goto(LOGS);
  await expect(cellsOf(page, 'bitcode').first()).toContainText(`% raw ${raw}`);
});

test('shows both figures per message, and swaps them', async ({ page }) => {
  const [before, after] = ['2025-01-15', '2025-06-26'].map((id) => serializeNs(id, 'bitcode'));

  const figures = [before, after].map((ns) => `${ns.toFixed(1)} ns`);
  await page.goto(LOGS);
  await measurement(page).selectOption({ label: 'Serialize' });
  await expect(cellsOf(page, 'bitcode')).toHaveText([...figures, /%$/, /%, within noise$/]);
  await expect(table(page).getByRole('columnheader').last()).toContainText('Change, less drift');
  await page.getByRole('button', { name: 'Swap' }).click();
  await expect(cellsOf(page, 'bitcode')).toHaveText([
    ...figures.toReversed(),
    /%$/,
    /within noise/,
  ]);
  await page.getByText('What else differs').click();
  await expect(page.getByText(/^Gone: .*nibblecode/)).toBeVisible();
});

test('a sort survives a reload', async ({ page }) => {
  await page.goto(`${LOGS}&measure=serialize`);
  await table(page).getByRole('button', { name: 'Crate', exact: true }).click();
  await expect(page).toHaveURL(/csort=crate/);
  await page.reload();
  await expect(table(page).locator('tbody th b').first()).toHaveText('bilrost');
});

test('gives no verdict across harnesses, and offers relative times', async ({ page }) => {
  await page.goto(`./?view=compare&run=${MEASURED_ID}&base=2025-06-26&dataset=log`);
  await expect(answer(page)).toHaveText(/^Times are not comparable: .* different harnesses/);
  await expect(table(page)).not.toContainText(/faster|slower|smaller|larger/);
  await measurement(page).selectOption({ label: 'Serialize' });
  await page.getByRole('checkbox', { name: /^Relative/ }).check();
  await expect(cellsOf(page, 'bitcode')).toHaveText([/^0\.\d+×$/, /^0\.\d+×$/, /%$/]);
});

test('judges sizes only within one revision', async ({ page }) => {
  const link = './?view=compare&run=2025-01-15&base=2024-06-10-postcard-forth&measure=size';
  await page.goto(`${link}&dataset=mk48`);
  await expect(page.getByText(/^Sizes are not judged: the data set was revised/)).toBeVisible();
  await expect(table(page)).not.toContainText(/smaller|larger|same/);
  await page.goto(`${link}&dataset=log`);
  await expect(table(page)).toContainText(/smaller|larger|same/);
});

test('says what is wrong with a base', async ({ page }) => {
  await page.goto(`${LOGS}&base=nonsense`);
  await expect(page.getByText('“base=nonsense” is no run of this site')).toBeVisible();
  await expect(base(page)).toHaveValue('2025-01-15');
  await page.goto(`${LOGS}&base=local-0123456789ab`);
  await expect(page.getByText('the file must travel')).toBeVisible();
  await page.goto(`${LOGS}&base=2020-11-24-small-record`);
  await expect(answer(page)).toHaveText('These runs have no data set in common.');
});

test('exports Markdown with the answer, both runs and a link that names the base', async ({
  page,
}) => {
  await page.goto(LOGS);
  await expect(table(page)).toBeVisible();
  const text = await copiedText(page, 'Markdown');
  const [tally] = (await answer(page).textContent()).split(' in 4 data sets');
  expect(text).toContain(`### ${tally};`);
  expect(text).toMatch(/Base:\*\* Run 2025-01-15.*\n.*Compared:\*\* Run 2025-06-26/);
  expect(text).toContain('| Change | Less drift |');
  expect(text).toMatch(/Open in Wirerate.*base=2025-01-15/);
  await page.getByRole('searchbox').fill('bitcode');
  await expect(table(page).locator('tbody tr')).toHaveCount(1);
  expect(await copiedText(page, 'Markdown')).toMatch(/^\| bitcode 0\.6\.6 \(was .*%/m);
});

test('compares with an opened file, which the pickers call by its name', async ({ page }) => {
  const run = JSON.parse(readFileSync('data/runs/2025-06-26.json', 'utf8'));
  const figure = run.datasets
    .find(({ id }) => id === 'log')
    .rows.find(({ entry }) => entry === 'bitcode')
    .figures.find(({ measurement }) => measurement === 'size');
  figure.value *= 2;
  await page.goto(`${LOGS}&base=2025-06-26&measure=size`);
  const buffer = Buffer.from(JSON.stringify(run));
  await dropFile(page, 'mine.json', buffer);
  const compared = page.getByRole('combobox', { name: 'Compared' });
  await expect(compared.locator('option:checked')).toHaveText('mine.json');
  await expect(page.getByText(/^0 smaller, 1 larger, .* larger in Request logs/)).toBeVisible();
  await expect(cellsOf(page, 'bitcode').last()).toHaveText(/^\+100%.*larger/);

  await page.getByRole('button', { name: 'Swap' }).click();
  await page.reload();
  await expect(base(page).locator('option:checked')).toHaveText('mine.json');
  await expect(cellsOf(page, 'bitcode').last()).toHaveText(/^−50(\.0)?%.*smaller/);
});

test('a data set that the base lacks is reported, and stays chosen for the calculator', async ({
  page,
}) => {
  await page.goto('./?view=compare&dataset=quakes');
  await base(page).selectOption('2025-06-26');
  await expect(page.getByText('“quakes” is not in both runs')).toBeVisible();
  await page.getByRole('link', { name: 'Calculator' }).click();
  await expect(page).toHaveURL(/dataset=quakes/);
});

test('runs that cannot be judged lead on to two that can', async ({ page }) => {
  await page.goto(`./?view=compare&run=${MEASURED_ID}&base=2025-06-26&dataset=log`);
  await expect(answer(page)).toContainText('not comparable');
  await page.getByRole('link', { name: /comparable runs/ }).click();
  await expect(base(page)).toHaveValue('2025-01-15');
  await expect(answer(page)).toContainText('faster');
});
