// What a step of a slider costs.
import type { Browser, Page } from '@playwright/test';
import { chart, dropFile } from '../browser/support/calculator.ts';

const PAGE_SETTLES_MS = 800;

// As text, since tsx adds helpers to functions that the page would lack.
export const TOOLS = `
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  // The chart is drawn from a timer, after the frame. That is part of a step's script too.
  let timersMs = 0;
  const plainTimeout = setTimeout;
  window.setTimeout = (callback, ...rest) => plainTimeout((...values) => {
    const start = performance.now();
    callback(...values);
    timersMs += performance.now() - start;
  }, ...rest);
  window.drag = async (label, steps, isTimed) => {
    const slider = document.querySelector('[type=range][aria-label="' + label + '"]');
    const [first, last, times] = [Number(slider.value), Number(slider.max), []];
    slider.dispatchEvent(new Event('pointerdown'));
    for (let step = 1; step <= steps; step++) {
      // As with a pointer, the input, layout and paint of a step share one task.
      if (isTimed) await new Promise(requestAnimationFrame);
      slider.value = Math.abs(((first + last + step) % (2 * last)) - last);
      const start = performance.now();
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      // Rendering is a chain of microtasks.
      for (let turn = 0; turn < 8; turn++) await 0;
      const inputMs = performance.now() - start;
      if (isTimed) await scheduler.postTask(() => {}, { priority: 'user-blocking' });
      else if (step % 20 === 0) await painted();
      times.push({ scriptMs: inputMs + timersMs, frameMs: performance.now() - start + timersMs });
      timersMs = 0;
    }
    await painted();
    slider.dispatchEvent(new Event('pointerup'));
    // The links that catch up now can make a long task too.
    await new Promise((done) => plainTimeout(done, 500));
    return times;
  };
  window.changeViews = async (count) => {
    const tabs = [...document.querySelectorAll('header nav a')];
    // Counting down ends on the calculator.
    for (let left = count - 1; left >= 0; left--) {
      tabs[left % tabs.length].click();
      do await painted(); while (document.querySelector('.loading'));
    }
  };
  window.longTasksMs = [];
  new PerformanceObserver((list) => longTasksMs.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });`;

export async function openCalculator(
  browser: Browser,
  url: string,
  opened?: string,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  // A link, since a scenario's requirements would leave out most rows.
  await page.goto(`${url}?dataset=mk48`, { waitUntil: 'networkidle' });
  if (opened) {
    await dropFile(page, 'crowded.json', opened);
    await page.getByText('400 entries').first().waitFor();
  }
  await chart(page).waitFor();
  await page.waitForTimeout(PAGE_SETTLES_MS);
  await page.evaluate(TOOLS);
  return page;
}

export async function timeDrag(browser: Browser, url: string, slider: string, opened?: string) {
  const page = await openCalculator(browser, url, opened);
  const steps = await page.evaluate<{ scriptMs: number; frameMs: number }[]>(
    `drag('${slider}', 150, true)`,
  );
  const longTasksMs = await page.evaluate<number[]>('longTasksMs');
  await page.close();
  return { steps, longTasksMs };
}
