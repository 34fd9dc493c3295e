// A phone, with touches that go through the browser's own gesture handling.
import type { Page } from '@playwright/test';
import {
  answer,
  bandwidthField,
  bandwidthSlider,
  chart,
  parameters,
  PUBLISHED,
  ranking,
  unfold,
} from './support/calculator.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const LOGS = `${PUBLISHED}&dataset=log&cores=1&bw=100mbit`;
const MOVES = 10;

/** Puts a finger on the slider's thumb. Its moves are in pixels from where it last was. */
async function touchThumb(page: Page) {
  await bandwidthSlider(page).scrollIntoViewIfNeeded();
  const box = await bandwidthSlider(page).boundingBox();
  // 100 Mbit/s is 4 of the 7.6 decades from 10 kbit/s to 400 Gbit/s.
  const point = { x: box.x + (box.width * 4) / 7.6, y: box.y + box.height / 2 };
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  return {
    async move(rightPx: number, downPx: number) {
      for (let move = 0; move < MOVES; move++) {
        point.x += rightPx / MOVES;
        point.y += downPx / MOVES;
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      }
    },
    lift: () => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  };
}

test('a finger drags the slider, the answer follows, and Back undoes it', async ({ page }) => {
  await page.goto(LOGS);
  await expect(answer(page)).toContainText('550 k logs/s');
  const finger = await touchThumb(page);
  await finger.move(-60, 4);
  await expect(answer(page)).not.toContainText('550 k logs/s');
  await expect(answer(page)).toBeInViewport();
  await finger.move(245, -4);
  await expect(answer(page)).toContainText('uncompressed');
  await finger.lift();
  await expect(bandwidthSlider(page)).toHaveAttribute('aria-valuetext', '400 Gbit/s');
  await expect.poll(() => parameters(page).bw).toBe('400gbit');
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);

  await page.goBack();
  await expect(answer(page)).toContainText('550 k logs/s');
});

test('a swipe up from the slider scrolls the page', async ({ page }) => {
  await page.goto(LOGS);
  await expect(answer(page)).toContainText('550 k logs/s');
  const finger = await touchThumb(page);
  await finger.move(0, -150);
  await finger.lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(bandwidthSlider(page)).toHaveAttribute('aria-valuetext', '100 Mbit/s');
});

test('with reduced motion, nothing animates', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(LOGS);
  await expect(chart(page)).toBeVisible();
  await expect(page.locator('canvas')).toHaveAttribute('width');
  const watched = await page.evaluateHandle(() => {
    const seen = { animated: new Set<string>(), chartFrames: new Set<string>() };
    (function look() {
      for (const { effect } of document.getAnimations()) {
        const { target } = effect as KeyframeEffect;
        // One that takes no time is a delay, not a motion.
        if (effect.getComputedTiming().duration) seen.animated.add(target.outerHTML.slice(0, 80));
      }
      seen.chartFrames.add(document.querySelector('canvas')?.toDataURL());
      requestAnimationFrame(look);
    })();
    return seen;
  });

  await bandwidthField(page).fill('1 Gbit/s');
  await expect(answer(page)).not.toContainText('550 k logs/s');
  // Longer than a chart's default animation takes to draw several frames.
  await page.waitForTimeout(500);
  expect(await watched.evaluate(({ chartFrames }) => chartFrames.size), 'before and after').toBe(2);

  await unfold(page);
  await page.getByText('Assumptions').tap();
  await page.getByRole('button', { name: /arithmetic of bitcode/ }).tap();
  await expect(ranking(page).locator('.detail')).toBeVisible();
  await page.getByRole('link', { name: 'Results', exact: true }).tap();
  await expect(page.getByRole('row', { name: /flatbuffers/ }).first()).toBeVisible();
  expect(await watched.evaluate(({ animated }) => [...animated])).toEqual([]);
  await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'auto');
});
