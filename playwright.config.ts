import { defineConfig } from '@playwright/test';
import { HOST } from './tests/browser/support/server.ts';
import { OUTPUT_DIR } from './tests/browser/support/settings.ts';

// global-setup.ts sets WIRERATE_TEST_URL and CHROME_PATH; each worker then reads this file anew.
export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/browser/support/global-setup.ts',
  outputDir: OUTPUT_DIR,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: process.env.WIRERATE_TEST_URL,
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-domain-reliability',
        '--disable-sync',
        '--no-first-run',
        '--no-pings',
        '--no-proxy-server',
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`,
      ],
    },
  },
});
