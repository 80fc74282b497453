import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './support/hosts';
import { expect } from './support/test';

test.use({ serviceWorkers: 'allow' });

/** Opens the app, and waits until the browser has stored each script of the build. */
async function firstVisit(page: Page, address: string, folder: string) {
  await page.goto(address);
  const scripts = readdirSync(folder).filter((name) =>
    /^(main|chunk|worker)-[\w-]{8}\.js$/.test(name),
  );
  expect(scripts.length).toBeGreaterThan(10);
  const missing = (names: string[]) =>
    Promise.all(names.map(async (name) => ((await caches.match(name)) ? [] : [name])));
  await expect
    .poll(async () => (await page.evaluate(missing, ['index.html', ...scripts])).flat())
    .toEqual([]);
}

/** Turns the app in a folder into a new version, which differs in its `<html>` tag. */
function release(folder: string) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8').replace('<html', '<html data-new');
  const list = JSON.parse(readFileSync(join(folder, 'ngsw.json'), 'utf8'));
  list.hashTable['./index.html'] = createHash('sha1').update(html).digest('hex');
  for (const [name, text] of [
    ['index.html', html],
    ['ngsw.json', JSON.stringify(list)],
  ]) {
    ['br', 'gz'].forEach((ending) => rmSync(join(folder, `${name}.${ending}`)));
    writeFileSync(join(folder, name), text);
  }
}

/** Comes back to the tab until the new version is offered. */
async function offerIn(page: Page) {
  const offer = page.getByRole('alert').filter({ hasText: 'A new version' });
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(offer).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 60_000 });
  return offer.getByRole('button', { name: 'Reload' });
}

const newVersion = (page: Page) => page.locator('html[data-new]');

for (const basePath of ['/', '/tools/life/']) {
  test(`after one visit to ${basePath}, all of the app works without its server`, async ({
    app,
    page,
    context,
    hosts,
  }) => {
    const address = await hosts.serve('--base-path', basePath);
    await firstVisit(page, address, hosts.app);
    await page.goto('about:blank');
    await hosts.stop();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');

    await page.goto(`${address}?from=mail#pattern=${encodeURIComponent('b2o$2o$bo!')}`);
    await app.expectState(0, 5);
    await app.goTo('1103');
    await app.expectState(1103, 116);
    await app.menu('File', 'Share');
    await expect(app.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#state=/);
    const fonts = await page.evaluate(() => document.fonts.load('500 14px Roboto').then(String));
    expect(fonts).toBe('[object FontFace]');
  });
}

test('the browser accepts the manifest and its icons', async ({ page, context, hosts }) => {
  const address = await hosts.serve('--base-path', '/life/');
  await firstVisit(page, address, hosts.app);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Life Workbench', startUrl: address, scope: address });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's profile is a private one, in which nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  expect(manifest.icons).toHaveLength(3);
  for (const { url, sizes } of manifest.icons!) {
    const actual = await page.evaluate(async (source) => {
      const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
      return `${width}x${height}`;
    }, url);
    expect(actual).toBe(sizes);
  }
});

test('a new version waits to be asked for, and then finds the latest edit', async ({
  app,
  page,
  hosts,
}) => {
  await firstVisit(page, await hosts.serve('--base-path', '/life/'), hosts.app);
  release(hosts.app);
  const reload = await offerIn(page);
  await app.button('Next').click();
  await app.expectState(1, 6);
  await expect(newVersion(page)).toHaveCount(0);

  await app.clickEmptyCell();
  await app.expectState(1, 7);
  await reload.click();
  await expect(newVersion(page)).toHaveCount(1);
  await app.expectState(1, 7);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a new version asks before it costs work that could not be stored', async ({
  app,
  page,
  hosts,
}) => {
  await firstVisit(page, await hosts.serve(), hosts.app);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.clickEmptyCell();
  await app.expectState(0, 6);
  release(hosts.app);
  const reload = await offerIn(page);

  const question = page.getByRole('alertdialog');
  await reload.click();
  await question.getByRole('button', { name: 'Cancel' }).click();
  await expect(question).toHaveCount(0);
  await app.expectState(0, 6);
  await expect(newVersion(page)).toHaveCount(0);

  await reload.click();
  await question.getByRole('button', { name: 'Reload anyway' }).click();
  await expect(newVersion(page)).toHaveCount(1);
});
