import { batchSize, downloadText, parameters, unfold } from './support/calculator.ts';
import { BATCHED, bytesEach, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const FLIGHTS = `${BATCHED}&dataset=flights`;

test('the calculator ranks the batch that is chosen, as one value and apart', async ({ page }) => {
  const exported = async () =>
    Number((await downloadText(page, 'CSV')).split('\n')[1].split(',')[11]);
  await page.goto(`${FLIGHTS}&codecs=zstd&q=postcard`);
  await unfold(page);
  await batchSize(page, '16').check();
  await expect.poll(exported).toBeCloseTo(bytesEach('flights', 'batch', 16, 'postcard', 'zstd'), 6);
  await page.getByLabel(/^Serialized apart/).check();
  await expect.poll(exported).toBeCloseTo(bytesEach('flights', 'apart', 16, 'postcard', 'zstd'), 6);
  expect(parameters(page)).toMatchObject({ batch: '16', apart: '1' });
});

test('a run that lacks a size says so, and ranks nothing', async ({ page }) => {
  await page.goto(`${MEASURED}&batch=16`);
  await expect(
    page.getByText('no figures for messages sent in batches of 16').first(),
  ).toBeVisible();
  await expect(page.getByRole('table', { name: 'Ranking' })).toHaveCount(0);
});

test('a real data set is marked, credited and shown', async ({ page }) => {
  await page.goto(`${BATCHED}&dataset=quakes`);
  await unfold(page);
  await expect(page.getByText('Real data:')).toBeVisible();
  await page.getByText('Sample and source').click();
  await expect(page.getByRole('group', { name: 'One message, as JSON' })).toContainText('"mag"');
  await expect(page.getByRole('link', { name: /USGS|Geological/ })).toBeVisible();
});

test('Method sets every case of the check on a wire beside its prediction', async ({ page }) => {
  await page.goto('./?view=method');
  const rows = page.getByRole('group', { name: 'Predicted and measured' }).locator('tbody tr');
  await expect(rows).toHaveCount(24);
});
