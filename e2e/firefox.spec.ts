import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/browser.mjs';
import { needProgram } from './support/hosts';

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
test('Firefox paints, runs, edits and keeps a board', async ({ baseURL }) => {
  const executablePath = needProgram(findFirefox(), 'Firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.evaluateOnNewDocument(() =>
      addEventListener('securitypolicyviolation', (event) =>
        console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
    const shows = (name: string, value: number) =>
      page.waitForSelector(`[data-testid=${name}][data-value="${value}"]`);
    const press = (words: string, within: string) =>
      page.locator(`${within} button::-p-text(${words})`).click();
    const middlePixel = () =>
      page.$eval('[data-testid=board] canvas', (canvas) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        context.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
        return context.getImageData(0, 0, 1, 1).data.join();
      });

    await page.setViewport({ width: 1440, height: 900 });
    const blinker = encodeURIComponent('x = 3, y = 1, rule = B3/S23:T9,9\n3o!');
    await page.goto(`${baseURL}#pattern=${blinker}`);
    await shows('population', 3);

    await press('Simulation', 'nav');
    await press('Go to', '[role=menu]');
    await page.locator('[role=dialog] input').fill('1001');
    await page.keyboard.press('Enter');
    await shows('generation', 1001);
    await page.waitForSelector('.cdk-overlay-backdrop', { hidden: true });

    const white = '255,255,255,255';
    expect(await middlePixel()).not.toBe(white);
    await page.click('[data-testid=board]');
    await shows('population', 2);
    await page.mouse.move(0, 0);
    await expect.poll(middlePixel).toBe(white);

    // The link leaves the address once the edit is stored.
    await expect.poll(() => page.evaluate(() => location.hash)).toBe('');
    // A second save may still be due, and the page then asks before it is left.
    page.on('dialog', (dialog) => void dialog.accept());
    expect(faults).toEqual([]);
    await page.reload();
    // Firefox logs an error for each prefetch that the reload cuts off in the old page.
    faults.length = 0;
    await shows('generation', 1001);
    await shows('population', 2);
    await press('Start', 'lw-run-controls');
    await shows('population', 0);

    expect(await page.$('[role=alert]'), 'no word of a slower engine').toBeNull();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
