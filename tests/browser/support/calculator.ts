// The parts of the calculator, found as a visitor would find them.
import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';

/** The run of the worked examples in docs/model.md. */
export const PUBLISHED = './?run=2025-06-26';

export const answer = (page: Page) => page.getByRole('region', { name: 'Verdict' });
export const headline = (page: Page) => answer(page).getByRole('heading', { level: 2 });
export const steps = (page: Page) =>
  page.getByRole('list', { name: 'Steps' }).getByRole('listitem');
export const chart = (page: Page) => page.getByRole('img', { name: /figures follow as a table/ });
export const messages = (page: Page) => page.getByRole('combobox', { name: 'Your messages' });
export const unfold = (page: Page) => page.getByText('More settings').first().click();
export const bandwidthField = (page: Page) => page.getByRole('textbox', { name: 'Bandwidth' });
export const bandwidthSlider = (page: Page) => page.getByRole('slider', { name: 'Bandwidth' });
export const ranking = (page: Page) => page.getByRole('table', { name: 'Ranking' });
export const rankedNames = (page: Page) => ranking(page).locator('tbody th b');

/** By the entry's id, which its pin names. */
export const rankingRow = (page: Page, name: string) =>
  ranking(page)
    .getByRole('row')
    .filter({ has: page.getByRole('button', { name: `Pin ${name}`, exact: true }) });

export const parameters = (page: Page) => Object.fromEntries(new URL(page.url()).searchParams);

/** What a button puts on the clipboard. */
export async function copiedText(page: Page, button: string): Promise<string> {
  await page.evaluate(() => {
    delete document.body.dataset.copied;
    navigator.clipboard.writeText = async (text) => void (document.body.dataset.copied = text);
  });
  await page.getByRole('button', { name: button, exact: true }).click();
  return page.locator('body[data-copied]').getAttribute('data-copied');
}

export async function downloadText(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

export const batchSize = (page: Page, name: string) =>
  page
    .getByRole('group', { name: 'Messages in a batch' })
    .getByRole('radio', { name, exact: true });

/** Drops a file on the page, as soon as the page takes one. */
export const dropFile = (page: Page, name: string, content: string | Buffer) =>
  page.evaluate(
    async ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
      // With no named function, for which tsx would add a helper that the page lacks.
      while (
        dispatchEvent(Object.assign(new Event('drop', { cancelable: true }), { dataTransfer }))
      )
        await new Promise((done) => setTimeout(done, 50));
    },
    [name, Buffer.from(content).toString('base64')],
  );
