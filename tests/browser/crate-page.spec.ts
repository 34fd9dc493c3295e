import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { parameters, PUBLISHED, rankingRow } from './support/calculator.ts';
import { MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const run = JSON.parse(readFileSync('data/runs/2025-06-26.json', 'utf8'));
const logs = run.datasets.find(({ id }) => id === 'log');
const bitcode = (measurement: string): number =>
  logs.rows
    .find(({ entry }) => entry === 'bitcode')
    .figures.find((figure) => figure.measurement === measurement).value;

const CRATE = `${PUBLISHED}&view=crate`;
const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const rows = (page: Page, name: string) => page.getByRole('table', { name }).locator('tbody tr');
const unfold = (page: Page) => page.getByText('Compression and batches').click();

test('above what bandwidth does compression stop paying for my crate?', async ({ page }) => {
  // Plain batches fill the link as fast as one core can serialize and compress them. Bits per ns.
  const gbit = (bitcode('size') * 8) / (bitcode('serialize') + bitcode('zstd_time'));
  expect(gbit).toBeCloseTo(2.116, 3);

  await page.goto(`${PUBLISHED}&dataset=log&cores=1`);
  await rankingRow(page, 'bitcode').getByRole('link', { name: 'bitcode', exact: true }).click();
  await expect(page.locator('h1')).toHaveText('bitcode');
  await unfold(page);
  const sentence = `Compression stops paying for bitcode above ${gbit.toFixed(2)} Gbit/s.`;
  await expect(card(page, 'Compression')).toContainText(sentence);
  await expect(card(page, 'Compression')).toContainText('1 core · Send');

  await page.getByRole('link', { name: 'Every compression for bitcode' }).click();
  for (const [link, codec] of [
    [/^Above 2\.12/, 'none'],
    [/to 2\.12/, 'zstd'],
  ] as const) {
    await page.getByRole('link', { name: link }).click();
    expect(parameters(page).view).toBeUndefined();
    await expect(rankingRow(page, 'bitcode').first()).toContainText(codec);
    await page.goBack();
  }
});

test('a limit that rests on an assumed speed is marked', async ({ page }) => {
  await page.goto(`${CRATE}&crate=bitcode&dataset=log&cores=1&codecs=none,zlib`);
  await unfold(page);
  await expect(card(page, 'Compression')).toContainText('above an estimated');
  await page.getByRole('link', { name: 'Every compression for bitcode' }).click();
  await expect(rows(page, 'Compressions').filter({ hasText: 'zlib' })).toContainText('≈');
});

test('a rival leads to the head to head', async ({ page }) => {
  await page.goto(`${CRATE}&crate=bitcode`);
  await rows(page, 'Rivals').getByRole('link', { name: 'postcard', exact: true }).click();
  await expect(page.locator('h1')).toHaveText('bitcode vs postcard');
});

test('an unknown name offers the crates of the run', async ({ page }) => {
  await page.goto(`${CRATE}&crate=nonesuch`);
  await expect(page.getByText('This run has no crate named “nonesuch”.')).toBeVisible();
  await expect(rows(page, 'Crates')).toHaveCount(run.entries.length);
  await page.getByRole('link', { name: 'postcard', exact: true }).click();
  await expect(page.locator('h1')).toContainText('postcard');
});

test('the table of crates sorts, also from its own page', async ({ page }) => {
  await page.goto('./crates/');
  await expect(rows(page, 'Crates').first()).toContainText('serde_json');
  await page.getByRole('button', { name: 'Crate', exact: true }).click();
  await expect(rows(page, 'Crates').first()).toContainText('abomonation');
  await page.getByRole('button', { name: 'Crate', exact: true }).click();
  await page.reload();
  await expect(rows(page, 'Crates').first()).toContainText('zerompk');
});

test('a name is found however it is spelled', async ({ page }) => {
  await page.goto(`${CRATE}&crate=Serde-JSON`);
  await expect(page.locator('h1')).toContainText('serde_json');
});

test('a crate of another run leads to that run', async ({ page }) => {
  await page.goto(`${CRATE}&crate=abomonation`);
  await page.getByRole('status').getByRole('link', { name: '11 Mar 2021' }).click();
  await expect(page.locator('h1')).toContainText('abomonation');
});

test('facts come with their warning, sources and origin', async ({ page }) => {
  await page.goto(`${MEASURED}&view=crate&crate=bincode1`);
  await expect(page.getByText('unmaintained', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('link', { name: 'docs.rs', exact: true })).toHaveAttribute(
    'href',
    'https://docs.rs/bincode/1.3.3',
  );
  const facts = card(page, 'Facts');
  await expect(facts.locator('dl > div', { hasText: /^Maintained/ }).locator('dd')).toHaveText(
    'No',
  );
  await expect(facts.getByRole('link', { name: 'RUSTSEC-2025-0141' })).toBeVisible();
  await expect(facts).toContainText('model-labelled');
});

test('an entry without a recorded version says so', async ({ page }) => {
  await page.goto('./?run=2021-03-11&view=crate&crate=bincode');
  await expect(page.getByText('The run did not record its version.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'docs.rs', exact: true })).toHaveCount(0);
});

test('each wire form has its own ranges', async ({ page }) => {
  await page.goto(`${MEASURED}&view=crate&crate=capnp&dataset=log`);
  await unfold(page);
  await expect(page.getByRole('link', { name: 'Every compression for capnp' })).toHaveCount(2);
  await expect(page.getByText('Its schema puts nested records')).toBeVisible();
});
