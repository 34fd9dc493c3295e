// The main browser tests again, in the computer's own Firefox, driven over WebDriver BiDi.
import { defineConfig } from '@playwright/test';
import chromiumConfig from './playwright.config.ts';
import { findFirefox, OFFLINE_PREFS } from './tests/browser/support/firefox.ts';

const SPECS = [
  'make-decision',
  'open-results',
  'paste-messages',
  'read-ranking',
  'results',
  'set-bandwidth',
  'share-link',
  'single-messages',
  'slow-start',
  'support/test',
];

export default defineConfig({
  ...chromiumConfig,
  testMatch: SPECS.map((name) => `${name}.spec.ts`),
  // Each step takes several times as long as in Chromium.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...chromiumConfig.use,
    browserName: 'firefox',
    channel: 'moz-firefox',
    // A screenshot adds a style sheet, which would show as a CSP violation beside the real failure.
    screenshot: 'off',
    launchOptions: { executablePath: findFirefox(), firefoxUserPrefs: OFFLINE_PREFS },
  },
});
