import type { Page } from '@playwright/test';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import SECURITY_HEADERS from '../src/cli/server/security-headers.json';
import { runInFirefoxAlone } from './support/firefox-alone';
import { test } from './support/hosts';
import { largeSoup } from './support/large-soup';
import { expect } from './support/test';

/** Runs in the page. Whatever the machine, it then has cores to spare. */
function giveFourCores() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
}

/** Runs in the page. It drops the soup, goes to generation 100,000, and opens About. */
async function runSoup() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  const find = async (selector: string, words = '') => {
    for (const end = Date.now() + 120_000; Date.now() < end; await pause()) {
      const all = [...document.querySelectorAll<HTMLInputElement>(selector)];
      const found = all.find((element) => element.textContent?.includes(words));
      if (found) return found;
    }
    throw new Error(`No ${selector} with "${words}" in: ${document.body.innerText}`);
  };
  const choose = async (menu: string, item: string) => {
    (await find('nav button', menu)).click();
    (await find('[role=menu] button', item)).click();
  };
  await find('[data-testid=population][data-value="5"]');
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch('soup.rle')).blob()], 'soup.rle'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await find('[data-testid=size]', '2,048');
  await choose('Simulation', 'Go to');
  const input = await find('[role=dialog] input');
  input.value = '100000';
  input.dispatchEvent(new Event('input'));
  await pause();
  input.form!.requestSubmit();
  await find('[data-testid=generation][data-value="100000"]');
  const population = (await find('[data-testid=population]')).dataset['value'];
  await choose('Help', 'About');
  const about = (await find('[role=dialog]', 'thread')).innerText;
  // A helper's report may come well after the run.
  const hasHelped = async () => (await fetch('helped', { cache: 'no-store' })).json();
  for (let tries = 600; tries && crossOriginIsolated && !(await hasHelped()); tries--)
    await pause();
  return { population, about, hasHelped: await hasHelped() };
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
    const files = sirv(hosts.app, { dev: true });
    const headers = isIsolated ? SECURITY_HEADERS : {};
    let assignments = 0;
    // Nothing can watch Firefox's workers, so each helper reports the work that it is given.
    const report = `if (self.name === 'life helper') addEventListener('message', () => fetch('helping'));`;
    for (const name of readdirSync(hosts.app).filter((name) => /^worker-\w+\.js$/.test(name))) {
      const path = join(hosts.app, name);
      writeFileSync(path, report + readFileSync(path, 'utf8'));
    }
    const serve: RequestListener = (request, response) => {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      if (request.url === '/helping') response.end(String(++assignments));
      else if (request.url === '/helped') response.end(String(assignments > 0));
      else if (request.url === '/soup.rle') response.end(largeSoup());
      else if (request.url === '/ngsw.json') response.writeHead(404).end();
      else files(request, response);
    };
    const seen = await runInFirefoxAlone(hosts, serve, { prepare: giveFourCores, run: runSoup });
    expect(seen).toEqual({
      answer: {
        population: '121076',
        about: expect.stringContaining(about),
        hasHelped: isIsolated,
      },
      faults: [],
    });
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
