// The front page as a newcomer meets it: scenarios, the verdict, objectives and the decision.
import SCENARIOS from '../../data/scenarios.json' with { type: 'json' };
import {
  answer,
  bandwidthSlider,
  batchSize,
  chart,
  copiedText,
  headline,
  parameters,
  PUBLISHED,
  rankedNames,
  ranking,
  rankingRow,
  steps,
  unfold,
} from './support/calculator.ts';
import { BATCHED, MEASURED } from './support/measured-run.ts';
import { expect, test } from './support/test.ts';

const scenarios = (page) => page.getByRole('navigation', { name: 'Scenarios' }).getByRole('link');

test('each scenario answers with one click, and its link and its page give the same answer', async ({
  page,
  context,
}) => {
  test.slow();
  await page.goto('./');
  await expect(chart(page)).toBeVisible();
  await expect(scenarios(page)).toHaveCount(7);
  const other = await context.newPage();
  for (const scenario of await scenarios(page).all()) {
    await scenario.click();
    await expect(scenario).toHaveAttribute('aria-current', 'page');
    await expect(headline(page)).toHaveText(/^(Keep|Use|Move to) /);
    await expect(chart(page)).toBeVisible();
    await expect(page.locator('main .notice')).toHaveCount(0);
    const shown = await answer(page).textContent();
    for (const address of [page.url(), await scenario.getAttribute('href')]) {
      await other.goto(address);
      await expect(chart(other)).toBeVisible();
      await expect(answer(other)).toContainText(
        await answer(page).locator('.reason').textContent(),
      );
      await expect(steps(other)).toHaveText(await steps(page).allTextContents());
    }
    expect(shown).toContain('Do this');
  }
});

test('a scenario’s page has its own title, and its first change leads to an ordinary link', async ({
  page,
  baseURL,
}) => {
  await page.goto('./for/event-pipeline/');
  await expect(page).toHaveTitle(/Kafka/);
  await expect(chart(page)).toBeVisible();
  const before = await steps(page).allTextContents();
  await page.getByRole('textbox', { name: 'Copies sent' }).fill('3');
  await expect.poll(() => parameters(page).copies).toBe('3');
  expect(page.url().split('?')[0]).toBe(baseURL);
  await page.getByText(/^Kafka’s settings/).click();
  await expect(answer(page)).toContainText(/compression\.type=zstd\s*compression\.level=\d+/);
  await page.goBack();
  await expect(steps(page)).toHaveText(before);

  await expect(chart(page)).toBeVisible();
  await page.getByRole('link', { name: 'Method' }).click();
  await page.getByRole('link', { name: 'The verdict' }).click();
  await expect(page.getByRole('heading', { name: 'The verdict' })).toBeInViewport();
});

test('stored bincode 2 files lead to a maintained crate, and the setting that reads them', async ({
  page,
}) => {
  await page.goto('./for/leaving-bincode/');
  await expect(chart(page)).toBeVisible();
  await page.getByLabel('You use now').selectOption('bincode');
  await expect(headline(page)).toHaveText(/^Move to /);
  await expect(answer(page)).toContainText(/It reads what bincode wrote with \S/);
  await page.getByLabel('What must stay?').selectOption('serde');
  await expect(headline(page)).toHaveText('Move to postcard.');
});

test('a level can be fixed, and its family’s chip then says so', async ({ page }) => {
  await page.goto('./?dataset=quakes&batch=256&bw=100kbit&cores=1&q=serde_json');
  await page.getByRole('checkbox', { name: 'brotli' }).uncheck();
  await expect(rankingRow(page, 'serde_json')).toContainText('zstd 19');
  await unfold(page);
  await page.getByLabel('Level of zstd').selectOption('zstd 9');
  await expect(rankingRow(page, 'serde_json')).toContainText('zstd 9');
  await expect(page.getByRole('checkbox', { name: 'zstd 9' })).toBeChecked();
});

test('the first screen has at most 40 controls outside the table', async ({ page }) => {
  for (const address of SCENARIOS.map(({ id }) => `./for/${id}/`)) {
    await page.goto(address);
    await expect(chart(page)).toBeVisible();
    const controls = page.locator(':is(a, button, input, select, summary):not(table *)');
    const count = await controls.evaluateAll(
      (all) =>
        all.filter((it) => {
          const { top, height } = it.getBoundingClientRect();
          return height > 0 && top >= 0 && top < innerHeight;
        }).length,
    );
    expect(count, address).toBeLessThanOrEqual(40);
  }
});

