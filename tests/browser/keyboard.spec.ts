// Every task by key presses alone. Nothing here clicks, or puts the focus anywhere by script.
import type { Locator, Page } from '@playwright/test';
import {
  answer,
  bandwidthSlider,
  messages,
  parameters,
  PUBLISHED,
  rankedNames,
  ranking,
  rankingRow,
} from './support/calculator.ts';
import { expect, test } from './support/test.ts';

const LOGS = `${PUBLISHED}&dataset=log&cores=1&bw=100mbit`;
const MOST_TAB_STOPS = 100;

/** Tabs until `target` has the focus, which must then show. */
async function tabTo(page: Page, target: Locator) {
  const element = await target.elementHandle();
  for (let stops = 0; !(await element.evaluate((it) => it === document.activeElement)); stops++) {
    if (stops === MOST_TAB_STOPS) throw new Error(`Tab never reaches ${target}.`);
    await page.keyboard.press('Tab');
  }
  await expectVisibleFocus(target);
}

async function expectVisibleFocus(target: Locator) {
  await expect(target).toBeFocused();
  const ring = await target.evaluate((element) => {
    // A segment's or chip's own input is transparent, and the text beside it wears the ring.
    const shown = getComputedStyle(element).opacity === '0' ? element.nextElementSibling : element;
    const { outlineStyle, outlineWidth } = getComputedStyle(shown);
    const { x, y, width, height } = shown.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return {
      isDrawn: outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2,
      isUncovered: (element.closest('label') ?? element).contains(onTop),
    };
  });
  expect(ring, `the focus ring of ${target}`).toEqual({ isDrawn: true, isUncovered: true });
}

/** A focused element that is removed leaves the focus on the body, and a screen reader silent. */
const expectFocusInView = (page: Page) =>
  expect(page.locator('main:focus-within'), 'the view holds the focus').toHaveCount(1);

test('arrows move the slider, and only the settled answer is announced', async ({ page }) => {
  await page.clock.install();
  await page.goto(LOGS.replace('100mbit', '1gbit'));
  const [slider, live] = [bandwidthSlider(page), page.locator('main .unseen[aria-live]')];
  await tabTo(page, slider);
  await expect(slider).toHaveAttribute('aria-valuetext', '1 Gbit/s');
  const announcements = await live.evaluateHandle((region) => {
    const texts: string[] = [];
    const observer = new MutationObserver(() => {
      if (region.textContent) texts.push(region.textContent);
    });
    observer.observe(region, { childList: true, characterData: true, subtree: true });
    return texts;
  });

  // The page's clock is held, so that a busy computer cannot put a long pause between two presses.
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let step = 0; step < 20; step++) {
    await page.keyboard.press('ArrowRight');
    await page.clock.runFor(200);
  }
  await expect(slider).toHaveAttribute('aria-valuetext', '10 Gbit/s');
  await page.clock.runFor(5000);
  expect(await announcements.jsonValue()).toEqual(['Use postcard, uncompressed.']);

  await page.keyboard.press('End');
  await expect(slider).toHaveAttribute('aria-valuetext', '400 Gbit/s');
  await page.keyboard.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', '10 kbit/s');

  const cores = page.getByRole('slider', { name: 'CPU cores' });
  await tabTo(page, cores);
  for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowUp');
  await expect(cores).toHaveAttribute('aria-valuetext', '2 cores');
});

test('data set, direction and a requirement change, and each keeps the focus', async ({ page }) => {
  await page.goto(`${LOGS}&all=1`);
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });
  await tabTo(page, messages(page));
  await page.keyboard.press('ArrowDown');
  await expect(answer(page)).toContainText('meshes/s');
  await expectVisibleFocus(messages(page));

  await tabTo(page, page.locator('summary', { hasText: 'More settings' }));
  await page.keyboard.press('Enter');
  await tabTo(page, radio('Send'));
  await page.keyboard.press('ArrowRight');
  await expectVisibleFocus(radio('Receive'));

  const serde = page.getByRole('checkbox', { name: 'serde', exact: true });
  await expect(rankingRow(page, 'prost')).toHaveCount(1);
  await tabTo(page, serde);
  await page.keyboard.press('Space');
  await expect(rankingRow(page, 'prost')).toHaveCount(0);
  await expectVisibleFocus(serde);
  await expect
    .poll(() => parameters(page))
    .toMatchObject({ dataset: 'mesh', mode: 'receive', must: 'serde' });
});

test('the ranking sorts, and a row opens and pins', async ({ page }) => {
  await page.goto(`${PUBLISHED}&pin=speedy&pin=prost`);
  const header = ranking(page).getByRole('columnheader', { name: 'Crate' });
  await tabTo(page, header.getByRole('button'));
  await page.keyboard.press('Enter');
  await expect(header).toHaveAttribute('aria-sort', 'ascending');
  await expect(rankedNames(page).first()).toHaveText('bilrost');
  await page.keyboard.press('Space');
  await expect(header).toHaveAttribute('aria-sort', 'descending');
  await expect(rankedNames(page).first()).toHaveText('wiring');
  await expect(ranking(page).locator('[aria-sort]')).toHaveCount(1);

  const opener = page.getByRole('button', { name: /arithmetic of speedy/ });
  await tabTo(page, opener);
  await page.keyboard.press('Enter');
  await expect(opener).toHaveAttribute('aria-expanded', 'true');
  await expect(ranking(page).locator('.detail')).toContainText('CPU allows');
  await expectVisibleFocus(opener);
  await page.keyboard.press('Enter');
  await expect(ranking(page).locator('.detail')).toHaveCount(0);

  const pin = page.getByRole('button', { name: 'Pin speedy' });
  await tabTo(page, pin);
  await page.keyboard.press('Space');
  await expect(pin).toHaveAttribute('aria-pressed', 'false');
  await expectVisibleFocus(pin);
});

test('a crate’s link leads to its page, and the focus follows', async ({ page }) => {
  await page.goto(LOGS);
  await tabTo(page, ranking(page).getByRole('link', { name: 'bitcode', exact: true }));
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('bitcode · Wirerate');
  await expect(ranking(page)).toHaveCount(0);
  await expectFocusInView(page);
});

test('a button that removes itself leaves the focus in the view', async ({ page }) => {
  await page.goto(`${PUBLISHED}&format=protobuf&must=serde`);
  await tabTo(page, page.getByRole('button', { name: 'Drop “Protobuf”' }));
  await page.keyboard.press('Enter');
  await expect(rankingRow(page, 'postcard')).toBeVisible();
  await expectFocusInView(page);
});

test('Results opens from the header, and its link is copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(LOGS);
  const results = page.getByRole('link', { name: 'Results', exact: true });
  await expect(answer(page)).toContainText('550 k logs/s');
  await tabTo(page, results);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /flatbuffers/ }).first()).toBeVisible();
  await expect(results).toHaveAttribute('aria-current', 'page');
  await expectVisibleFocus(results);

  const copy = page.getByRole('button', { name: 'Copy link' });
  await tabTo(page, copy);
  await page.keyboard.press('Enter');
  await expect(page.locator('[aria-live]').filter({ hasText: 'Link copied.' })).toHaveCount(1);
  await expectVisibleFocus(copy);
  const copied = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(Object.fromEntries(copied.searchParams)).toMatchObject({ view: 'results', bw: '100mbit' });
});
