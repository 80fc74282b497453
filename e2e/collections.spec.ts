import { strToU8, zipSync } from 'fflate';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const POLE = 'x = 8, y = 8, rule = B3/S23\n2o$obo2$2bobo2$4bobo$7bo$6b2o!';

async function importZip(app: Workbench, name: string, files: [string, string][]): Promise<void> {
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Import').click();
  await (await chooser).setFiles({ name, mimeType: '', buffer: Buffer.from(zip) });
}

const many = (count: number, body: string): [string, string][] =>
  Array.from({ length: count }, (_, at) => [`${at}.rle`, `#N Piece ${at}\nx = 9, y = 9\n${body}`]);

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.menu('Patterns', 'Library');
});

test('a folder becomes a collection that lasts, names things, and can be removed', async ({
  app,
  page,
}, info) => {
  const folder = info.outputPath('Poles');
  mkdirSync(`${folder}/long`, { recursive: true });
  writeFileSync(`${folder}/long/five.RLE`, `#N <b>Pentapole\n${POLE}`);
  writeFileSync(`${folder}/shopping.txt`, 'milk and eggs');
  const chooser = page.waitForEvent('filechooser');
  await app.button('Import folder').click();
  await (await chooser).setFiles(folder);
  await expect(app.notice).toContainText('Imported 1 pattern from "Poles", and skipped 1 file.');
  await expect(app.button('Poles')).toHaveAttribute('aria-pressed', 'true');

  await page.reload();
  await app.menu('Patterns', 'Library');
  await app.button('Poles').click();
  await page.getByText('1 file skipped').click();
  await expect(page.getByRole('list', { name: 'Skipped files' })).toContainText('shopping.txt');
  await expect(page.getByRole('list', { name: 'Poles' })).toContainText('long/five.RLE');
  await expectAccessible(page);
  await app.button('Stamp <b>Pentapole').click();
  await app.board.click({ position: { x: 150, y: 650 } });
  await app.expectState(0, 16);
  await app.button('Open <b>Pentapole').click();
  await app.expectState(0, 11);
  await app.menu('Analyse', 'Identify');
  await expect(page.getByRole('region', { name: 'Identify' })).toContainText('<b>Pentapole');

  await app.menu('Patterns', 'Library');
  await app.button('Remove Poles').click();
  await app.button('Remove').click();
  await expect(app.button('Poles')).toHaveCount(0);
  await expect(
    page.getByRole('region', { name: 'Library' }).locator(':scope:focus-within'),
  ).toBeVisible();
});

test('a zip of 2,400 files is imported with the library closed, and searched', async ({
  app,
  page,
}) => {
  await importZip(app, 'Wiki.ZIP', many(2400, '3o!'));
  await app.button('Close panel').click();
  await expect(app.notice).toContainText('Imported 2,400 patterns', { timeout: 120_000 });
  await app.menu('Patterns', 'Library');
  const names = page.getByRole('list', { name: 'Wiki' }).getByRole('heading');
  await expect(names).toHaveCount(12);
  await app.button('Show more of Wiki').click();
  await expect(names).toHaveCount(96);
  await app.button('Show more of Wiki').click();
  await expect(names).toHaveCount(192);
  await page.getByLabel('Search patterns').fill('piece 2399');
  await expect(names).toHaveText(['Piece 2399']);
});

test('an import is guarded against a reload, and Cancel keeps nothing of it', async ({
  app,
  page,
}) => {
  await importZip(app, 'Slow.zip', many(15_000, 'bo$3bo$2o2b3o!'));
  const progress = page.getByRole('progressbar', { name: 'Importing Slow' });
  await expect(progress).toHaveAttribute('aria-valuenow', /[1-9]/);
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await app.button('Cancel').click();
  await expect(progress).toHaveCount(0);
  await importZip(app, 'Quick.zip', [['pole.rle', POLE]]);
  await expect(app.button('Quick')).toBeVisible();
  await expect(app.button('Slow')).toHaveCount(0);
  await importZip(app, 'Quick.zip', [['pole.rle', POLE]]);
  await expect(app.button('Quick (2)')).toBeVisible();
});
