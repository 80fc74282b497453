import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page, WebWorker } from 'puppeteer-core';
import { installProbe } from './probe';

/** The production build in a clean profile, driven by keys and the mouse. */
export class App {
  /** The addresses of all scripts that were loaded. */
  readonly scripts = new Set<string>();

  private constructor(readonly page: Page) {
    page.on(
      'request',
      (request) => request.url().endsWith('.js') && this.scripts.add(request.url()),
    );
  }

  static async open(
    browser: Browser,
    address: string,
    settings: object,
    probed = true,
  ): Promise<App> {
    const app = new App(await (await browser.createBrowserContext()).newPage());
    const { page } = app;
    await page.setViewport({ width: 1920, height: 1080 });
    if (probed) await page.evaluateOnNewDocument(installProbe);
    await page.evaluateOnNewDocument((values) => {
      localStorage.setItem('life-workbench.settings', JSON.stringify({ version: 1, ...values }));
    }, settings);
    await page.goto(address);
    await page.waitForSelector('[data-testid=generation]');
    return app;
  }

  async load(file: string): Promise<void> {
    const choosing = this.page.waitForFileChooser();
    // Puppeteer does not say when it has begun to intercept.
    await sleep(500);
    await this.page.keyboard.down('Control');
    await this.page.keyboard.press('o');
    await this.page.keyboard.up('Control');
    await (await choosing).accept([file]);
    await this.page.waitForSelector('[data-testid=population]:not([data-value="5"])', {
      timeout: 120_000,
    });
    await sleep(1000);
  }

  async goTo(generation: string): Promise<void> {
    await this.page.keyboard.press('g');
    await this.page.waitForSelector('[role=dialog] input:focus');
    await this.page.keyboard.type(`${generation}\n`);
    await this.page.waitForSelector('[role=dialog]', { hidden: true });
  }

  async painter(): Promise<WebWorker> {
    for (const worker of this.page.workers()) {
      if ((await worker.evaluate(() => self.name)) === 'painter') return worker;
    }
    throw new Error('The app has no painter.');
  }

  /** Whether the board is running, or on its way to a generation. */
  async isBusy(): Promise<boolean> {
    return (await this.page.$('::-p-aria(Pause[role="button"])')) !== null;
  }

  async generationsPerSecond(seconds: number): Promise<number> {
    const read = (): Promise<number[]> =>
      this.page.$eval('[data-testid=generation]', (element) => [
        Number(element.getAttribute('data-value')),
        performance.now(),
      ]);
    const [first, start] = await read();
    await sleep(1000 * seconds);
    const [last, end] = await read();
    return (1000 * (last - first)) / (end - start);
  }

  /** After garbage collection: the page's heap, and the workers' heaps with their buffers. */
  async heapBytes(): Promise<{ page: number; workers: number }> {
    const clients = [
      await this.page.createCDPSession(),
      ...this.page.workers().map(({ client }) => client),
    ];
    const sizes: number[] = [];
    for (const client of clients) {
      await client.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
      sizes.push(usedSize + backingStorageSize);
    }
    return { page: sizes[0], workers: sizes.slice(1).reduce((sum, size) => sum + size, 0) };
  }

  close(): Promise<void> {
    return this.page.browserContext().close();
  }
}
