import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { answer, dropFile, PUBLISHED } from './support/calculator.ts';
import { expect, test } from './support/test.ts';

const LIKE_UPSTREAMS = [
  'log/quickwire/serialize time:   [1.0 µs 1.1 µs 1.2 µs]',
  'log/quickwire/deserialize time:   [3.0 µs 3.1 µs 3.2 µs]',
  'log/quickwire/size 500',
  '',
].join('\n');
/** As release f20c695 gave it, which took the log for a part of upstream's. */
const RELEASED_ID = 'local-15a7ab118039da63';

const fixture = (name: string) => readFileSync(`tests/fixtures/names/${name}.log`, 'utf8');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const field = (page: Page) => page.getByRole('textbox', { name: 'Pattern' });
const inLink = (page: Page, name: string) => new URL(page.url()).searchParams.getAll(name);

const give = (page: Page, text: string, name = 'bench.log') => dropFile(page, name, text);

async function correct(page: Page, pattern: string) {
  await page.getByText('Check or correct').first().click();
  await field(page).fill(pattern);
  await button(page, 'Read again').click();
  await expect.poll(() => inLink(page, 'names')).toContain(pattern);
}

/** Follows the page's link as someone whose browser has no runs. */
async function followAsStranger(page: Page) {
  await page.evaluate(async () => {
    localStorage.clear();
    indexedDB.deleteDatabase('wirerate');
  });
  await page.reload();
  await expect(heading(page)).toContainText('This link needs');
}

test('a correction travels in the link, and only while its run is shown', async ({ page }) => {
  const log = fixture('crate-and-data-exchanged');
  await page.goto(PUBLISHED);
  await give(page, log);
  const question = page.getByRole('region', { name: /How should the names/ });
  await expect(question.or(page.getByText('Check or correct'))).toBeVisible();
  if (!(await question.isVisible())) await page.getByText('Check or correct').click();
  await field(page).fill('{op}/{crate}/{data}');
  await field(page).press('Enter');
  await expect(heading(page)).toContainText('quillpack');
  await expect.poll(() => inLink(page, 'names')).toEqual(['{op}/{crate}/{data}']);
  const link = page.url();

  await followAsStranger(page);
  await give(page, log, 'theirs.log');
  await expect(heading(page)).toContainText('quillpack');
  expect(page.url()).toBe(link);

  await page.getByRole('combobox', { name: 'Run', exact: true }).selectOption('2025-06-26');
  await expect.poll(() => inLink(page, 'names')).toEqual([]);
});

test('a link’s pattern is not applied to another file', async ({ page }) => {
  await page.goto('./?run=local-0000000000000000&names={crate}/{data}/{op}');
  await expect(heading(page)).toContainText('This link needs');
  await give(page, LIKE_UPSTREAMS);
  await expect(page.getByText('This is not the file that the link names')).toBeVisible();
  await expect(page.getByText('read as the crate quickwire on the data set log')).toBeVisible();
  await expect.poll(() => inLink(page, 'names')).toEqual([]);
});

test('a comparison’s link holds the corrections of both logs', async ({ page }) => {
  const after = LIKE_UPSTREAMS.replaceAll(/log\/(\w+)\/(\w+)/g, '$2/log/$1').replace('3.1', '3.15');
  await page.goto(PUBLISHED);
  await give(page, LIKE_UPSTREAMS, 'before.log');
  await correct(page, '{crate}/{data}/{op}');
  const [base] = inLink(page, 'run');
  await give(page, after, 'after.log');
  await expect(page.getByRole('region', { name: 'Opened run: after.log' })).toBeVisible();
  await correct(page, '{op}/{crate}/{data}');
  await page.goto(`./?view=compare&run=${inLink(page, 'run')}&base=${base}`);
  await expect.poll(() => inLink(page, 'names')).toHaveLength(2);

  await followAsStranger(page);
  await give(page, after, 'after.log');
  await give(page, LIKE_UPSTREAMS, 'before.log');
  await expect(page.getByText('read as the crate log on the data set quickwire')).toHaveCount(2);
});

test('a released link fits its log, which takes nothing from our data set, and can be corrected and put back', async ({
  page,
}) => {
  await page.goto(`./?run=${RELEASED_ID}`);
  await expect(heading(page)).toContainText('This link needs');
  await give(page, LIKE_UPSTREAMS);
  await expect(answer(page)).toContainText('quickwire');
  expect(inLink(page, 'run')).toEqual([RELEASED_ID]);
  await expect(page.getByRole('main')).not.toContainText(/not the file|Logs|\blogs\b|Made up/);

  await correct(page, '{crate}/{data}/{op}');
  await page.getByText('read as the crate log on the data set quickwire').click();
  await field(page).fill('');
  await button(page, 'Read again').click();
  await expect(answer(page)).toContainText('quickwire');
  await expect.poll(() => inLink(page, 'names')).toEqual([]);
});

test('a log that is taken for upstream’s can be corrected too', async ({ page }) => {
  await page.goto(PUBLISHED);
  await give(page, LIKE_UPSTREAMS.replaceAll('log/', 'mk48/'));
  await expect(page.getByText('This run is partial')).toBeVisible();
  await correct(page, '{data}/{crate}/{op}');
  await expect(answer(page)).toContainText('quickwire');
  await expect(page.getByRole('main')).not.toContainText(/This run is partial|Game updates/);
});

test('a doubtful log is asked about, and its link then needs no question', async ({ page }) => {
  const log = fixture('b5-no-operation-in-names');
  await page.goto(PUBLISHED);
  await give(page, log);
  const question = page.getByRole('region', { name: 'How should the names in bench.log be read?' });
  await question
    .getByRole('radio', { name: /=deserialize/ })
    .first()
    .check();
  await expect(question.getByRole('cell', { name: 'deserialize' }).first()).toBeVisible();
  await button(page, 'Open').click();
  await expect(page.getByText('was read as the crate ciborium')).toBeVisible();
  await expect(question).toBeHidden();
  await expect.poll(() => inLink(page, 'names')).toEqual(['{crate}/{data}=deserialize']);

  await followAsStranger(page);
  await give(page, log);
  await expect(page.getByText('was read as the crate ciborium')).toBeVisible();
});
