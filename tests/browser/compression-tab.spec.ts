import { expect, test } from './support/test.ts';

test('the crate, the direction and the sort survive a reload', async ({ page }) => {
  await page.goto('./?view=results&tab=compression&run=2025-06-26&dataset=log&cores=1');
  await page.getByRole('combobox', { name: 'Crate' }).selectOption('bitcode');
  await expect(
    page.getByRole('heading', { name: /^Sending on 1 core.* 2\.12 Gbit/ }),
  ).toBeVisible();
  await page.getByRole('radio', { name: 'Receive' }).check();
  await page.getByRole('button', { name: 'Size (B)' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: /^Receiving on 1 core/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /makes bitcode smallest/ })).toBeVisible();
  await expect(page.getByRole('rowheader').first()).toHaveText('None');
});

test('a family’s facts unfold', async ({ page }) => {
  await page.goto('./?view=results&tab=compression');
  const facts = page.getByRole('region', { name: 'Facts and code' });
  await facts.getByText(/^zlib/).click();
  await expect(facts.getByText('compression.type=gzip')).toBeVisible();
});
