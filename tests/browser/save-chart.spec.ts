import { readFile } from 'node:fs/promises';
import { PUBLISHED } from './support/calculator.ts';
import { expect, test } from './support/test.ts';

test('the chart saves as a PNG with its title, settings and credit', async ({ page }) => {
  await page.goto(`${PUBLISHED}&dataset=log&bw=100mbit&cores=2`);
  const { height } = await page.locator('canvas').boundingBox();
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (!this.canvas.isConnected) window.written.push(text);
      fillText.call(this, text, x, y);
    };
  });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'PNG' }).click(),
  ]);
  const png = await readFile(await download.path());
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(20)).toBeGreaterThan(height);
  expect(await page.evaluate(() => window.written.join(' '))).toMatch(
    /^zstd pays below 4\.23 Gbit\/s.* 100 Mbit\/s · 2 cores .*Run 2025-06-26.*David Koloski/,
  );
});
