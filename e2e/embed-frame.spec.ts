import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from './support/hosts';
import { expectAutosaved } from './support/storage';
import { expect } from './support/test';

const BLINKER = 'x = 3, y = 1, rule = B3/S23:T9,9\n3o!';

/** A teacher's page, on an origin of its own. */
const coursePage = (app: string, attributes = '') =>
  `<!doctype html><title>Course</title><link rel="icon" href="data:,">
  <iframe src="${app}?embed#pattern=${encodeURIComponent(BLINKER)}" ${attributes}
    title="Game of Life" width="720" height="540"></iframe>`;

async function drawAndStep(page: Page) {
  const frame = page.frameLocator('iframe');
  await expect(frame.getByTestId('population')).toHaveAttribute('data-value', '3');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  await frame.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(frame.getByTestId('generation')).toHaveAttribute('data-value', '1');
  // The middle of the board is the middle of the blinker.
  await frame.getByTestId('board').click();
  await expect(frame.getByTestId('population')).toHaveAttribute('data-value', '2');
  return frame;
}

test.use({ serviceWorkers: 'allow' });

test('a board embedded in another origin runs, and leaves saved work alone', async ({
  app,
  page,
  context,
  hosts,
  baseURL,
}) => {
  await app.visit();
  await app.menu('Patterns', 'Setup 3');
  await app.goTo('3');
  await app.expectState(3, 48);
  const boards = () =>
    page.evaluate(async () => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('life-workbench'));
      const records = await result(database.transaction('boards').objectStore('boards').getAll());
      database.close();
      return JSON.stringify([records, localStorage]);
    });
  await expect.poll(boards).toContain('Generation 3');
  const before = await boards();

  // Two ports are two origins but one site, so the frame does share the visitor's storage.
  const course = await context.newPage();
  await course.clock.install();
  await course.goto(
    await hosts.listen((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(coursePage(baseURL!)),
    ),
  );
  const frame = await drawAndStep(course);
  await course.clock.runFor(5000);
  await frame.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(frame.getByTestId('population')).toHaveAttribute('data-value', '0');
  expect(await course.frames()[1].evaluate(() => indexedDB.databases())).toHaveLength(1);
  await course.close();

  expect(await boards()).toBe(before);
  await page.reload();
  await app.expectState(3, 48);
});

test('a sandboxed embed runs, stores nothing and installs no service worker', async ({
  page,
  hosts,
  baseURL,
}) => {
  const html = coursePage(baseURL!, 'sandbox="allow-scripts allow-same-origin"');
  await page.clock.install();
  await page.goto(
    await hosts.listen((_, response) => response.setHeader('Content-Type', 'text/html').end(html)),
  );
  const frame = await drawAndStep(page);
  // A minute, in jumps: sixty heartbeats at once would make a healthy worker look dead.
  for (let jump = 0; jump < 12; jump++) await page.clock.fastForward(5000);
  await frame.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(frame.getByTestId('population')).toHaveAttribute('data-value', '0');
  const traces = await page
    .frames()[1]
    .evaluate(async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await indexedDB.databases()).map(({ name }) => name),
      ...Object.keys(localStorage),
      ...Object.keys(sessionStorage),
    ]);
  expect(traces).toEqual([]);
});

test('an embed without a pattern shows the first board, and never the visitor’s own', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.menu('Patterns', 'Setup 3');
  await expectAutosaved(page, 'Generation 0, 48 cells');
  await page.goto('./?embed');
  await app.expectState(0, 5);
  await page.goto('./?embed#pattern=nonsense');
  await expect(page.getByRole('alert')).toContainText('The pattern was not opened');
  await page.reload();
  await app.expectState(0, 0);
});

test('an embed’s link of version 1 opens, and so does a new fragment', async ({ app, page }) => {
  await page.goto(`./?embed${readFileSync('fixtures/stored/v1/link.txt', 'utf8').trim()}`);
  await app.expectState(8, 5);
  await app.button('Next').click();
  await app.expectState(9, 5);
  await page.goto(`./?embed#pattern=${encodeURIComponent(BLINKER)}`);
  await app.expectState(0, 3);
});

test('the options work in an address', async ({ app, page }) => {
  await page.goto('./?embed&autoplay&speed=100&theme=dark&controls=none#pattern=xq4_153');
  await expect.poll(() => app.count('generation')).toBeGreaterThan(20);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.getByRole('button')).toHaveCount(0);
});
