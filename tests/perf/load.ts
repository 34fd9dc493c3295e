// How soon a ranking shows on a slow phone, and how much the page moves meanwhile.
import type { Browser } from '@playwright/test';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const CPU_SLOWDOWN = 4;
const WINDOW_SETTLES_MS = 800;

export const BARE_TABLE = `<!doctype html><title>Table</title><link rel="icon" href="data:,"><table><tbody>${Array.from(
  { length: 40 },
  (_, row) => `<tr>${`<td>cell ${row}</td>`.repeat(8)}</tr>`,
).join('')}</tbody></table>`;

// As text, since tsx adds helpers to functions that the page would lack.
const WATCH = `
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  window.shownAt = new Promise((resolve) => {
    const look = () => document.querySelector('tbody tr')?.checkVisibility({ visibilityProperty: true })
      // A task posted from a frame runs once that frame is painted.
      ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });`;

export async function timeLoad(
  browser: Browser,
  url: string,
  viewport: { width: number; height: number },
) {
  const page = await browser.newPage({ viewport });
  // A new window loads Chromium's own interface, which would compete with the page for the cores.
  await page.waitForTimeout(WINDOW_SETTLES_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(WATCH);
  await page.goto(url, { waitUntil: 'networkidle' });
  const [shownMs, shift] = await page.evaluate<number[]>('shownAt.then((ms) => [ms, shift])');
  await page.close();
  return { shownMs, shift };
}
