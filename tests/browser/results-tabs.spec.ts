import type { Locator, Page } from '@playwright/test';
import { copiedText, downloadText } from './support/calculator.ts';
import { figureOf, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const RESULTS = `${MEASURED}&view=results`;

const tableOf = (page: Page, name: string) => page.getByRole('table', { name });
const names = (table: Locator) => table.locator('tbody th b');
const rowOf = (table: Locator, name: string) =>
  table
    .getByRole('row')
    .filter({ has: table.page().getByRole('button', { name: `Pin ${name}`, exact: true }) });

test('tabs are in the link, and show only their own controls', async ({ page }) => {
  await page.goto(RESULTS);
  const datasets = page.getByRole('combobox', { name: 'Data set' });
  await expect(datasets).toBeVisible();
  await page.getByRole('link', { name: 'Trade-offs' }).click();
  await expect(datasets).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Percent of best' })).toHaveCount(0);
  await page.getByRole('link', { name: 'All data sets' }).click();
  await expect(page.getByLabel('Measurement')).toBeVisible();
  await expect(datasets).toHaveCount(0);
  await page.reload();
  await expect(tableOf(page, 'Percent of best')).toBeVisible();
});

for (const [tab, title] of [
  ['figures', 'Time and size'],
  ['overview', 'Percent of best'],
  ['features', 'Feature matrix'],
] as const) {
  test(`${tab}: an empty result names the filter to drop`, async ({ page }) => {
    await page.goto(`${RESULTS}&tab=${tab}&format=json&must=zero_copy&q=serde_json`);
    await expect(page.locator('.fold summary')).toContainText('JSON, Zero-copy');
    await page.getByRole('button', { name: 'Drop “Zero-copy”' }).click();
    await expect(names(tableOf(page, title))).toHaveText(['serde_json']);
  });
}

test('a baseline is chosen with its flags, sets ratios beside the figures, and outlasts a filter', async ({
  page,
}) => {
  await page.goto(`${RESULTS}&dataset=log`);
  await page.getByText('More settings').click();
  const picker = page.getByLabel('You use now');
  await expect(picker.getByRole('option', { name: /^abomonation.*unsound/ })).toBeAttached();
  await picker.selectOption('serde_json');
  const [json, bitcode] = ['serde_json', 'bitcode'].map(
    (entry) => figureOf('log', 'batch', entry, 'size').value,
  );
  const table = tableOf(page, 'Time and size');
  await expect(rowOf(table, 'bitcode')).toContainText(`${(json / bitcode).toFixed(2)}×`);
  await page.getByLabel('Find a crate').fill('bitcode');
  await expect(rowOf(table, 'serde_json').getByRole('rowheader')).toContainText('baseline');
});

test('a baseline that the figures lack is reported', async ({ page }) => {
  await page.goto(`${RESULTS}&baseline=nothing`);
  await expect(page.getByText('The baseline “nothing” is not in these figures')).toBeVisible();
});

test('the overview labels variants, and names the data sets that it leaves out', async ({
  page,
}) => {
  await page.goto('./?run=2025-06-26&view=results&tab=overview');
  const table = tableOf(page, 'Percent of best');
  await page.getByLabel('Measurement').selectOption('read');
  await expect(rowOf(table, 'rkyv').getByRole('cell').first()).toContainText('unvalidated');
  await page.getByLabel('Measurement').selectOption('borrow');
  await expect(page.getByText(/^No crate has this figure for Mesh/)).toBeVisible();
});

test('a crate that lacks a data set is marked, and last in either direction', async ({ page }) => {
  await page.route('**/*.json', async (route) => {
    const json = await (await route.fetch()).json();
    if (json.id === 'mesh') json.rows = json.rows.filter(({ entry }) => entry !== 'bitcode');
    await route.fulfill({ json });
  });
  await page.goto(`${RESULTS}&tab=overview`);
  const table = tableOf(page, 'Percent of best');
  await expect(rowOf(table, 'bitcode').getByRole('cell')).toContainText(['–', '%', '–', '%']);
  await expect(names(table).last()).toHaveText('bitcode');
  await table.getByRole('button', { name: 'Geometric mean' }).click();
  await expect(page).toHaveURL(/osort=mean/);
  await expect(names(table).last()).toHaveText('bitcode');
});

/** As WCAG 2 defines it. A canvas turns any CSS colour into sRGB. */
function contrastRatio(element: Element): number {
  const { color, backgroundColor } = getComputedStyle(element);
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const luminances = [color, backgroundColor].map((colour) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = [...context.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  });
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every shade of the heat map has AA contrast, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${RESULTS}&tab=overview`);
    for (const shade of [0, 1, 2, 3, 4, 5]) {
      const ratio = await page.locator(`.heat-${shade}`).first().evaluate(contrastRatio);
      expect(ratio, `shade ${shade}`).toBeGreaterThanOrEqual(4.5);
    }
  });
}

test('the feature matrix sorts by a fact', async ({ page }) => {
  await page.goto(`${RESULTS}&tab=features&q=serde_json,prost`);
  const table = tableOf(page, 'Feature matrix');
  await table.getByRole('button', { name: 'serde', exact: true }).click();
  await expect(names(table).first()).toHaveText('serde_json');
  await expect(rowOf(table, 'serde_json').getByRole('cell')).toContainText(['JSON', 'yes', 'MIT']);
  await expect(rowOf(table, 'prost').getByRole('cell').nth(2)).toHaveText('no');
});

test('all data sets export as shown', async ({ page }) => {
  await page.goto('./?run=2025-01-15&view=results&tab=overview&measure=size&q=postcard');
  const [header, ...lines] = (await downloadText(page, 'CSV')).trim().split('\n');
  expect(header).toBe(
    'run,dataset,framing,entry,wire,version,measurement,variant,validation,percent_of_best,mean_percent_of_best,batch',
  );
  // From fixtures/published, and their geometric mean.
  expect(
    lines.map((line) =>
      line
        .split(',')
        .slice(-3, -1)
        .map((cell) => Number(cell).toFixed(1)),
    ),
  ).toEqual(['97.1', '100.0', '89.2', '74.1'].map((share) => [share, '89.5']));
  expect(await copiedText(page, 'Markdown')).toContain('| postcard 1.1.1 | 89.5% | 97.1% |');
});

test('features export with their basis', async ({ page }) => {
  await page.goto(`${RESULTS}&tab=features&q=postcard`);
  const [header, line] = (await downloadText(page, 'CSV')).split('\n');
  expect(header).toBe(
    'run,entry,version,basis,format,licence,serde,no_std,self_describing,evolution,other_languages,needs_schema,zero_copy,validates,needs_nightly,maintained,unsound,stable_format,last_release,standard',
  );
  expect(line).toContain(',postcard,1.2.0,model-labelled,own,MIT OR Apache-2.0,true,true,false,');
  expect(await copiedText(page, 'Markdown')).toContain('These facts are model-labelled');
});

/** How far the page, or the widest of its tables, would scroll sideways. */
const overflowPx = (page: Page) =>
  page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('html, .table-scroller')].map(
        (it) => it.scrollWidth - it.clientWidth,
      ),
    ),
  );

test('a phone shows four figures of a crate on its first screen, and the others on request', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${RESULTS}&must=serde`);
  const table = tableOf(page, 'Time and size');
  const cells = table.getByRole('row').nth(1).getByRole('cell');
  await expect(cells).toHaveCount(4);
  for (const cell of await cells.all()) await expect(cell).toBeInViewport({ ratio: 1 });
  await page.getByRole('combobox', { name: 'Show' }).selectOption({ index: 1 });
  await expect(table.getByRole('columnheader').last()).toContainText('lz4');
  await expect(page.locator('summary', { hasText: 'More settings' })).toContainText('serde');
});

for (const view of [
  'results&baseline=serde_json&dataset=quakes',
  'results&tab=tradeoffs&baseline=serde_json',
  'results&tab=compression',
  'results&tab=overview&measure=deserialize',
  'breakage',
  'breakage&part=footprint',
  'breakage&part=facts',
  'compare',
  'compare&measure=deserialize',
  'history',
]) {
  test(`no column of ${view} is cut, on a laptop or a phone`, async ({ page }) => {
    await page.goto(`./?view=${view}`);
    await expect(page.getByRole('table').first()).toBeVisible();
    expect(await overflowPx(page)).toBeLessThanOrEqual(0);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => overflowPx(page)).toBeLessThanOrEqual(0);
  });
}
