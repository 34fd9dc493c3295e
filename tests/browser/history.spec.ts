import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { batchSize, downloadText, dropFile } from './support/calculator.ts';
import { gate } from './support/gate.ts';
import { savedPicture } from './support/saved-picture.ts';
import { expect, test } from './support/test.ts';

const HISTORY = './?run=2025-06-26&view=history&dataset=log';
const JUNE = JSON.parse(readFileSync('data/runs/2025-06-26.json', 'utf8'));

const table = (page: Page) => page.getByRole('table', { name: 'Figures by run' });
const rowOf = (page: Page, date: string) => table(page).getByRole('row').filter({ hasText: date });
const column = (page: Page, name: string) =>
  table(page).getByRole('columnheader', { name: new RegExp(`^${name}`) });

async function open(page: Page, name: string, run: object) {
  await dropFile(page, name, JSON.stringify(run));
  await expect(page).toHaveURL(/run=local-/);
}

test('figures are per message, with their changes and a link to each run', async ({ page }) => {
  await page.goto(`${HISTORY}&pin=postcard&measure=size`);
  await expect(page.getByRole('img', { name: /^Size over \d+ runs, per log/ })).toBeVisible();
  // 724,953 bytes for 10,000 logs.
  await expect(rowOf(page, '15 Jan 2025').getByRole('cell')).toContainText([
    /^72\.50.*1\.0\.8 → 1\.1\.1/,
    /CPU: EPYC 7763.*Compiler: 1\.86\.0-nightly \(2025-01-14\)/,
  ]);
  await expect(rowOf(page, '26 Jun 2025')).not.toContainText('CPU');
  expect(await downloadText(page, 'CSV')).toMatch(
    /^2025-01-15,.*,log,all,postcard,1\.1\.1,size,,bytes,72\.4953$/m,
  );
  await page.getByRole('link', { name: '15 Jan 2025' }).click();
  await expect(page).toHaveURL(/(?=.*view=results).*run=2025-01-15/);
});

test('crates are added and removed, and only their series are loaded', async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on('response', (it) => it.url().includes('/figures/') && bodies.push(it.text()));
  const seriesCount = async () =>
    (await Promise.all(bodies)).filter((it) => it.includes('"tracks"')).length;
  await page.goto(HISTORY);
  await expect(column(page, 'prost \\(from generated types\\)')).toBeVisible();
  expect(await seriesCount()).toBe(5);

  await page.getByText('Choose crates').click();
  await page.getByRole('checkbox', { name: /^speedy/ }).check();
  await expect(column(page, 'speedy')).toBeVisible();
  await page.getByRole('checkbox', { name: 'rkyv' }).click();
  await expect(column(page, 'rkyv')).toHaveCount(0);
  expect(await seriesCount()).toBe(6);
  await page.reload();
  await expect(column(page, 'speedy')).toBeVisible();
  await expect(column(page, 'rkyv')).toHaveCount(0);
});

test('the measurement, data set and framing can be chosen', async ({ page }) => {
  await page.goto(HISTORY, { waitUntil: 'networkidle' });
  // The choice shows before its figures arrive.
  const held = gate();
  await page.route('**/figures/*', (route) => held.promise.then(() => route.continue()));
  await page.getByLabel('Data set').selectOption('Game saves');
  held.resolve();
  await batchSize(page, '1').check();
  await page.getByLabel('Measurement').selectOption('Serialize allocations');
  await expect(
    page.getByRole('img', { name: /^Serialize allocations over .* per save/ }),
  ).toBeVisible();
  await expect(page.getByText('Game saves, one at a time').first()).toBeVisible();
  await expect(rowOf(page, '26 Jun 2025')).toHaveCount(0);
});

