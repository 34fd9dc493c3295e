import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { answer, dropFile, PUBLISHED, rankedNames } from './support/calculator.ts';
import { expect, test } from './support/test.ts';

function runText(names: string[]) {
  const figures = (place: number) => [
    { measurement: 'serialize', value: 1000 * (place + 1), unit: 'ns' },
    { measurement: 'deserialize', value: 2000 * (place + 1), unit: 'ns', validation: 'validated' },
    { measurement: 'size', value: 500 * (place + 1), unit: 'bytes' },
  ];
  const rows = names.map((entry, place) => ({ entry, framing: 'batch', figures: figures(place) }));
  return JSON.stringify({
    format: 'wirerate-run',
    version: 1,
    date: '2026-01-02',
    harness: { name: 'own' },
    coverage: 'full',
    machine: { cpu: 'Test CPU' },
    codecs: [],
    entries: names.map((name) => ({ name, crate: name })),
    datasets: [{ id: 'orders', messages: 10, generator: 'own', revision: '1', rows }],
  });
}

const MINE = runText(['quickwire', 'slowwire']);
const OTHER = runText(['otherwire']);
const LOG = [
  'log/quickwire/serialize time:   [1.0 µs 1.1 µs 1.2 µs]',
  'log/quickwire/serialize time:   [2.0 µs 2.1 µs 2.2 µs]',
  'log/quickwire/deserialize time:   [3.0 µs 3.1 µs 3.2 µs]',
  'log/quickwire/size 500',
  '',
].join('\n');

const picker = (page: Page) => page.getByRole('combobox', { name: 'Run', exact: true });
const bar = (page: Page, name = 'mine.json') =>
  page.getByRole('region', { name: `Opened run: ${name}` });
const request = (page: Page) => page.getByRole('heading', { name: /This link needs/ });

const give = (page: Page, text: string | Buffer, name = 'mine.json', area = 'page') =>
  area === 'page'
    ? dropFile(page, name, text)
    : page
        .getByLabel('Open results')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function open(page: Page, text = MINE, name = 'mine.json') {
  await give(page, text, name);
  await expect(bar(page, name)).toBeVisible();
  return new URL(page.url()).searchParams.get('run');
}

async function remove(page: Page, name?: string) {
  await bar(page, name).getByRole('button', { name: 'Remove' }).click();
  await expect(bar(page, name)).toBeHidden();
}

const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true });
    document.activeElement?.dispatchEvent(event);
  }, text);

test('a file becomes the run of every view, and stays until removed', async ({ page }) => {
  await page.goto('./');
  const id = await open(page);
  expect(id).toMatch(/^local-[\da-f]{16}$/);
  await expect(answer(page)).toContainText('quickwire');
  await page.getByRole('link', { name: 'Results', exact: true }).click();
  await page.reload();
  await expect(page.getByRole('row', { name: /slowwire/ }).first()).toBeVisible();

  await page.goto('./');
  await picker(page).selectOption({ label: 'mine.json' });
  await expect(answer(page)).toContainText('quickwire');
  await remove(page);
  await expect(answer(page)).not.toContainText('quickwire');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto(`./?run=${id}`);
  await expect(request(page)).toBeVisible();
});

test('a drop opens, and so does a paste outside a field', async ({ page }) => {
  await page.goto(PUBLISHED);
  await page.getByRole('textbox', { name: 'CPU', exact: true }).focus();
  await paste(page, OTHER);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mine.json'));
    return transfer;
  }, MINE);
  await answer(page).dispatchEvent('drop', { dataTransfer });
  await expect(answer(page)).toContainText('quickwire');
  await expect(picker(page).locator('optgroup option')).toHaveText(['mine.json']);

  await page.getByRole('slider').first().focus();
  await paste(page, OTHER);
  await expect(answer(page)).toContainText('otherwire');
});

test('a failed file changes nothing and names the cause', async ({ page }) => {
  await page.goto(PUBLISHED);
  await open(page);
  const address = page.url();
  await give(page, '', 'nothing.log');
  await expect(page.getByRole('alert')).toContainText(/nothing\.log.*empty/s);
  await give(page, Buffer.alloc(22_000_000, 'x'), 'huge.log');
  await expect(page.getByRole('alert')).toContainText(/huge\.log.*20 MB/s);
  expect(page.url()).toBe(address);
  await expect(answer(page)).toContainText('quickwire');
  await expect(picker(page).locator('optgroup option')).toHaveCount(1);
});

