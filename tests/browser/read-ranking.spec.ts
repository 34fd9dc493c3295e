import { readFileSync } from 'node:fs';
import { crowded } from '../perf/crowded-run.ts';
import {
  answer,
  copiedText,
  downloadText,
  dropFile,
  parameters,
  PUBLISHED,
  rankedNames,
  ranking,
  rankingRow,
  unfold,
} from './support/calculator.ts';
import { MEASURED_ID } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const RECEIVING_LOGS = `${PUBLISHED}&dataset=log&bw=100gbit&cores=1&mode=receive`;

test('a column sorts both ways, and a reload keeps the order', async ({ page }) => {
  await page.goto(PUBLISHED);
  const header = ranking(page).getByRole('columnheader', { name: 'Crate' });
  await header.getByRole('button').click();
  await expect(header).toHaveAttribute('aria-sort', 'ascending');
  await expect(rankedNames(page).first()).toHaveText('bilrost');
  await header.getByRole('button').click();
  await page.reload();
  await expect(header).toHaveAttribute('aria-sort', 'descending');
  await expect(rankedNames(page).first()).toHaveText('wiring');
});

test('trusting the sender changes the variant, in plain sight', async ({ page }) => {
  await page.goto(`${RECEIVING_LOGS}&q=rkyv`);
  await expect(rankingRow(page, 'rkyv')).toContainText('5,140,000');
  await unfold(page);
  await page.getByText('Assumptions').click();
  await page.getByLabel('I trust the sender').check();
  await expect(rankingRow(page, 'rkyv')).toContainText('6,540,000');
  await expect(rankingRow(page, 'rkyv').getByText('unvalidated')).toBeVisible();
  await expect(page.locator('summary', { hasText: /^Assumptions/ })).toContainText('1 changed');
});

test('a row without a usable time says why, and offers the way back', async ({ page }) => {
  await page.goto(RECEIVING_LOGS);
  await expect(page.getByText(/^Not ranked: .*flatbuffers/)).toBeVisible();
  await page.getByRole('button', { name: /^Show all/ }).click();
  await expect(rankingRow(page, 'flatbuffers')).toHaveCount(0);
  const leftOut = page.getByRole('listitem').filter({ hasText: 'flatbuffers' });
  await leftOut.getByRole('button', { name: /In place/ }).click();
  await expect(rankingRow(page, 'flatbuffers')).toContainText('read');
});

test('a row opens to its arithmetic, and an estimate is marked', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=mesh&cores=1&codecs=zlib&q=speedy`);
  await expect(rankingRow(page, 'speedy')).toContainText('estimate 2.61');
  await page.getByRole('button', { name: /arithmetic of speedy/ }).click();
  await expect(ranking(page).locator('.detail')).toContainText('(estimated)');
  await expect(ranking(page).locator('.detail')).toContainText('2.61 meshes/s');
});

test('search narrows the table, and pinned crates can compete alone', async ({ page }) => {
  await page.goto(PUBLISHED);
  await page.getByRole('searchbox').fill('postcard serde-json');
  await expect(rankedNames(page)).toHaveText(['postcard', 'serde_json']);
  await page.getByRole('button', { name: 'Pin postcard' }).click();
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Pinned only').check();
  await expect(rankedNames(page)).toHaveText(['postcard']);
  await expect(answer(page)).toContainText('postcard');
  expect(parameters(page)).toMatchObject({ pin: 'postcard', only: '1' });
});

test('exports hold the table as filtered, the CSV unrounded', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=1&q=bitcode`);
  const [header, ...lines] = (await downloadText(page, 'CSV')).trim().split(/\r?\n/);
  expect(header).toMatch(
    /^run,dataset,entry,wire,version,variant,compression,messages_per_second,bottleneck,estimate,tied/,
  );
  expect(lines).toEqual([
    expect.stringMatching(/^2025-06-26,log,bitcode,,0\.6\.6,,zstd,549880\.7\d+,bandwidth,/),
  ]);
  const markdown = await copiedText(page, 'Markdown');
  expect(markdown).toContain('100 Mbit/s');
  expect(markdown).toMatch(/bitcode 0\.6\.6.*550,000/);
});

test('a ranking shows ten rows, the rest on request, and the link says so', async ({ page }) => {
  const run = JSON.parse(readFileSync(`data/runs/${MEASURED_ID}.json`, 'utf8'));
  const buffer = Buffer.from(JSON.stringify(crowded(run, 100)));
  await page.goto(PUBLISHED);
  await dropFile(page, 'many.json', buffer);
  await expect(page.getByRole('combobox', { name: 'Run' })).toHaveValue(/^local-/);
  await expect(rankedNames(page)).toHaveCount(10);
  const more = page.getByRole('button', { name: /^Show all/ });
  const all = Number((await more.textContent()).match(/\d+/));
  await more.click();
  await page.reload();
  await expect(rankedNames(page)).toHaveCount(all);
});
