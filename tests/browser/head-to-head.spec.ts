import { BATCHED, batchedRun } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

function flightBytes(entry: string) {
  const flights = batchedRun.datasets.find(({ id }) => id === 'flights');
  const row = flights.rows.find((it) => it.entry === entry && it.framing === 'single');
  return row.figures.find((it) => it.measurement === 'size').value / flights.messages;
}

test.describe('from a search, on a phone, without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test('a pair’s page has the advice, the figures and the code', async ({ page }) => {
    await page.goto('./vs/bincode-vs-postcard/');
    await expect(page).toHaveTitle(/^bincode vs postcard/);
    await expect(page.getByRole('region', { name: 'Choose postcard if…' })).toContainText(
      'you want a maintained crate',
    );
    const sizes = page.getByRole('table', { name: 'Size, by crate' });
    await expect(
      sizes.getByRole('row', { name: /^Tiny flat events/ }).getByRole('cell'),
    ).toContainText(['bincode', 'postcard'].map((entry) => flightBytes(entry).toPrecision(3)));
    await expect(page.getByRole('region', { name: 'Start with postcard' })).toContainText(
      'cargo add postcard',
    );
  });

  test('a flagged crate names its successors, whose pages are a link away', async ({ page }) => {
    await page.goto('./crates/');
    await page.getByRole('link', { name: 'bincode', exact: true }).click();
    const successors = page.getByRole('region', { name: 'Successors to bincode' });
    await expect(successors).toContainText('For 1.3.3, see bincode1.');
    await successors.getByRole('link', { name: 'postcard' }).click();
    await expect(page).toHaveURL(/\/crates\/postcard\/$/);
    await expect(page.getByRole('region', { name: 'Good at' })).toBeVisible();
  });
});

test('crates are chosen in the page, and the link holds them', async ({ page }) => {
  await page.goto(`${BATCHED}&view=versus&pin=rkyv&pin=nonesuch`);
  await expect(page.getByText('This run has no nonesuch.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'prost', exact: true }).check();
  await expect(page.locator('h1')).toHaveText('rkyv vs prost');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Choose prost if…' })).toContainText(
    'your types will gain fields',
  );
});
