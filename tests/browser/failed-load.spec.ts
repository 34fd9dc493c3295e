import {
  answer,
  bandwidthField,
  chart,
  messages,
  parameters,
  PUBLISHED,
  rankedNames,
} from './support/calculator.ts';
import { gate } from './support/gate.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ problems }) => problems.allow(/Failed to (load|fetch)/));

for (const [what, files] of [
  ['the figures', '**/figures/*'],
  ['the script', '**/assets/index-*.js'],

  ['the chart', '**/assets/rate-chart-*.js'],
]) {
  test(`a failed load of ${what} says so, and Retry recovers`, async ({ page }) => {
    await page.route(files, (route) => route.abort());
    await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=1`);
    await expect(page.getByRole('alert')).toContainText('Could not load');
    await page.unroute(files);
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(answer(page)).toContainText('550 k logs/s');
    await expect(chart(page)).toBeVisible();
  });
}

test('a request that stalls is offered again', async ({ page }) => {
  await page.clock.install();
  await page.goto(`${PUBLISHED}&bw=100mbit&cores=1`);
  await expect(chart(page)).toBeVisible();
  await page.route('**/figures/*', () => {}, { times: 1 });
  const asked = page.waitForRequest('**/figures/*');
  await messages(page).selectOption('log');
  await asked;
  await page.clock.fastForward(13_000);
  await expect(page.getByRole('alert')).toContainText('taking too long');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('an export whose code cannot be fetched says so', async ({ page }) => {
  await page.route('**/assets/exports-*.js', (route) => route.abort());
  await page.goto(PUBLISHED);
  await page.getByRole('button', { name: 'CSV' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Copy decision' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByText('could not be loaded')).toBeVisible();
});

test('a page whose files a deployment removed recovers by reloading', async ({ page }) => {
  await page.goto(`${PUBLISHED}&bw=100mbit&cores=1`);
  await expect(bandwidthField(page)).toHaveValue('100');
  await page.route('**/figures/*', (route) => route.fulfill({ status: 404 }));
  await messages(page).selectOption('log');
  await expect(page.getByRole('alert')).toContainText('updated');
  await page.unroute('**/figures/*');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Retry' }).click(),
  ]);
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('a run that arrives late never replaces the one chosen after it', async ({ page }) => {
  await page.goto(PUBLISHED);
  await expect(answer(page)).toContainText('129 k updates/s');
  const held = gate();
  await page.route('**/figures/*', (route) => held.promise.then(() => route.continue()));
  await page.getByLabel('Run', { exact: true }).selectOption('2021-03-11');
  await expect(rankedNames(page)).toHaveCount(0);
  await page.getByLabel('Run', { exact: true }).selectOption('2025-06-26');
  const late = page.waitForEvent('requestfinished');
  held.resolve();
  await late;
  await expect(answer(page)).toContainText('129 k updates/s');
  await expect(page.getByLabel('Run', { exact: true })).toHaveValue('2025-06-26');
});

test('what was typed outlasts a failed load of the front page’s figures', async ({ page }) => {
  await page.route('**/figures/*', (route) => route.abort());
  await page.goto('./');
  await bandwidthField(page).fill('2');
  await expect(page.getByRole('alert')).toContainText('Could not load');
  await page.unroute('**/figures/*');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.poll(() => parameters(page).bw).toBe('2mbit');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
