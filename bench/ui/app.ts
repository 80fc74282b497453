import { execFileSync } from 'node:child_process';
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

  async choose(menu: string, item: string): Promise<void> {
    await this.page.locator(`nav ::-p-text(${menu})`).click();
    await this.page.locator(`[role=menu] ::-p-text(${item})`).click();
  }

  /** Copies the board until there are `count` tabs. The last is active, and the others run. */
  async runInTabs(count: number): Promise<void> {
    const { page } = this;
    for (let open = 1; open < count; open++) {
      await this.choose('File', 'Duplicate');
      await page.waitForSelector(`[role=tab]:nth-child(${open + 1})`);
      await page.waitForSelector('[data-testid=population]');
      await sleep(1000);
    }
    // O goes to the next tab, and from the last to the first.
    for (let started = 0; count > 1 && started < count; started++) {
      await page.keyboard.press('o');
      await sleep(500);
      if (started < count - 1) await page.keyboard.press('Space');
    }
  }

  /** How many tabs run besides the active one. */
  async runningBehind(): Promise<number> {
    return (await this.page.$$('[role=tab][aria-selected=false][aria-description=Running]')).length;
  }

  /** That of the newest tab. */
  async painter(): Promise<WebWorker> {
    for (const worker of this.page.workers().toReversed()) {
      // A helper thread may have ended since it was listed.
      if ((await worker.evaluate(() => self.name).catch(() => '')) === 'painter') return worker;
    }
    throw new Error('The app has no painter.');
  }

  /** Whether the board is running, or on its way to a generation. */
  async isBusy(): Promise<boolean> {
    return (await this.page.$('::-p-aria(Pause[role="button"])')) !== null;
  }

  /** Starts the board, and gives the generations a second until the page shows `generations`. */
  async rateOver(generations: number): Promise<number> {
    const rate = this.page.evaluate(
      (last) =>
        new Promise<number>((resolve) => {
          const shown = document.querySelector('[data-testid=generation]') as Element;
          let start = 0;
          addEventListener('keydown', () => (start = performance.now()), {
            once: true,
            capture: true,
          });
          new MutationObserver((_, observer) => {
            const generation = Number(shown.getAttribute('data-value'));
            if (generation < last) return;
            observer.disconnect();
            resolve((1000 * generation) / (performance.now() - start));
          }).observe(shown, { attributes: true });
        }),
      generations,
    );
    await sleep(100);
    await this.page.keyboard.press('Space');
    return rate;
  }

  /** The resident memory of the largest renderer, which is the tab with its workers. */
  async tabBytes(): Promise<number> {
    const client = await this.page.browser().target().createCDPSession();
    const { processInfo } = await client.send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return 1024 * Math.max(...sizes.trim().split(/\s+/).map(Number));
  }

  close(): Promise<void> {
    return this.page.browserContext().close();
  }
}
