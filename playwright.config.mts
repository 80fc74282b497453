import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { BROWSER_FLAGS, findTestBrowser } from './scripts/browser.mjs';
import { CLI, DIST } from './scripts/project.mjs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: join(DIST, 'test-results'),
  reporter: 'list',
  // The scripts are ES modules, which Playwright would break by turning them into CommonJS.
  build: { external: ['**/scripts/*.mjs'] },
  forbidOnly: Boolean(process.env['CI']),
  // A test can act within one frame, and so now and then outruns the page. One that passes only
  // at its second try is listed as flaky, and should be mended.
  retries: process.env['CI'] ? 1 : 0,
  workers: '100%',
  // Speed is the benchmark's business. These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findTestBrowser(), args: BROWSER_FLAGS },
  },
  webServer: {
    command: `node "${CLI}" serve --port 0`,
    // Playwright puts the named group in the environment, where it is the default `baseURL`.
    wait: { stdout: /(?<PLAYWRIGHT_TEST_BASE_URL>http:\/\/\S+)/ },
  },
});
