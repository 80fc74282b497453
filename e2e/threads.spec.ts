import type { Page } from '@playwright/test';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { findFirefox } from '../scripts/browser.mjs';
import SECURITY_HEADERS from '../src/cli/server/security-headers.json';
import { needProgram, test } from './support/hosts';
import { largeSoup } from './support/large-soup';
import { expect } from './support/test';

/** Runs in the page. Whatever the machine, it then has cores to spare. */
function giveFourCores() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
}

/** A helper runs the script of the life worker, so that script is then started more than once. */
function watchHelpers(page: Page) {
  const scripts: string[] = [];
  page.on('worker', (worker) => scripts.push(worker.url()));
  return () => new Set(scripts).size < scripts.length;
}

const HOSTS = [
  { host: 'an isolated', about: 'up to 3 threads' },
  { host: 'a plain', about: 'one thread here. More need a page that is cross-origin isolated' },
];

for (const { host, about } of HOSTS) {
  const isIsolated = host === 'an isolated';

  test(`on ${host} host, a large soup runs right, and About says how`, async ({
    app,
    page,
    hosts,
  }) => {
    await page.addInitScript(giveFourCores);
    const haveHelpersStarted = watchHelpers(page);
    await page.goto(isIsolated ? await hosts.serve() : await hosts.listen(sirv(hosts.app)));
    await app.openFile(largeSoup());
    await expect(page.getByTestId('size')).toContainText('2,048');
    await app.goTo('100000');
    await app.expectState(100_000, 121_076);
    expect(haveHelpersStarted()).toBe(isIsolated);
    await app.menu('Help', 'About');
    await expect(app.dialog).toContainText(about);
  });

  test(`and so in Firefox, on ${host} host`, async ({ hosts }) => {
    const executablePath = needProgram(findFirefox(), 'Firefox');
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      timeout: 120_000,
    });
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(String(error)));
      const files = sirv(hosts.app, { dev: true });
      const headers = isIsolated ? SECURITY_HEADERS : {};
      let assignments = 0;
      // Puppeteer cannot see Firefox's workers, so each helper reports the work that it is given.
      const report = `if (self.name === 'life helper') addEventListener('message', () => fetch('helping'));`;
      for (const name of readdirSync(hosts.app).filter((name) => /^worker-\w+\.js$/.test(name))) {
        const path = join(hosts.app, name);
        writeFileSync(path, report + readFileSync(path, 'utf8'));
      }
      const address = await hosts.listen((request, response) => {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        if (request.url === '/helping') response.end(String(++assignments));
        else if (request.url === '/soup.rle') response.end(largeSoup());
        else if (request.url === '/ngsw.json') response.writeHead(404).end();
        else files(request, response);
      });
      const press = (words: string, within: string) =>
        page.locator(`${within} button::-p-text(${words})`).click();
      await page.evaluateOnNewDocument(giveFourCores);
      await page.setViewport({ width: 1440, height: 900 });
      await page.goto(address);
      await page.waitForSelector('[data-testid=population][data-value="5"]');
      await page.evaluate(async () => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([await (await fetch('soup.rle')).blob()], 'soup.rle'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      });
      await page.waitForSelector('[data-testid=size]::-p-text(2,048)');
      await press('Simulation', 'nav');
      await press('Go to', '[role=menu]');
      await page.locator('[role=dialog] input').fill('100000');
      await page.keyboard.press('Enter');
      await page.waitForSelector('[data-testid=generation][data-value="100000"]');
      await page.waitForSelector('[data-testid=population][data-value="121076"]');
      await expect.poll(() => assignments > 0, 'helpers have had work').toBe(isIsolated);
      await press('Help', 'nav');
      await press('About', '[role=menu]');
      await page.waitForSelector(`[role=dialog] ::-p-text(${about})`);
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

test('the setting holds a board to one thread, and refuses nonsense', async ({ app, page }) => {
  await page.addInitScript(giveFourCores);
  const haveHelpersStarted = watchHelpers(page);
  await app.visit();
  await app.menu('File', 'Settings');
  await app.dialog.getByRole('textbox', { name: 'Threads' }).fill('0');
  await expect(app.dialog).toContainText('from 1 to 64');
  await app.confirm('Apply', { Threads: '1' });
  await app.openFile(largeSoup());
  await app.goTo('100000');
  await app.expectState(100_000, 121_076);
  expect(haveHelpersStarted()).toBe(false);
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  // The storage worker starts only when a large board is first saved.
  expect(names.filter((name) => name !== 'storage').sort()).toEqual(['life', 'painter']);
});