test('a scenario’s requirements do not follow into Will it break?, or onto another run', async ({
  page,
}) => {
  await page.goto('./');
  await expect(chart(page)).toBeVisible();
  const before = await rankedNames(page).allTextContents();
  await page.getByRole('link', { name: 'Will it break?' }).click();
  await expect(page.getByRole('rowheader', { name: /databuf/ })).toBeVisible();
  await page.getByRole('link', { name: 'Calculator' }).click();
  await expect(rankedNames(page)).toHaveText(before);
  await page.getByRole('combobox', { name: 'Run' }).selectOption('2025-06-26');
  // Published: bitcode's 850 bytes an update with zstd, on the scenario's 500 Mbit/s.
  await expect(answer(page)).toContainText('73.5 k updates/s');
});

test('the first screen holds the answer, on a desktop and on a phone', async ({ page }) => {
  await page.goto('./');
  for (const part of [
    bandwidthSlider(page),
    answer(page),
    page.locator('canvas'),
    rankedNames(page).nth(2),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(steps(page).last()).toBeInViewport({ ratio: 1 });
  await expect(bandwidthSlider(page)).toBeInViewport({ ratio: 1 });
  const figure = await ranking(page).locator('td.rate-cell').first().boundingBox();
  expect(figure.x + figure.width).toBeLessThan(376);
});

test('verdict, chart, table and the decision follow the objective', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=log&codecs=none&q=bitcode&pin=bitcode&only=1`);
  await unfold(page);
  await page.getByRole('radio', { name: 'Lowest cost' }).check();
  await page.getByRole('textbox', { name: 'Logs a second' }).fill('200k');
  await page.getByRole('textbox', { name: 'A core for an hour' }).fill('0');
  // Published: 70.371 bytes a log. 200,000 × 2,626,560 s × 70.371 B × $0.02 / 10⁹ = $739.
  await expect(answer(page)).toContainText(/bitcode.*\$739 a month/);
  await expect(ranking(page)).toContainText('739');
  await expect(page.getByRole('slider', { name: 'Price of a GB' })).toBeVisible();
  const decision = await copiedText(page, 'Copy decision');
  expect(decision).toMatch(
    /^## Use bitcode\..*739 a month.*An added field breaks it.*200,000 logs\/s.*rank=cost/s,
  );
});

test('the choice fits one packet if any can', async ({ page }) => {
  await page.goto(`${BATCHED}&dataset=mk48&batch=1&cores=1&overhead=28&convert=1&must=added_field`);
  await expect(steps(page).filter({ hasText: 'Do this' })).toContainText('fits a packet');
});

test('the copied decision says that nothing reaches the target', async ({ page }) => {
  await page.goto(`${BATCHED}&dataset=quakes&batch=16&cores=1&mode=roundtrip&target=5000000`);
  expect(await copiedText(page, 'Copy decision')).toMatch(/^## Nothing reaches 5,000,000 a second/);
});

test('a click that makes a setting meaningless resets it, with no notice', async ({ page }) => {
  await page.goto(`${BATCHED}&dataset=quakes&sort=limit`);
  await unfold(page);
  await page.getByRole('radio', { name: 'Lowest delay' }).check();
  await expect.poll(() => parameters(page).sort).toBeUndefined();
  await page.getByRole('combobox', { name: 'Run' }).selectOption('2025-06-26');
  await expect.poll(() => parameters(page).dataset).toBeUndefined();
  await expect(page.getByText('The link’s')).toHaveCount(0);
});

test('unticking zlib leaves the dictionary on', async ({ page }) => {
  await page.goto(MEASURED);
  await page.getByRole('checkbox', { name: 'zlib' }).uncheck();
  await unfold(page);
  await batchSize(page, '1').check();
  await expect(page.getByRole('checkbox', { name: 'zstd-dict' })).toBeChecked();
});

test('a search finds a crate that a requirement leaves out, with the reason', async ({ page }) => {
  await page.goto(`${MEASURED}&must=maintained`);
  await expect(page.getByText(/^Not ranked: .*speedy/)).toBeVisible();
  await page.getByRole('searchbox').fill('speedy serde_yaml');
  await expect(page.locator('.left-out li')).toHaveText([
    /serde_yaml.*does not meet “Maintained”/,
    /speedy.*Whether it meets “Maintained” is unknown/,
  ]);
});

test('a reload keeps the scroll position, also after a click', async ({ page }) => {
  await page.goto(`${MEASURED}&all=1`);
  await expect(rankedNames(page).nth(30)).toBeVisible();
  await page.evaluate(() => scrollTo(0, 700));
  await page.waitForFunction(() => history.state?.scrollY === 700);
  await page.getByRole('button', { name: 'Pin postcard' }).dispatchEvent('click');
  await expect.poll(() => parameters(page).pin).toBe('postcard');
  await page.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(700);
});

test('the focus outlasts “Unpin all”, and Escape closes the copy box', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
  });
  await page.goto(`${PUBLISHED}&pin=prost`);
  await page.getByRole('button', { name: 'Unpin all' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByLabel('The browser refused')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('The browser refused')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeFocused();
});
