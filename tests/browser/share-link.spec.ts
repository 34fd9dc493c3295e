import {
  answer,
  headline,
  messages,
  PUBLISHED,
  rankedNames,
  ranking,
  unfold,
} from './support/calculator.ts';
import { gate } from './support/gate.ts';
import { expect, test } from './support/test.ts';

test('a copied link shows a colleague the same view', async ({ page, context }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => void (document.body.dataset.copied = text);
  });
  await page.goto(`${PUBLISHED}&all=1`);
  await messages(page).selectOption('minecraft_savedata');
  await unfold(page);
  await page.getByRole('radio', { name: 'Round trip' }).check();
  await page.getByRole('textbox', { name: 'CPU', exact: true }).fill('2');
  await page.getByRole('checkbox', { name: 'zlib' }).uncheck();
  await page.getByRole('button', { name: 'Pin prost' }).click();
  await ranking(page).getByRole('button', { name: 'Bytes' }).click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();

  const colleague = await context.newPage();
  await colleague.goto(await page.locator('body').getAttribute('data-copied'));
  await expect(colleague.getByText('More settings').first()).toContainText('Round trip');
  expect(await ranking(colleague).innerText()).toBe(await ranking(page).innerText());
  await expect(colleague.getByRole('button', { name: 'Pin prost', pressed: true })).toBeVisible();
});

test('a bad value is named, and the rest of the link applies', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=1&mode=sideways&utm_source=chat`);
  await expect(page.locator('main .notice')).toHaveText([/mode=sideways/]);
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('a link with settings never shows the default figures', async ({ page }) => {
  const held = gate();
  await page.route('**/assets/*.js', (route) => held.promise.then(() => route.continue()));
  await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=1`, { waitUntil: 'commit' });
  await expect(page.getByText('wirerate', { exact: true })).toBeVisible();
  await expect(page.locator('h1')).toBeHidden();
  await expect(page.getByLabel('Run', { exact: true })).toBeHidden();
  held.resolve();
  await expect(answer(page)).toContainText('550 k logs/s');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the default ranking reads, under a note about the link', async ({ page }) => {
    await page.goto('./?bw=1mbit');
    await expect(page.locator('noscript p')).toContainText('settings are not applied');
    await expect(headline(page)).toContainText('Keep serde_json');
    await expect(rankedNames(page)).toHaveCount(10);
  });
});
