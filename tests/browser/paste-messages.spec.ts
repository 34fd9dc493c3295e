import type { Browser, Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync, inflateSync } from 'node:zlib';
import { ownRun } from '../unit/support/own-run.ts';
import {
  answer,
  bandwidthSlider,
  copiedText,
  dropFile,
  headline,
  parameters,
  ranking,
} from './support/calculator.ts';
import { expect, test, type Problems } from './support/test.ts';

/** Every key and value begins so, to be looked for wherever none may be. */
const SECRET = 'zqsecret';
const eventOf = (number: number) => ({
  zqsecret_id: number,
  zqsecret_user: { zqsecret_mail: `zqsecret${number % 7}@example.org` },
  zqsecret_hash: SECRET + createHash('sha256').update(`${number}`).digest('hex'),
});
const eventsOf = (count: number) => Array.from({ length: count }, (_, number) => eventOf(number));
const linesOf = (values: object[]) => values.map((it) => `${JSON.stringify(it)}\n`).join('');
const EVENTS = linesOf(eventsOf(24));

const bar = (page: Page) => page.getByRole('region', { name: /^Opened run/ });
const card = (page: Page) => page.getByRole('region', { name: 'Sizes and types' });
const types = (page: Page) => card(page).getByRole('group', { name: 'Rust types' });
const bytesIn = (page: Page, entry: string) =>
  card(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: entry, exact: true }) })
    .getByRole('cell')
    .last();
const field = (page: Page) => page.getByRole('textbox', { name: 'Your JSON' });
const finished = (page: Page) =>
  expect(bar(page).getByRole('button', { name: 'Save' })).toBeVisible({ timeout: 60_000 });

async function type(page: Page, text: string) {
  await page.getByRole('link', { name: 'Paste or drop your own JSON' }).click();
  await field(page).fill(text);
  await page.getByRole('button', { name: 'Rank the crates' }).click();
}

/** In a browser that has kept nothing. */
async function colleague(browser: Browser, problems: Problems, url: string) {
  const context = await browser.newContext();
  await problems.watch(context);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const storedText = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        indexedDB.open('wirerate').onsuccess = ({ target }) => {
          const all = target.result.transaction('runs').objectStore('runs').getAll();
          all.onsuccess = () =>
            resolve(JSON.stringify([all.result, localStorage, sessionStorage, history.state]));
        };
      }),
  );

test.slow();

test('one pasted message gets a verdict, its sizes and its types', async ({ page }) => {
  await page.goto('./');
  await type(page, '{\n  "id": 300,\n  "name": "abc"\n}');
  await expect(answer(page)).toContainText('times are estimates');
  await expect(bar(page)).toContainText('too few to be sent in batches of 16');
  // By the formats' specifications: {"id":300,"name":"abc"}, a varint and a string, u32 + u32 + 3.
  await expect(bytesIn(page, 'serde_json')).toHaveText('23');
  await expect(bytesIn(page, 'postcard')).toHaveText('6');
  await expect(bytesIn(page, 'borsh')).toHaveText('11');
  await expect(bytesIn(page, 'prost')).toHaveText('8');
  await expect(types(page)).toContainText(/id: u32,\s+(pub )?name: String/);
  await expect(card(page)).toContainText('wirerate measure messages.json');
  expect(parameters(page)).toMatchObject({ for: 'web-api', must: /added_field/, batch: '1' });
});

