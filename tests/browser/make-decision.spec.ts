// The questions that engineers bring, each answered from the front page and kept by its link.
import {
  answer,
  bandwidthField,
  batchSize,
  headline,
  parameters,
  PUBLISHED,
  rankedNames,
  rankingRow,
  steps,
  unfold,
} from './support/calculator.ts';
import { figureOf, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

test('a game server that gets single packets from untrusted clients', async ({ page }) => {
  await page.goto(`${MEASURED}&all=1`);
  await bandwidthField(page).fill('100 Mbit/s');
  await unfold(page);
  await page.getByRole('textbox', { name: 'CPU', exact: true }).fill('2 vCPU');
  await page.getByRole('radio', { name: 'Receive' }).check();
  await batchSize(page, '1').check();
  await page.getByText('Headers and system calls').click();
  await page.getByRole('button', { name: 'UDP' }).click();
  await page.reload();

  const bytes = figureOf('mk48', 'single', 'bitcode', 'zstd-dict').value / 1000 + 28;
  const rate = Number((12_500_000 / bytes).toPrecision(3)).toLocaleString('en');
  await expect(rankingRow(page, 'bitcode')).toContainText(rate);
  // The dictionary gains too little to be worth shipping.
  await expect(headline(page)).toHaveText('Use bitcode, uncompressed.');
  await expect(steps(page).first()).toContainText('fits a packet');
  await expect(rankingRow(page, 'abomonation')).toHaveCount(0);
  await expect(bandwidthField(page)).toHaveValue('100');
});

test('staying on Protobuf, and what it costs', async ({ page }) => {
  await page.goto(PUBLISHED);
  await unfold(page);
  await page.getByRole('checkbox', { name: 'Protobuf' }).check();
  await page.reload();
  await expect(rankedNames(page)).toHaveText(['protobuf', 'prost']);
  // Published: protobuf encodes 1,000 updates in 5.404 ms, so 18,500 a second on 0.1 cores.
  await expect(rankingRow(page, 'protobuf')).toContainText('18,500');
  await expect(answer(page)).toContainText(
    'protobuf ranks first, but has a red flag: unmaintained.',
  );
  await expect(headline(page)).toContainText('Use prost');
  await expect(answer(page)).toContainText(
    'Requiring “Protobuf” costs much: bitcode would give 129 k',
  );
});

test('who manages 50,000 a second, and what each needs', async ({ page }) => {
  await page.goto(`${PUBLISHED}&all=1`);
  await unfold(page);
  await page.getByRole('textbox', { name: 'Updates a second' }).pressSequentially('50000/sec');
  await expect.poll(() => parameters(page).target).toBe('50000');
  await page.reload();
  // Published: postcard takes 1,311 bytes and 1.9454 µs for an update.
  await expect(rankingRow(page, 'postcard')).toContainText(
    /within noise\s*Yes\s*none.*525.*0\.0973/,
  );
  await expect(rankingRow(page, 'prost')).toContainText('No: CPU');
  await expect(answer(page)).toContainText('which meets your 50,000');
});

test('a maintained serde crate in place of bincode', async ({ page }) => {
  await page.goto(PUBLISHED);
  await page.getByLabel('You use now').selectOption('bincode1');
  await unfold(page);
  await page.getByRole('checkbox', { name: 'serde', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Maintained' }).check();
  await page.reload();
  await expect(rankingRow(page, 'bincode1')).toHaveCount(0);
  // Published: 3.601 ms against 1.945 ms, both limited by CPU.
  await expect(answer(page)).toContainText(
    /Move to postcard.*bincode 1 has a red flag.*1\.85× today’s rate/,
  );
});

test('a winner that needs nightly says so', async ({ page }) => {
  await page.goto(`${PUBLISHED}&bw=100gbit`);
  await expect(rankingRow(page, 'nibblecode')).toContainText('nightly-only');
});

test('an empty result names the filter to drop', async ({ page }) => {
  await page.goto(`${PUBLISHED}&format=protobuf&must=serde`);
  await expect(answer(page)).toContainText('No crate fits these settings');
  await page.getByRole('button', { name: 'Drop “Protobuf”' }).click();
  await expect(rankingRow(page, 'postcard')).toBeVisible();
});
