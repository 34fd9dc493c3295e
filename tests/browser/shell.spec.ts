import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST_DIR } from './support/settings.ts';
import { expect, test } from './support/test.ts';

const FRONT_TITLE = 'Wirerate: which Rust serializer should you use?';

test('the title follows the view and the tab, and the front page keeps its own', async ({
  page,
}) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page).toHaveTitle(FRONT_TITLE);
  const views = page.getByRole('navigation', { name: 'Views' });
  for (const name of ['Your own', 'Compare', 'History', 'Will it break?', 'Method']) {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await expect(page).toHaveTitle(`${name} · Wirerate`);
  }
  await views.getByRole('link', { name: 'Results' }).click();
  const tabs = page.getByRole('navigation', { name: 'Kinds of results' }).getByRole('link');
  await expect(tabs).toHaveCount(4);
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect(page).toHaveTitle(`Results: ${await tab.textContent()} · Wirerate`);
  }
  await views.getByRole('link', { name: 'Calculator' }).click();
  await expect(page).toHaveTitle(FRONT_TITLE);
});

test('the first Tab offers to skip the header, which keeps the settings', async ({ page }) => {
  await page.goto('./?run=2025-06-26&view=compare');
  const base = page.getByRole('combobox', { name: 'Base' });
  await expect(base).toBeVisible();
  const skip = page.getByRole('link', { name: 'Skip to the content' });
  await expect(skip).not.toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(skip).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Start' })).toBeFocused();
  await expect(page).toHaveURL(/run=2025-06-26&view=compare/);
});

test('a pasted link has a title, a description and a small preview image', async ({ page }) => {
  await page.goto('./');
  const meta = (name: string) =>
    page.locator(`meta[property="${name}"], meta[name="${name}"]`).getAttribute('content');
  expect(await meta('og:title')).toBe(FRONT_TITLE);
  expect(await meta('og:description')).toBe(await meta('description'));
  const png = readFileSync(join(DIST_DIR, 'preview.png'));
  // A PNG's header holds its width and height at these offsets.
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeLessThan(60_000);
});
