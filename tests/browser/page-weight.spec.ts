// Sizes are exact, so the front page's budgets are a test. They count gzipped bytes.
import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { answer, bandwidthSlider, chart } from './support/calculator.ts';
import { expect, test } from './support/test.ts';

function weigh(page: Page): (types?: string[]) => Promise<number> {
  const sizes: Promise<{ type: string; bytes: number }>[] = [];
  page.on('response', (response) => {
    const type = response.request().resourceType();
    sizes.push(response.body().then((body) => ({ type, bytes: gzipSync(body).length })));
  });
  return async (types) =>
    (await Promise.all(sizes))
      .filter(({ type }) => !types || types.includes(type))
      .reduce((sum, { bytes }) => sum + bytes, 0);
}

test('the first ranking takes at most 20 kB, and all with the chart 140 kB', async ({ page }) => {
  const bytesOf = weigh(page);
  await page.goto('./');
  await expect(chart(page)).toBeVisible();
  expect(await bytesOf(['document', 'stylesheet'])).toBeLessThanOrEqual(20_000);
  expect(await bytesOf()).toBeLessThanOrEqual(140_000);
});

test('the slider works within 70 kB, before the chart arrives', async ({ page }) => {
  const bytesOf = weigh(page);
  await page.route(/assets\/(rate-)?chart-/, () => {});
  const chartAsked = page.waitForRequest(/assets\/rate-chart-/);
  await page.goto('./');
  await chartAsked;
  const before = await answer(page).textContent();
  await bandwidthSlider(page).press('Home');
  await expect(answer(page)).not.toHaveText(before);
  expect(await bytesOf()).toBeLessThanOrEqual(70_000);
});