test('pointing at a figure reads it out', async ({ page }) => {
  await page.goto(`${HISTORY}&pin=postcard_forth&measure=size`);
  const chart = page.getByRole('img', { name: /^Size over 1 run/ });
  const { width, height } = await chart.evaluate((it) => it.getBoundingClientRect().toJSON());
  // A lone point lies in the middle of the plot, which leaves room for labels on its right.
  const written = await page.evaluateHandle(() => {
    const texts: string[] = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => void texts.push(text);
    return texts;
  });
  await chart.hover({ position: { x: (width - 130) / 2, y: height / 2 - 10 } });
  await expect.poll(() => written.jsonValue()).toContain('postcard_forth: 72.5 B');
});

test('a link that asks for what was never measured says so', async ({ page }) => {
  await page.goto(`${HISTORY}&pin=nonesuch&measure=weight`);
  await expect(page.getByText('No dated run has this figure for nonesuch.')).toBeVisible();
  await expect(page.getByText(/weight.*was never measured/)).toBeVisible();
  await page.getByText('Choose crates').click();
  await page.getByRole('button', { name: 'Reset crates' }).click();
  await expect(column(page, 'postcard')).toBeVisible();
});

test('a run opened here joins the history, also after a reload with another run', async ({
  page,
}) => {
  await page.goto(HISTORY);
  await open(page, 'mine.json', { ...JUNE, date: '2025-09-01' });
  await expect(rowOf(page, '1 Sep 2025')).toContainText('mine.json');
  await page.goto(HISTORY);
  await expect(rowOf(page, '1 Sep 2025')).toContainText('mine.json');
});

test('a copy of a run is drawn once', async ({ page }) => {
  await page.goto(HISTORY);
  await open(page, 'copy.json', JUNE);
  await expect(page.getByText(/drawn once: copy\.json is 2025-06-26/)).toBeVisible();
  await expect(rowOf(page, '26 Jun 2025')).toHaveCount(1);
});

test('an undated run is said to be left out', async ({ page }) => {
  await page.goto(HISTORY);
  await open(page, 'mine.json', { ...JUNE, date: null });
  await expect(page.getByText(/1 undated run is left out: mine\.json/)).toBeVisible();
});

test('a saved chart says what it shows, and names and credits its runs', async ({ page }) => {
  await page.goto(`${HISTORY}&pin=postcard&measure=size`, { waitUntil: 'networkidle' });
  const { text } = await savedPicture(page);
  expect(text).toMatch(/Size over \d+ runs .*in one batch; lower is better/);
  expect(text).toContain(`2025-06-26 (measured by ${JUNE.source.credit})`);
});

test('logs are followed once the machine is stated to be the same', async ({ page }) => {
  await page.goto(HISTORY);
  const sameMachine = page.getByRole('checkbox', { name: /same machine/ });
  await expect(table(page)).toBeVisible();
  await expect(sameMachine).toHaveCount(0);
  const files = [100, 200].map((ns, at) => ({
    name: `bench-2026-03-0${at + 1}.log`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`serialize/postcard/small time: [${ns - 1} ns ${ns} ns ${ns + 1} ns]\n`),
  }));
  for (const { name, buffer } of files) await dropFile(page, name, buffer);
  await expect(page.getByText(files[1].name).first()).toBeAttached();
  await page.getByLabel('Data set').selectOption('small');
  await expect(rowOf(page, '2 Mar 2026')).toContainText('200');
  await expect(table(page)).not.toContainText('slower');
  await sameMachine.check();
  await expect(page).toHaveURL(/same=1/);
  await expect(rowOf(page, '2 Mar 2026')).toContainText('+100%, slower');
  await rowOf(page, '2 Mar 2026').getByRole('link', { name: 'Compare' }).click();
  await expect(page.getByRole('checkbox', { name: 'Both ran on the same machine' })).toBeChecked();
});

test('a crate’s flags stand by its newest version, even if the chosen run lacks it', async ({
  page,
}) => {
  await page.goto(`${HISTORY}&pin=abomonation&pin=bincode`);
  await expect(table(page).getByText('unsound')).toHaveCount(1);
  await expect(table(page).getByRole('row').nth(1)).toContainText('unmaintained');
  await expect(page.locator('summary', { hasText: 'Choose crates' })).toContainText(
    /bincode.*unmaintained/,
  );
});
