import type { Page } from '@playwright/test';
import { expect, test } from './support/test.ts';

// Expected figures are those of data/runs/2025-06-26.json, over its 10,000 logs.
const LOGS = './?view=results&tab=tradeoffs&run=2025-06-26&dataset=log';

const table = (page: Page) => page.getByRole('table', { name: 'Trade-offs' });
const chart = (page: Page) => page.getByRole('img', { name: /^Size against CPU time/ });
const rowOf = (page: Page, name: string) =>
  table(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name: `Pin ${name}`, exact: true }) });
const cellsOf = (page: Page, name: string) => rowOf(page, name).getByRole('cell');
const picture = (page: Page) =>
  chart(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test('compression and direction change the figures, and survive a reload', async ({ page }) => {
  await page.goto(LOGS);
  await expect(chart(page)).toHaveAccessibleName(/On the frontier: bitcode\./);
  await expect(cellsOf(page, 'bitcode')).toHaveText(['70.4', '14.6', 'Yes']);
  await expect(cellsOf(page, 'postcard')).toHaveText(['72.5', '43.8', 'No']);

  await page.getByRole('combobox', { name: 'Compression' }).selectOption('zstd');
  await expect(cellsOf(page, 'bitcode')).toHaveText(['22.7', '266', 'Yes']);
  await page.getByRole('radio', { name: 'Round trip' }).check();
  await page.reload();
  await expect(cellsOf(page, 'bitcode').nth(1)).toHaveText(/^≈ /);
  await expect(page.getByText('a zstd speed that this run did not measure')).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'flatbuffers' })).toContainText(
    'did not time decoding it into owned values',
  );
});

test('a compression that the run lacks falls back with a notice', async ({ page }) => {
  await page.goto(`${LOGS}&codec=lz4`);
  await expect(page.getByText('“codec=lz4” is not in these figures')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Compression' })).toHaveValue('none');
});

test('pins narrow the frontier, and a search does not', async ({ page }) => {
  await page.goto(LOGS);
  for (const name of ['postcard', 'speedy', 'borsh']) {
    await page.getByRole('button', { name: `Pin ${name}`, exact: true }).click();
  }
  await page.getByRole('checkbox', { name: /Pinned only/ }).check();
  await expect(chart(page)).toHaveAccessibleName(/On the frontier: postcard and speedy\./);
  await table(page).getByRole('button', { name: /^CPU/ }).click();
  await table(page).getByRole('button', { name: /^CPU/ }).click();
  await expect(table(page).locator('tbody th b')).toHaveText(['borsh', 'postcard', 'speedy']);
  await page.getByRole('searchbox').fill('borsh');
  await expect(table(page).locator('tbody td')).toHaveText(['88.6', '55.2', 'No']);
});

test('a requirement moves the frontier and names what it leaves out', async ({ page }) => {
  await page.goto(`${LOGS}&format=json&baseline=serde_json`);
  await expect(cellsOf(page, 'simd-json')).toHaveText([
    '183',
    '207',
    'Yes',
    'same',
    '1.85× better',
  ]);
  await expect(page.getByRole('listitem').filter({ hasText: 'postcard' })).toContainText(
    'Not known to meet every requirement',
  );
});

test('a changed assumption is stated, and can be reset', async ({ page }) => {
  await page.goto(`${LOGS}&convert=1`);
  await expect(page.getByText('“I convert to my own types”')).toBeVisible();
  await expect(cellsOf(page, 'prost').nth(1)).toHaveText('244');
  await page.getByRole('button', { name: 'Reset them' }).click();
  await expect(cellsOf(page, 'prost').nth(1)).toHaveText('93.8');
});

test('pointing at a row marks its point, and the other way round', async ({ page }) => {
  await page.goto(LOGS);
  const plain = await picture(page);
  await rowOf(page, 'bitcode').hover();
  await expect.poll(() => picture(page)).not.toBe(plain);

  // The slowest crate, ron, is alone in the upper right corner.
  const { width, height } = (await chart(page).boundingBox()) ?? { width: 0, height: 0 };
  await chart(page).hover({ position: { x: 55 + (width - 59) * 0.924, y: (height - 40) * 0.19 } });
  await expect(rowOf(page, 'ron')).toHaveClass('pointed');
});