test('messages keep the scenario and sliders, and are marked in every view', async ({ page }) => {
  await page.goto('./');
  await bandwidthSlider(page).press('Home');
  await expect.poll(() => parameters(page).bw).toBe('10mbit');
  const { dataset, run, ...before } = parameters(page);
  await dropFile(page, 'events.jsonl', EVENTS);
  await finished(page);
  expect(dataset).toBe('quakes');
  expect(parameters(page)).toEqual({ ...before, run: expect.not.stringMatching(run) });
  const id = parameters(page).run;
  await expect(ranking(page)).toContainText('≈');
  for (const button of ['Copy decision', 'Markdown'])
    expect(await copiedText(page, button)).toContain('Sizes are exact, and times are estimates.');

  await page.getByRole('link', { name: 'Game server' }).click();
  expect(parameters(page)).toMatchObject({ run: id, for: 'game-server' });
  await expect(headline(page)).toContainText('Use ');
  await page.getByRole('link', { name: 'Results', exact: true }).click();
  await expect(page.getByRole('row', { name: /postcard/ }).first()).toBeVisible();
  await expect(page.getByRole('columnheader', { name: /^≈ Serialize/ }).first()).toBeVisible();
  await page.goto(`./?run=${id}&all=1`);
  await expect(page.getByText(/needs `wirerate measure`/)).toHaveCount(2);
  await page.goto(`./?view=versus&run=${id}&batch=1&pin=postcard&pin=prost`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('postcard');
  await expect(bar(page)).toContainText('estimated times');
});

test('nothing of the messages is in a request, in storage or in a link', async ({
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on('request', (request) => {
    const headers = JSON.stringify(request.headers());
    requests.push(`${request.method()} ${request.url()} ${headers} ${request.postData() ?? ''}`);
  });
  await page.goto('./');
  await dropFile(page, 'doc.json', JSON.stringify({ zqsecret_list: eventsOf(24) }));
  await page.getByRole('button', { name: 'The items of /zqsecret_list' }).click();
  await finished(page);
  await expect(types(page)).toContainText(SECRET);
  await expect(card(page)).toContainText('wirerate measure doc.json --at /zqsecret_list');

  const link = await copiedText(page, 'Copy link');
  const [address, figures] = link.split('#figures=');
  const unpacked = inflateSync(Buffer.from(figures.slice(0, -1), 'base64url')).toString();
  const stored = await storedText(page);
  for (const text of [unpacked, stored]) expect(text).toContain('postcard');
  const decision = await copiedText(page, 'Copy decision');
  await page.reload();
  await expect(card(page)).toContainText('paste the messages again');

  for (const text of [address, unpacked, stored, decision, ...requests])
    expect(text).not.toMatch(new RegExp(SECRET, 'i'));
  // Only the site's own files are asked for, so nothing leaves in another spelling either.
  expect(requests.some((it) => it.includes('messages-worker'))).toBe(true);
  for (const request of requests)
    expect(request).toMatch(/^GET \S+\/wirerate\/((assets|figures)\/[\w.-]+|[\w-]+\.svg|\?\S+)? /);
});

test('a colleague’s link shows the same verdict, and stays', async ({
  page,
  browser,
  problems,
}) => {
  await page.goto('./');
  await dropFile(page, 'events.jsonl', EVENTS);
  await finished(page);
  const link = await copiedText(page, 'Copy link');
  expect(link.length).toBeLessThanOrEqual(8000);
  const reason = answer(page).locator('.reason');
  const shown = [await reason.textContent(), await ranking(page).textContent()];

  const other = await colleague(browser, problems, link);
  for (const step of ['opened', 'reloaded']) {
    await expect(answer(other).locator('.reason'), step).toHaveText(shown[0]);
    await expect(ranking(other), step).toHaveText(shown[1]);
    await expect(bar(other)).toContainText('events, from a link');
    await other.reload();
  }
  await other.goto(link.slice(0, -100));
  await expect(other.getByRole('alert')).toContainText('cut short');

  // One from another computer's localhost is pasted instead.
  await other.getByRole('button', { name: 'Show this site’s runs' }).click();
  await type(other, link.replace(/^.*\?/, 'http://localhost:4747/?'));
  await expect(ranking(other)).toHaveText(shown[1]);
  await other.context().close();

  await page.goto(link);
  await expect(bar(page)).toContainText('events.jsonl');
});

test('the command’s site shares a measured run by its link, and takes a paste', async ({
  page,
  browser,
  problems,
  baseURL,
}, info) => {
  const path = info.outputPath('events.json');
  writeFileSync(path, JSON.stringify(ownRun()));
  const server = spawn(process.execPath, [
    'command/dist/wirerate.js',
    'serve',
    path,
    '--port',
    '0',
  ]);
  try {
    const [printed] = await once(server.stdout, 'data');
    await page.goto(`${/http\S+/.exec(printed)}&batch=256&apart=1&mode=roundtrip&cores=1`);
    const link = await copiedText(page, 'Copy link');
    await expect(page.getByText('paste it into any page of Wirerate')).toBeVisible();
    expect(link.length).toBeLessThanOrEqual(8000);
    const other = await colleague(browser, problems, link.replace(/^.*\?/, `${baseURL}?`));
    await expect(headline(other)).toHaveText(await headline(page).textContent());
    await expect(ranking(other)).toHaveText(await ranking(page).textContent());
    await expect(answer(other)).not.toContainText('estimates');
    await other.context().close();

    await type(page, '{"id": 1}');
    await expect(bytesIn(page, 'serde_json')).toHaveText('8');
    await page.close();
  } finally {
    server.kill();
  }
});

test('a crate in use that the page cannot run is named', async ({ page }) => {
  await page.goto('./?baseline=flatbuffers');
  await dropFile(page, 'events.jsonl', EVENTS);
  await expect(bar(page)).toContainText('The page cannot run flatbuffers');
  await expect(headline(page)).toContainText('Use ');
});

test('a doubtful map turns round with a click', async ({ page }) => {
  await page.goto('./');
  await type(page, '{"labels":{"app":"a","zone":"b"}}');
  // postcard writes a struct's two strings, and a map's length and keys too.
  await expect(bytesIn(page, 'postcard')).toHaveText('4');
  await card(page).getByRole('button', { name: 'Make it a map' }).click();
  await expect(bytesIn(page, 'postcard')).toHaveText('14');
  await expect(types(page)).toContainText('BTreeMap<String, String>');
  await expect(card(page)).toContainText('--map /labels');
  await expect(page.locator('optgroup option')).toHaveCount(1);
  await card(page).getByRole('button', { name: 'Make it a struct' }).click();
  await expect(bytesIn(page, 'postcard')).toHaveText('4');
});

test('a refusal says why, keeps the text and changes nothing else', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('As a table, or as shares')).toBeVisible();
  const verdict = await answer(page).textContent();
  const refusals: [string, RegExp][] = [
    ["{'id': 1}", /Python/],
    ['id,name\n1,a\n2,b', /CSV/],
    ['Dear Sam', /neither JSON nor/],
    ['{"id": 1,\n"name": }', /not valid JSON: \S/],
    [`{"id":${'['.repeat(200)}${']'.repeat(200)}}`, /more than 100 deep/],
    [JSON.stringify({ text: 'x'.repeat(1_100_000) }), /over 1 MB/],
  ];
  for (const [text, cause] of refusals) {
    await dropFile(page, 'Pasted text', text);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect((await field(page).inputValue()) === text).toBe(true);
  }
  await expect(answer(page)).toHaveText(verdict);
  expect(parameters(page)).toEqual({});

  await field(page).fill('{"id": 1}');
  await page.getByRole('button', { name: 'Rank the crates' }).click();
  await expect(bytesIn(page, 'serde_json')).toHaveText('8');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('benchmark output in the field still opens as a run', async ({ page }) => {
  await page.goto('./');
  await type(page, `{"starting":true}\n${readFileSync('tests/fixtures/criterion.txt', 'utf8')}`);
  await expect(bar(page)).toContainText('Kept in this browser');
  await expect(card(page)).toBeHidden();
});

test('several files, packed or not, are one sample, and what is left out is said', async ({
  page,
}) => {
  await page.goto('./?view=own');
  const fileOf = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/plain', buffer });
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      fileOf('a.jsonl.gz', gzipSync(EVENTS)),
      fileOf('b.jsonl', Buffer.from(`${EVENTS}{"zq`)),
    ]);
  await expect(card(page)).toContainText('48 messages');
  await expect(bar(page)).toContainText('Left out, cut short: b.jsonl, line 25.');
});

