import type { Page } from '@playwright/test';

/** Saves the page's one chart, and returns the file's name and the words drawn meanwhile. */
export async function savedPicture(page: Page): Promise<{ name: string; text: string }> {
  const drawn = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const { prototype } = CanvasRenderingContext2D;
    const fillText = prototype.fillText;
    prototype.fillText = function (...call) {
      texts.push(call[0]);
      fillText.apply(this, call);
    };
    return texts;
  });
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'PNG' }).click();
  return { name: (await download).suggestedFilename(), text: (await drawn.jsonValue()).join(' ') };
}
