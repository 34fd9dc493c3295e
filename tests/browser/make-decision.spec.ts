// The questions that engineers bring, each answered from the front page and kept by its link.
import {
  answer,
  bandwidthField,
  batchSize,
  parameters,
  PUBLISHED,
  rankedNames,
  rankingRow,
} from './support/calculator.ts';
import { figureOf, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const notes = (page) => page.locator('.answer-notes');

test('a game server that gets single packets from untrusted clients', async ({ page }) => {
  await page.goto(`${MEASURED}&all=1`);
  await page.getByRole('button', { name: '100 Mbit/s', exact: true }).click();
  await page.getByRole('textbox', { name: 'CPU for this work' }).fill('2');
  await page.getByRole('radio', { name: 'Receive' }).check();
  await batchSize(page, '1').check();
  await page.getByText('Headers and system calls').click();
  await page.getByRole('button', { name: 'UDP' }).click();
  await page.reload();

  const bytes = figureOf('mk48', 'single', 'bitcode', 'zstd-dict').value / 1000 + 28;
  const rate = Number((12_500_000 / bytes).toPrecision(3)).toLocaleString('en');
  await expect(rankingRow(page, 'bitcode')).toContainText(rate);
  await expect(answer(page)).toContainText(/bitcode.* \+ zstd-dict.*same dictionary/);
  await expect(rankingRow(page, 'rkyv')).toContainText('input checked first');
  await expect(rankingRow(page, 'abomonation')).toHaveCount(0);
  await expect(bandwidthField(page)).toHaveValue('100');
});

test('staying on Protobuf, and what it costs', async ({ page }) => {
  await page.goto(PUBLISHED);
  await page.locator('summary', { hasText: 'More requirements' }).click();
  await page.getByRole('checkbox', { name: 'Protobuf' }).check();
  await page.reload();
  await expect(rankedNames(page)).toHaveText(['protobuf', 'prost']);
  // Published: protobuf encodes 1,000 updates in 5.404 ms, so 18,500 a second on 0.1 cores.
  await expect(notes(page)).toContainText(
    'protobuf ranks first, with 18.5 k updates/s, and is passed over: unmaintained.',
  );
  await expect(answer(page)).toContainText('prost');
  await expect(page.getByText('Without “Protobuf”, bitcode would lead, with 129 k')).toBeVisible();
});

test('who manages 50,000 a second, and what each needs', async ({ page }) => {
  await page.goto(`${PUBLISHED}&all=1`);
  await page.getByText('Target rate').click();
  await page.getByRole('textbox', { name: 'I need' }).pressSequentially('50,000');
  await expect.poll(() => parameters(page).target).toBe('50000');
  await page.reload();
  // Published: postcard takes 1,311 bytes and 1.9454 µs for an update.
  await expect(rankingRow(page, 'postcard')).toContainText(
    /Fits within noise\s*none.*525.*0\.0973/,
  );
  await expect(rankingRow(page, 'prost')).toContainText('No: CPU');
  await expect(notes(page)).toContainText(/\d+ of 32 reach 50,000 updates\/s/);
});

test('a maintained serde crate in place of bincode', async ({ page }) => {
  await page.goto(PUBLISHED);
  await page.getByText('Compare with mine').click();
  await page.getByLabel('What I use now').selectOption('bincode1');
  await page.getByRole('checkbox', { name: 'serde', exact: true }).check();
  await page.getByText('More requirements').click();
  await page.getByRole('checkbox', { name: 'Maintained' }).check();
  await page.reload();
  await expect(rankingRow(page, 'bincode1')).toHaveCount(0);
  // Published: 3.601 ms against 1.945 ms, both limited by CPU.
  await expect(rankingRow(page, 'postcard')).toContainText('1.85× better');
  await expect(answer(page)).toContainText(/postcard.*1\.85× bincode1’s rate/);
});

test('a winner that needs nightly says so', async ({ page }) => {
  await page.goto(`${PUBLISHED}&bw=100gbit`);
  await expect(answer(page)).toContainText(/nibblecode.*Needs nightly Rust/);
});

test('an empty result names the filter to drop', async ({ page }) => {
  await page.goto(`${PUBLISHED}&format=protobuf&must=serde`);
  await expect(answer(page)).toContainText('No crate fits these settings');
  await page.getByRole('button', { name: 'Drop “Protobuf”' }).click();
  await expect(rankingRow(page, 'postcard')).toBeVisible();
});
