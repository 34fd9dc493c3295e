import {
  batchSize,
  downloadText,
  headline,
  parameters,
  PUBLISHED,
  rankingRow,
  unfold,
} from './support/calculator.ts';
import { figureOf, MEASURED, MEASURED_ID } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

test('sent singly, logs have another winner', async ({ page }) => {
  await page.goto(`${MEASURED}&dataset=log&bw=10mbit&cores=1&codecs=none,zlib,zstd,lz4`);
  await expect(headline(page)).toHaveText('Use bitcode, with zlib.');
  await unfold(page);
  await batchSize(page, '1').check();
  await expect(headline(page)).toContainText('uncompressed');
  await expect(batchSize(page, '1')).toBeChecked();
  await expect(page.locator('main')).not.toContainText('estimate');
});

test('UDP adds its headers to each message', async ({ page }) => {
  await page.goto(`${MEASURED}&dataset=log&bw=8mbit&single=1&codecs=zstd-dict&q=postcard`);
  await unfold(page);
  await page.getByText('Headers and system calls').click();
  await page.getByRole('button', { name: 'UDP' }).click();
  const bytes = figureOf('log', 'single', 'postcard', 'zstd-dict').value / 10_000 + 28;
  const cells = (await downloadText(page, 'CSV')).split(/\r?\n/)[1].split(',');
  expect(Number(cells[7])).toBeCloseTo(1e6 / bytes);
});

test('a row whose mean message exceeds one packet is flagged', async ({ page }) => {
  await page.goto(`${MEASURED}&dataset=mk48&single=1&overhead=28&codecs=none&all=1`);
  await expect(rankingRow(page, 'serde_json')).toContainText('over one packet');
  await expect(rankingRow(page, 'postcard')).not.toContainText('over one packet');
});

for (const view of ['calculator', 'results']) {
  test(`in ${view}, a run without single messages offers one that has them`, async ({ page }) => {
    await page.goto(`${PUBLISHED}&view=${view}`);
    if (view === 'calculator') await unfold(page);
    await batchSize(page, '1').check();
    await expect(
      page.getByText(/^This run has no figures for messages sent/).first(),
    ).toBeVisible();
    await page.getByRole('link', { name: /which has them/ }).click();
    await expect(page.getByRole('table', { name: /^(Ranking|Time and size)$/ })).toContainText(
      'borsh',
    );
    expect(parameters(page)).toMatchObject({
      run: expect.stringMatching(/^wirerate-/),
      batch: '1',
    });
  });
}

test('Results shows the column groups that are chosen, and intervals', async ({ page }) => {
  await page.goto(`./?run=${MEASURED_ID}&view=results&dataset=log&q=postcard`);
  const table = page.getByRole('table', { name: 'Time and size' });
  await expect(table.getByRole('columnheader')).toHaveCount(8);
  await page.getByText('More settings').click();
  await page.getByRole('checkbox', { name: 'Memory' }).check();
  await page.getByRole('checkbox', { name: 'Sizes' }).uncheck();
  await page.getByLabel('Show intervals').check();
  await page.reload();
  await expect(table).toContainText('Deserialize allocations');
  await expect(table).not.toContainText('lz4 size');
  const { low, high } = figureOf('log', 'batch', 'postcard', 'serialize');
  await expect(table).toContainText([low, high].map((ns) => (ns / 1000).toPrecision(3)).join('–'));
});
