// The questions of "Will it break?", with answers read straight from the run's file.
import { readFileSync } from 'node:fs';
import { copiedText, downloadText, rankingRow } from './support/calculator.ts';
import { BATCHED, batchedRun, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const BREAKAGE = `${BATCHED}&view=breakage`;
const { probes, footprints } = batchedRun;
const nameOf = ({ entry, wire }) => (wire ? `${entry} ${wire}` : entry);
/** The rows' ids, as their pins have them. */
const names = (page) =>
  page
    .getByRole('button', { name: /^Pin / })
    .evaluateAll((pins) => pins.map((pin) => pin.ariaLabel.slice('Pin '.length)));

test('the heading counts the entries that damaged input stopped', async ({ page }) => {
  const tried = probes.results.filter(
    (it) =>
      /^(truncated|corrupted|huge_length|deep_nesting)$/.test(it.test) && it.outcome !== 'skipped',
  );
  const stopped = tried.filter(
    (it) => /panic|abort|hang/.test(it.outcome) && !it.needsRecursiveType,
  );
  const count = (some) => new Set(some.map(nameOf)).size;
  await page.goto(BREAKAGE);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(
    `${count(stopped)} of the ${count(tried)} entries`,
  );
});

test('a phone shows one family of tests whole, at first that of the open cell', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${BREAKAGE}&open=postcard&test=untagged`);
  const headers = page.getByRole('columnheader');
  await expect(headers).toHaveText(['Crate', 'flatten', 'untagged', /^tag/, 'skip_serializing_if']);
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Damaged input');
  await expect(headers).toHaveText([
    'Crate',
    'Cut short',
    'Bytes changed',
    'Huge length',
    'Deep nesting',
  ]);
});

test('a failing input can be copied and saved, whole', async ({ page }) => {
  const { input } = probes.results.find(
    (it) => it.entry === 'bincode' && it.test === 'huge_length',
  );
  await page.goto(`${BREAKAGE}&open=bincode&test=huge_length`);
  expect(await copiedText(page, 'Copy as hex')).toBe(input.hex);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  expect(readFileSync(await (await download).path(), 'hex')).toBe(input.hex);
});

test('which serde crates survive both hostile bytes and a rolling deploy', async ({ page }) => {
  const NEEDED = /^(truncated|corrupted|huge_length|deep_nesting|added_field_)/;
  const fails = (name) =>
    probes.results.some(
      (it) =>
        nameOf(it) === name &&
        NEEDED.test(it.test) &&
        !it.needsRecursiveType &&
        !['ok', 'skipped'].includes(it.outcome),
    );
  const serde = probes.results.filter((it) => it.test === 'flatten' && it.outcome !== 'skipped');
  await page.goto(BREAKAGE);
  for (const name of ['serde', 'Survives damaged input', 'Survives an added field']) {
    await page.getByRole('checkbox', { name, exact: true }).check();
  }
  await expect
    .poll(() => names(page))
    .toEqual(
      serde
        .map(nameOf)
        .filter((name) => !fails(name))
        .sort(),
    );
});

test('which silently misread skip_serializing_if', async ({ page }) => {
  const wrong = probes.results.filter(
    (it) => it.test === 'skip_serializing_if' && it.outcome === 'wrong',
  );
  expect(wrong.length).toBeGreaterThan(0);
  await page.goto(BREAKAGE);
  await page.getByRole('button', { name: 'skip_serializing_if' }).click();
  await expect
    .poll(async () => (await names(page)).slice(0, wrong.length))
    .toEqual(wrong.map(nameOf).sort());
});

test('which adds least to a WebAssembly bundle', async ({ page }) => {
  const [least] = footprints.results
    .filter((it) => it.wasmGzipBytes)
    .sort((a, b) => a.wasmGzipBytes - b.wasmGzipBytes);
  await page.goto(BREAKAGE);
  await page.getByRole('link', { name: 'Footprint' }).click();
  await expect.poll(async () => (await names(page))[0]).toBe(least.entry);
  await expect(page.locator('tbody tr').first()).toContainText(
    (least.wasmGzipBytes / 1000).toPrecision(3),
  );
});

test('a cell opens to its evidence, its setting and the crate’s promise, and a link keeps it', async ({
  page,
}) => {
  const result = probes.results.find((it) => it.entry === 'bincode' && it.test === 'huge_length');
  await page.goto(`${BREAKAGE}&pin=bincode&only=1`);
  await page.locator('td.probe button').nth(2).click();
  await page.reload();
  const detail = page.locator('.detail');
  await expect(detail).toContainText(result.setting.name);
  await expect(detail).toContainText(result.input.hex.slice(0, 4).replace(/../, '$& '));
  await expect(detail).toContainText('Promised');
  const [header, ...lines] = (await downloadText(page, 'CSV')).trim().split('\n');
  expect(header).toMatch(/^run,entry,version,test,outcome,tried,/);
  expect(lines).toHaveLength(12);
  expect(lines[2]).toContain(`,bincode,2.0.1,huge_length,${result.outcome},${result.tried},`);
});

test('flags follow a crate into other views, and into an older run of the same version', async ({
  page,
}) => {
  await page.goto(`${MEASURED}&q=databuf`);
  await expect(rankingRow(page, 'databuf')).toContainText(/if damaged.*last release 2023/);
  await page.goto(`${BATCHED}&view=results&q=abomonation`);
  await expect(page.getByRole('rowheader').first()).toContainText('unsound');
  await page.goto(`${MEASURED}&view=breakage`);
  await expect(page.getByText('for the crate versions that both runs share')).toBeVisible();
});
