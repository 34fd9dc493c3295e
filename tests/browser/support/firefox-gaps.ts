// What Playwright cannot do in a stock Firefox. A test that needs it is skipped there, with why.
import type { Page, TestInfo } from '@playwright/test';

const NO_DOWNLOADS = 'Firefox saves the file, but with no id, so Playwright reports no download.';

const REASON_BY_TITLE: Record<string, string> = {
  'a drop opens, and so does a paste outside a field':
    'Firefox empties the clipboard data of a paste event that a script made.',
};

export async function allowForFirefox(
  { page, javaScriptEnabled }: { page: Page; javaScriptEnabled: boolean },
  testInfo: TestInfo,
): Promise<void> {
  testInfo.skip(!javaScriptEnabled, 'Playwright cannot turn JavaScript off in this Firefox.');
  const reason = REASON_BY_TITLE[testInfo.title];
  testInfo.skip(reason !== undefined, reason);

  // All that a test checks before it waits for a download still runs.
  const waitForEvent = page.waitForEvent.bind(page);
  page.waitForEvent = (event, options) => {
    testInfo.skip(event === 'download', NO_DOWNLOADS);
    return waitForEvent(event, options);
  };

  // Init scripts also run in a blank page that comes before the site's, and that has no clipboard.
  await page.addInitScript(() => {
    if (!navigator.clipboard) Object.assign(navigator, { clipboard: {} });
  });
}
