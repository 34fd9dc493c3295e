import { answer, copiedText, headline, parameters } from './support/calculator.ts';
import { BATCHED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

test.describe('from a search, on a phone, without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test('a pair’s page has the verdict, the chart and the code', async ({ page }) => {
    await page.goto('./vs/bincode-vs-postcard/');
    await expect(headline(page)).toHaveText('Take postcard: bincode is unmaintained.');
    await expect(page.getByRole('img', { name: /^postcard .* smaller$/ }).first()).toBeVisible();
    await expect(page.getByText(/^cargo add postcard/).first()).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
      'Calculator',
      'Crates',
    ]);
  });

  test('a flagged crate names its successors, whose pages are a link away', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('link', { name: 'Crates' }).click();
    await page.getByRole('link', { name: 'bincode', exact: true }).click();
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText(
      'What reads bincode’s files',
    );
    const successors = page.getByRole('region', { name: 'Successors to bincode' });
    await successors.getByRole('link', { name: 'postcard' }).click();
    await expect(page).toHaveURL(/\/crates\/postcard\/$/);
    await expect(page.getByRole('img', { name: /^Size and speed of postcard/ })).toBeVisible();
  });
});

for (const [typed, title] of [
  ['vs/postcard-vs-bincode/', 'bincode vs postcard'],
  ['crates/bincode', 'bincode'],
]) {
  test(`${typed} leads to its page`, async ({ page }) => {
    await page.goto(`./${typed}`);
    await expect(page.locator('h1')).toHaveText(title);
  });
}

test('a pair’s page copies its verdict, and takes more crates, up to four', async ({ page }) => {
  await page.goto('./vs/bitcode-vs-rkyv/');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(6);
  await expect(page.getByLabel('Read a few fields').first()).toBeVisible();
  expect(await copiedText(page, 'Markdown')).toContain(`**${await headline(page).textContent()}**`);

  const add = page.getByRole('combobox', { name: 'Add a crate' });
  await add.selectOption('postcard');
  await expect(page.locator('h1')).toHaveText('bitcode vs rkyv vs postcard');
  await add.selectOption('borsh');
  await expect(add).toBeDisabled();
  await page.getByRole('button', { name: 'Remove rkyv' }).click();
  await page.reload();
  await expect(page.locator('h1')).toHaveText('bitcode vs postcard vs borsh');
});

test('crates that a link names and the page leaves out are named', async ({ page }) => {
  const pins = ['nonesuch', 'rkyv', 'prost', 'borsh', 'ron', 'pot'].map((name) => `&pin=${name}`);
  await page.goto(`${BATCHED}&view=versus${pins.join('')}`);
  await expect(page.getByText('This run has no nonesuch.')).toBeVisible();
  await expect(page.getByText('leaves out pot.')).toBeVisible();
});

test('from the calculator, it answers by that objective', async ({ page }) => {
  await page.goto('./for/event-pipeline/');
  for (const name of ['serde_json', 'prost'])
    await page.getByRole('button', { name: `Pin ${name}`, exact: true }).click();
  await page.getByRole('checkbox', { name: /Pinned only/ }).check();
  const advice = await headline(page).textContent();
  await page.getByRole('link', { name: 'Head to head' }).click();
  await expect(page.locator('h1')).toHaveText('serde_json vs prost');
  expect(parameters(page).rank).toBe('cost');
  await expect(headline(page)).toHaveText(advice);
  await expect(answer(page)).toContainText(/prost \+ zstd \d+, \$[\d,]+ a month/);
});

test('a crate without figures leaves the others theirs', async ({ page }) => {
  await page.goto('./?view=versus&batch=1&pin=abomonation&pin=prost&pin=serde_json');
  await expect(headline(page)).toHaveText(/^Take prost, or serde_json if /);
  await expect(answer(page)).toContainText('Ruled out: abomonation is unsound.');
});
