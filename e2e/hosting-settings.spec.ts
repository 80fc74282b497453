import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sirv from 'sirv';
import { expectAccessible } from './support/axe';
import { test } from './support/hosts';
import { expectStep } from './support/lessons';
import { expect } from './support/test';
import type { Workbench } from './support/workbench';

const FILES = {
  'config.json': /```json\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'))![1],
  'logo.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle r="20" fill="gold"/></svg>`,
  'house.rle': '#N House\nx = 7, y = 1, rule = Embers\n7A!',
  'house.zip': zipSync({ 'pond.rle': strToU8('#N Duck pond\nx = 4, y = 4\nb2o$o2bo$o2bo$b2o!') }),
  'week-1.json': readFileSync('fixtures/stored/v2/lesson.json'),
  'Embers.rule': readFileSync('fixtures/cases/families/rules/Embers.rule'),
};

function writeSite(folder: string, changes: Record<string, string> = {}): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries({ ...FILES, ...changes }))
    writeFileSync(join(folder, name), content);
  return join(folder, 'config.json');
}

const logoOf = (page: Page) => page.getByRole('banner').locator('img');
const nameOf = (page: Page) => page.getByRole('heading', { level: 1 });

async function expectAcme(app: Workbench) {
  const { page } = app;
  await app.expectState(0, 7);
  await expect(page.getByTestId('rule')).toHaveText('Embers');
  await expect(page).toHaveTitle(/Acme Life/);
  await expect(nameOf(page)).toHaveText('Acme Life');
  await expect(logoOf(page)).toHaveJSProperty('naturalWidth', 40);
  await expect(page.locator('html')).toHaveCSS('--mat-sys-primary', /#00695c/);
  await expect(page.getByTestId('hint')).toBeVisible();
  await expect(app.button('Draw your own')).toHaveCount(0);

  await app.menu('Patterns', 'Library');
  await app.button('house').click();
  await app.button('Open Duck pond').click();
  await app.expectState(0, 8);
  await app.menu('Help', 'Lessons');
  await page.getByRole('group', { name: 'Woche 1' }).getByRole('button', { name: 'Begin' }).click();
  await expectStep(app, 'A blinker');
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('the manual’s settings apply on a static host, with no rebuild', async ({
  app,
  page,
  hosts,
}) => {
  writeSite(hosts.app);
  await page.goto(`${await hosts.listen(sirv(hosts.folder))}app/`);
  await expectAcme(app);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    await expectAccessible(page, colorScheme);
  }
  await app.menu('Help', 'About');
  await expect(app.dialog.getByRole('heading')).toHaveText('About Acme Life');
});

test('an embed has the host’s name, first board and rules', async ({ app, page, hosts }) => {
  const address = await hosts.serve('--config', writeSite(join(hosts.folder, 'site')));
  await page.goto(`${address}?embed`);
  await app.expectState(0, 7);
  await expect(page.getByRole('link', { name: 'Open in Acme Life' })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  const awaitStored = (page: Page, names: string[]) =>
    expect
      .poll(() =>
        page.evaluate(async (names) => {
          const { assetGroups } = await (await fetch('ngsw.json')).json();
          const wanted = [...assetGroups[0].urls, ...names.map((name) => `${name}?host`)];
          const found = await Promise.all(
            wanted.map((name) => caches.match(name, { ignoreVary: true })),
          );
          return wanted.filter((_, at) => !found[at]);
        }, names),
      )
      .toEqual([]);

  test('after one visit, the settings and all their files work offline', async ({
    app,
    page,
    context,
    hosts,
  }) => {
    const file = writeSite(join(hosts.folder, 'site'));
    const address = await hosts.serve('--config', file, '--base-path', '/life/');
    await page.goto(address);
    await awaitStored(page, Object.keys(FILES));
    await page.goto('about:blank');
    await hosts.stop();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');
    // Only the service worker's copies are left to bring the first board and the collection.
    const origin = new URL(address).origin;
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await page.goto(address);
    await expectAcme(app);
  });

  test('a changed file shows at the next visit', async ({ page, hosts }) => {
    const file = writeSite(join(hosts.folder, 'site'));
    await page.goto(await hosts.serve('--config', file));
    await awaitStored(page, Object.keys(FILES));
    writeFileSync(file, '{"name": "<b>Apex</b>"}');
    await page.reload();
    await expect(nameOf(page)).toHaveText('<b>Apex</b>');
  });
});

for (const [text, words] of [
  ['{"name": "Acme Life", "colour": "teal"}', '"colour" must be a colour'],
  ['{"name": "Acme Life",}', 'it is not JSON'],
]) {
  test(`with ${text}, the page says what is wrong and runs on its defaults`, async ({
    app,
    page,
    hosts,
  }) => {
    writeSite(hosts.app, { 'config.json': text });
    await page.goto(await hosts.listen(sirv(hosts.app)));
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(nameOf(page)).toHaveText('Life Workbench');
    await app.expectState(0, 5);
    await app.button('Next').click();
    await app.expectState(1, 6);
  });
}

test('each named file that is of no use is reported, and the other settings apply', async ({
  app,
  page,
  hosts,
}) => {
  writeSite(hosts.app, { 'logo.svg': 'text', 'house.rle': 'text', 'house.zip': 'text' });
  await page.goto(await hosts.listen(sirv(hosts.app)));
  for (const hasText of ['"logo"', '"start"', 'house.zip'])
    await expect(page.getByRole('alert').filter({ hasText })).toBeVisible();
  await expect(nameOf(page)).toHaveText('Acme Life');
  await expect(logoOf(page)).toHaveAttribute('src', 'icon.svg');
  await app.expectState(0, 5);
});

// Every test fails on an error in the console.
for (const host of ['serve', 'a static host', 'a host that answers each path with the page']) {
  test(`without settings, ${host} shows the defaults and logs no error`, async ({
    app,
    page,
    hosts,
  }) => {
    if (host !== 'a static host') rmSync(join(hosts.app, 'config.json'));
    const handler = sirv(hosts.app, { single: host.includes('each path'), ignores: false });
    await page.goto(await (host === 'serve' ? hosts.serve() : hosts.listen(handler)));
    await app.expectState(0, 5);
    await expect(nameOf(page)).toHaveText('Life Workbench');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