test('a dropped folder is read as the command reads it', async ({ page, browserName }, info) => {
  test.skip(browserName !== 'chromium', 'Only Chromium lets a test drop a folder.');
  const folder = info.outputPath('day');
  mkdirSync(join(folder, 'late'), { recursive: true });
  for (const name of ['a.jsonl', 'late/b.jsonl', 'README.md'])
    writeFileSync(join(folder, name), EVENTS);
  await page.goto('./', { waitUntil: 'networkidle' });
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await expect(card(page)).toContainText('48 messages');
  await expect(card(page)).toContainText('wirerate measure day');
  await expect(bar(page)).toContainText('day/README.md');
});

test('the work can be cancelled, or stopped with what it has', async ({ page, context }) => {
  await context.route(/assets\/messages-worker/, () => {});
  await page.goto('./');
  await dropFile(page, 'events.jsonl', EVENTS);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await bandwidthSlider(page).press('Home');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(parameters(page).run).not.toMatch(/^local-/);

  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await dropFile(page, 'events.jsonl', linesOf(eventsOf(4000)));
  await bar(page).getByRole('button', { name: 'Stop' }).click();
  await finished(page);
  await expect(page.getByText('This run is partial')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This run is partial')).toBeVisible();
  await expect(answer(page)).toContainText('times are estimates');
});

test('on a phone, nothing is wider than the screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./');
  await type(page, JSON.stringify({ [`long_${'key'.repeat(40)}`]: { labels: { a: 'b' } } }));
  await expect(card(page).getByRole('button', { name: 'Make it a map' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});
