// What a visitor sees and does while the scripts are on their way.
import type { Page } from '@playwright/test';
import {
  answer,
  bandwidthField,
  chart,
  messages,
  parameters,
  PUBLISHED,
  rankedNames,
  unfold,
} from './support/calculator.ts';
import { gate } from './support/gate.ts';
import { MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

async function hold(page: Page, files: string): Promise<() => void> {
  const held = gate();
  await page.route(files, (route) => held.promise.then(() => route.continue()));
  return () => held.resolve();
}

test('settings changed before the script arrives take effect', async ({ page }) => {
  const release = await hold(page, '**/assets/*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await page.getByLabel('You use now').selectOption('prost');
  await bandwidthField(page).fill('2');
  await page.getByRole('checkbox', { name: 'zlib' }).uncheck();
  await page.getByRole('checkbox', { name: 'brotli' }).uncheck();
  await unfold(page);
  await page.getByRole('button', { name: 'Pin prost' }).click();
  release();
  await expect
    .poll(() => parameters(page))
    .toMatchObject({
      baseline: 'prost',
      bw: '2mbit',
      codecs: 'none,zstd-1,zstd,zstd-9,zstd-19',
      pin: 'prost',
    });
  await expect(page.getByRole('radio', { name: 'Receive' })).toBeVisible();
});

test('compressions can be unticked one after another while a data set loads', async ({ page }) => {
  await page.goto(MEASURED);
  await expect(chart(page)).toBeVisible();
  await hold(page, '**/figures/*');
  await messages(page).selectOption('log');
  await page.getByRole('checkbox', { name: 'zlib' }).uncheck();
  await page.getByRole('checkbox', { name: 'lz4' }).uncheck();
  expect(parameters(page).codecs).toBe('none,zstd,zstd-dict');
});

test('someone who is typing when the script arrives can type on', async ({ page }) => {
  const release = await hold(page, '**/assets/*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await bandwidthField(page).fill('2');
  release();
  await expect(chart(page)).toBeVisible();
  await page.keyboard.type('5');
  await expect.poll(() => parameters(page).bw).toBe('25mbit');
});

test('a link offers no figure and no control until they are its own', async ({ page }) => {
  const release = await hold(page, '**/assets/*.js');
  await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=1`, { waitUntil: 'commit' });
  await expect(page.locator('.logo')).toBeVisible();
  await expect(page.locator('h1, td, input, select, button').filter({ visible: true })).toHaveCount(
    0,
  );
  release();
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('an untouched front page keeps its plain address', async ({ page }) => {
  await page.goto('./');
  await expect(chart(page)).toBeVisible();
  expect(parameters(page)).toEqual({});
});

test('the whole default ranking shows without waiting for the script', async ({ page }) => {
  await hold(page, '**/assets/*.js');
  await page.goto('./', { waitUntil: 'commit' });
  await expect(rankedNames(page).nth(9)).toBeVisible();
});

test('a phone shows no setting that the verdict would then push down', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await hold(page, '**/assets/*.js');
  await page.route(/\/$/, async (route) => {
    const response = await route.fetch();
    const html = await response.text();
    await route.fulfill({ response, body: html.slice(0, html.indexOf('<div class="answer"')) });
  });
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('.paste')).toBeAttached();
  await expect(page.locator('.paste')).toBeHidden();
});
