import type { Page } from '@playwright/test';
import { savedPicture } from './support/saved-picture.ts';
import { expect, test } from './support/test.ts';

// Expected figures are those of data/runs/2025-06-26.json, over its 10,000 logs.
const LOGS = './?view=results&tab=tradeoffs&run=2025-06-26&dataset=log';

const table = (page: Page) => page.getByRole('table', { name: 'Trade-offs' });
const chart = (page: Page) => page.getByRole('img', { name: /the smallest/ });
const rowOf = (page: Page, name: string) =>
  table(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name: `Pin ${name}`, exact: true }) });
const cellsOf = (page: Page, name: string) => rowOf(page, name).getByRole('cell');

test('compression and direction change the figures, and survive a reload', async ({ page }) => {
  await page.goto(LOGS);
  await expect(chart(page)).toHaveAccessibleName(
    /bitcode is the smallest; bitcode is the fastest to send/,
  );
  await expect(cellsOf(page, 'bitcode')).toHaveText(['70.4', '14.6', 'Yes']);
  await expect(cellsOf(page, 'postcard')).toHaveText(['72.5', '43.8', 'No']);

  await page.getByRole('combobox', { name: 'Compression' }).selectOption('zstd');
  await expect(cellsOf(page, 'bitcode')).toHaveText(['22.7', '266', 'Yes']);
  await page.getByRole('radio', { name: 'Round trip' }).check();
  await page.reload();
  await expect(cellsOf(page, 'bitcode').nth(1)).toHaveText(/^≈ /);
  await expect(page.getByText('rest on a time that was not measured')).toBeVisible();
  await expect(page.getByText(/^Not shown: .*flatbuffers/)).toContainText(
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
  await expect(chart(page)).toHaveAccessibleName(
    /postcard is the smallest; speedy.* is the fastest/,
  );
  await table(page).getByRole('button', { name: /^CPU/ }).click();
  await table(page).getByRole('button', { name: /^CPU/ }).click();
  await expect(table(page).locator('tbody th b')).toHaveText(['borsh', 'postcard', 'speedy']);
  await page.getByRole('searchbox').fill('borsh');
  await expect(table(page).locator('tbody td')).toHaveText(['88.6', '55.2', 'No']);
});

test('a requirement moves the frontier', async ({ page }) => {
  await page.goto(`${LOGS}&format=json&baseline=serde_json`);
  await expect(cellsOf(page, 'simd-json')).toHaveText([
    '183',
    '207',
    'Yes',
    'same',
    '1.85× better',
  ]);
  await expect(rowOf(page, 'postcard')).toHaveCount(0);
});

test('an assumption counts, and is stated', async ({ page }) => {
  await page.goto(`${LOGS}&convert=1`);
  await expect(page.getByText('I convert to my own types').first()).toBeVisible();
  await expect(cellsOf(page, 'prost').nth(1)).toHaveText('244');
});

test('the chart has a key to the formats and names the crates in wide use, and saves', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.colours = {};
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      window.colours[call[0]] = this.fillStyle;
      fillText.apply(this, call);
    };
  });
  await page.goto('./?view=results&tab=tradeoffs&real=1');
  await page.waitForFunction(() => window.colours.serde_json);
  const colours = await page.evaluate(() => window.colours);
  expect(Object.keys(colours)).toEqual(
    expect.arrayContaining(['JSON', 'Protobuf', 'prost', 'postcard', 'rkyv']),
  );
  expect(Object.keys(colours)).not.toContain('simd-json');
  expect(colours['rmp-serde']).toBe(colours['rmp-serde (field names)']);
  expect(colours.prost).not.toBe(colours.serde_json);
  expect((await savedPicture(page)).text).toMatch(/the smallest.*Nested API events, per event/);
});