for (const [state, error] of [
  ['full', 'QuotaExceededError'],
  ['blocked', 'SecurityError'],
]) {
  test(`with storage ${state}, a file still opens and says so`, async ({ page }) => {
    await page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException('Refused', name);
      };
      if (name === 'SecurityError') IDBFactory.prototype.open = refuse;
      else IDBObjectStore.prototype.put = refuse;
    }, error);
    await page.goto(PUBLISHED);
    await open(page);
    await expect(bar(page)).toContainText(`storage is ${state}`);
    await expect(answer(page)).toContainText('quickwire');
    await remove(page);
  });
}

test('with storage that never answers, a file still opens and says so', async ({ page }) => {
  await page.addInitScript(() => void (IDBFactory.prototype.open = () => ({}) as IDBOpenDBRequest));
  await page.goto(PUBLISHED);
  await give(page, MINE);
  await expect(bar(page)).toContainText('storage is blocked', { timeout: 15_000 });
  await expect(answer(page)).toContainText('quickwire');
});

test('a run stored by the first release opens, gets a neighbour, and goes', async ({ page }) => {
  // The fixture and its id were written by that release's code, and the database is made its way.
  const keptId = 'local-ab919ddb2c432e84';
  const stored = JSON.parse(
    readFileSync(new URL('../fixtures/stored-by-release.json', import.meta.url), 'utf8'),
  );
  await page.goto(PUBLISHED);
  await page.evaluate(async (stored) => {
    localStorage.setItem('wirerate-has-stored-runs', '1');
    const request = indexedDB.open('wirerate', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('runs', { keyPath: 'id' });
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('runs', 'readwrite');
    transaction.objectStore('runs').put(stored);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, stored);

  await page.goto(`./?run=${keptId}`);
  await expect(picker(page)).toHaveValue(keptId);
  await expect(answer(page)).toContainText('keptwire');
  await expect(bar(page, 'kept.log')).toContainText('Line 4 repeats');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  const saved = readFileSync(await (await downloading).path(), 'utf8');
  expect(JSON.parse(saved)).toEqual({ ...stored.run, version: 3 });

  const addedId = await open(page);
  await page.reload();
  await expect(picker(page).locator('optgroup option')).toHaveCount(2);
  await remove(page);
  await page.goto(`./?run=${keptId}`);
  await expect(picker(page).locator('optgroup option')).toHaveText(['kept.log']);
  await give(page, saved, 'again.json');
  await expect(bar(page, 'kept.log')).toContainText('again.json holds the same run');
  await expect(picker(page)).toHaveValue(keptId);
  await remove(page, 'kept.log');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // With the mark back, the page looks in the database, and must find neither.
  await page.evaluate(() => localStorage.setItem('wirerate-has-stored-runs', '1'));
  for (const id of [keptId, addedId]) {
    await page.goto(`./?run=${id}`);
    await expect(request(page)).toBeVisible();
  }
});

test('a log shows its notices, and its saved copy fits the same link', async ({ page }) => {
  await page.goto(PUBLISHED);
  const id = await open(page, LOG, 'bench.log');
  await expect(bar(page, 'bench.log')).toContainText('The later figure is kept');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  const saved = readFileSync(await (await downloading).path(), 'utf8');
  const [row] = JSON.parse(saved).datasets[0].rows;
  expect(row.figures).toContainEqual(expect.objectContaining({ value: 2100, unit: 'ns' }));
  await remove(page, 'bench.log');
  expect(await open(page, saved)).toBe(id);
});

test('sender and receiver are told that the file must travel', async ({ page }) => {
  await page.addInitScript(() => void (navigator.clipboard.writeText = async () => {}));
  await page.goto(`${PUBLISHED}&mode=roundtrip&cores=2`);
  await open(page);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Send the results file too')).toBeVisible();
  const [link, sent] = [page.url(), await answer(page).locator('.reason').innerText()];
  await remove(page);

  await page.goto(link.replace(/(local-.{4})[\da-f]+/, '$1'));
  await expect(request(page)).toBeVisible();
  await page.goto(link);
  await expect(request(page)).toBeVisible();
  await expect(rankedNames(page)).toHaveCount(0);
  await open(page, OTHER, 'other.json');
  await expect(bar(page, 'other.json')).toContainText('not the file that the link names');
  await page.goBack();
  await expect(request(page)).toBeVisible();
  await give(page, `${MINE}\r\n`, 'renamed.txt', 'main');
  await expect(answer(page).locator('.reason')).toHaveText(sent, { useInnerText: true });
  expect(page.url()).toBe(link);
});

test('a local base run must travel too, and opening it keeps the comparison', async ({ page }) => {
  await page.addInitScript(() => void (navigator.clipboard.writeText = async () => {}));
  await page.goto(PUBLISHED);
  const id = await open(page);
  await remove(page);
  await page.goto(`${PUBLISHED}&view=compare&base=${id}`);
  await expect(request(page)).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  expect(await open(page)).toBe('2025-06-26');
  await expect(request(page)).toBeHidden();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Send the results file too')).toBeVisible();
});

test('a copied comparison names a local base that was chosen by default', async ({ page }) => {
  await page.addInitScript(() => void (navigator.clipboard.writeText = async () => {}));
  await page.goto(`${PUBLISHED}&view=compare`);
  const base = await open(page);
  await open(page, MINE.replace('2026-01-02', '2026-01-03').replace('1000', '900'), 'new.json');
  await expect(page.getByRole('combobox', { name: 'Base', exact: true })).toHaveValue(base);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page).toHaveURL(new RegExp(`base=${base}`));
});

test('a visitor without local runs loads nothing for them', async ({ page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('./', { waitUntil: 'networkidle' });
  expect(
    asked.filter((url) => /library|local-runs-panel|read-files|crate-facts/.test(url)),
  ).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('the header fits 320 px, with its tabs on one line', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(PUBLISHED);
  const tabs = page.getByRole('navigation', { name: 'Views' }).getByRole('link');
  await expect(tabs).toHaveCount(6);
  const tops = await tabs.evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  expect(await page.getByRole('banner').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(320);
});

test('the tab’s title names the crate', async ({ page }) => {
  await page.goto(`${PUBLISHED}&view=crate&crate=prost`);
  await expect(page).toHaveTitle('prost · Wirerate');
});

const libtest = (nsByName: Record<string, number>) =>
  Object.entries(nsByName)
    .map(([name, ns]) => `test ${name} ... bench: ${ns} ns/iter (+/- 1)\n`)
    .join('');
const TIMES = { 'ser::bincode::small': 300, 'ser::postcard::small': 100 };

test('output without sizes is ranked by CPU time, and its names can be corrected', async ({
  page,
}) => {
  await page.goto(PUBLISHED);
  await open(page, libtest(TIMES), 'bench.txt');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'postcard is the fastest to serialize.',
  );
  await page.getByText('was read as the crate bincode on the data set small').click();
  await page.getByRole('textbox', { name: 'Pattern' }).fill('{op}/{crate}');
  await page.getByRole('button', { name: 'Read again' }).click();
  await expect(page.getByRole('alert')).toContainText('do not fit the pattern');
  await page.getByRole('button', { name: 'Swap crate and data set' }).click();
  await expect(page.getByText('was read as the crate small on the data set bincode')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('small');
});

test('two logs compare older against newer, with a verdict once the machine is stated', async ({
  page,
}) => {
  await page.goto(`${PUBLISHED}&view=compare`);
  await open(page, libtest(TIMES), 'before.txt');
  await open(page, libtest({ ...TIMES, 'ser::postcard::small': 200 }), 'after.txt');
  const chosen = (name) =>
    page.getByRole('combobox', { name, exact: true }).locator('option:checked');
  await expect(chosen('Base')).toHaveText('before.txt');
  await expect(chosen('Compared')).toHaveText('after.txt');
  await page.getByRole('checkbox', { name: 'Both ran on the same machine' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^0 faster, 1 slower/);
  await expect(page.getByText('Times are judged as measured')).toBeVisible();
});

test('a removal can be undone, and another tab hears of it', async ({ page, context }) => {
  await page.goto(PUBLISHED);
  await open(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(bar(other)).toContainText('Kept in this browser');
  await remove(page);
  await expect(other.getByText('Kept in this browser')).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(bar(page)).toContainText('Kept in this browser');
  await page.reload();
  await expect(answer(page)).toContainText('quickwire');
});

test('“Your own” has the button that opens a file', async ({ page }) => {
  await page.goto('./?view=own');
  await give(page, MINE, 'mine.json', 'button');
  await expect(answer(page)).toContainText('quickwire');
});
