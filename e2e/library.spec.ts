import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { SHOWPIECES } from '../src/app/features/library/showpieces';
import { library } from '../src/life/library/library';
import { expectAccessible } from './support/axe';
import { expectPreview } from './support/previews';
import { expect, test } from './support/test';

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.menu('Patterns', 'Library');
});

const cardOf = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });

test('the gallery opens on its showpieces, and has every classic once', async ({ page }) => {
  await expect(page.getByRole('heading', { level: 3 }).first()).toHaveText('Showpieces');
  const showpieces = page.getByRole('list', { name: 'Showpieces' }).getByRole('heading');
  await expect(showpieces).toHaveCount(SHOWPIECES.size);
  const names = page.getByRole('heading', { level: 4 });
  await expect(names).toHaveCount(library().length);
  expect(new Set(await names.allTextContents()).size).toBe(library().length);
  const robin = cardOf(page, 'Sir Robin');
  await expect(robin.getByRole('img', { name: 'Period 6' })).toHaveText('p6');
  await expect(robin.getByRole('img', { name: /^Speed/ })).toHaveText('(2,1)c/6');
});

test('the classics can be searched, filtered and opened', async ({ app, page }) => {
  const cards = page.getByRole('region', { name: 'Library' }).getByRole('listitem');
  const field = page.getByLabel('Search patterns');
  for (const [query, name] of [
    ['lwss', 'Lightweight spaceship'],
    ['xq10_o5995ozes88sezw33', 'Copperhead'],
    ['pentadeca', 'Pentadecathlon'],
  ]) {
    await field.fill(query);
    await expect(cards.first().getByRole('heading')).toHaveText(name);
  }
  await app.button('Guns').click();
  await expect(page.getByText('No pattern matches')).toBeVisible();
  await field.fill('p30');
  await expect(cards).toHaveText([/Bill Gosper, 1970/]);
  await app.button('Open Gosper glider gun').click();
  await app.expectState(0, 36);
  await expect(page.getByTestId('size')).toHaveText('Unbounded');
});

test('a preview moves on hover and on focus, but not with reduced motion', async ({
  app,
  page,
}) => {
  const card = cardOf(page, 'Gosper glider gun');
  await expectPreview(card, 'still');
  await card.hover();
  await expectPreview(card, 'moving');
  await page.mouse.move(0, 0);
  await expectPreview(card, 'still');
  await app.button('Open Gosper glider gun').focus();
  await expectPreview(card, 'moving');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await card.hover();
  await expectPreview(card, 'still');
});

test('the arrow keys go from the field through the cards', async ({ app, page }) => {
  const field = page.getByLabel('Search patterns');
  await expect(field).toBeFocused();
  await page.keyboard.type('still life');
  await expect(page.getByRole('heading', { level: 4 }).nth(1)).toHaveText('Beehive');
  await app.press('ArrowDown');
  await expect(app.button('Open Block')).toBeFocused();
  await app.press('ArrowDown');
  await expect(app.button('Open Ship')).toBeFocused();
  await app.press('ArrowUp', 'ArrowUp');
  await expect(field).toBeFocused();
  await app.press('ArrowDown', 'ArrowRight', 'Enter');
  await app.expectState(0, 6);
});

test('the gallery passes axe, in light and dark', async ({ app, page }) => {
  await app.button('Spaceships').click();
  await expect(app.button('Open 295P5H1V1')).toBeAttached();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page, colorScheme);
  }
});

test('the palette finds a pattern, and opens it', async ({ app, page }) => {
  await app.button('Close panel').click();
  await app.press('Control+k');
  await page.getByRole('combobox').fill('fishhook');
  await expect(app.dialog.getByRole('option')).toHaveText([/^\s*Eater 1/, /^\s*Eater 2/]);
  await app.press('Enter');
  await app.expectState(0, 7);
});

test('a pattern of one’s own is kept, renamed, exported, deleted and imported', async ({
  app,
  page,
}) => {
  const mine = page.getByRole('list', { name: 'My patterns' }).getByRole('heading');
  const more = async (name: string, item: string) => {
    await app.button(`More for ${name}`).click();
    await app.item(item).click();
  };
  await app.button('Keep this pattern').click();
  await app.confirm('Save', { Name: 'First' });
  await more('First', 'Rename');
  await app.confirm('Save', { Name: '<i>../Mine' });
  await page.reload();
  await app.menu('Patterns', 'Library');
  await expect(mine).toHaveText(['<i>../Mine']);

  const { name, content } = await app.downloaded(() => more('<i>../Mine', 'Export'));
  expect(name).toBe('i-..-Mine.rle');
  expect(String(content)).toContain('#N <i>../Mine\n');
  expect(String(content)).toContain('b2o$2o$bo!');
  const zip = await app.downloaded(() => app.button('Export all').click());
  expect(zip.name).toBe('My patterns.zip');
  expect(Buffer.from(unzipSync(zip.content)[name])).toEqual(content);
  await more('<i>../Mine', 'Delete');
  await app.button('Delete').click();
  await expect(mine).toHaveCount(0);

  const chooser = page.waitForEvent('filechooser');
  await app.button('Import').click();
  const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/plain', buffer });
  await (
    await chooser
  ).setFiles([file(name, content), file('list.txt', Buffer.from('milk and eggs'))]);
  await expect(mine).toHaveText(['<i>../Mine']);
  await expect(app.notice).toContainText('"list.txt": Not imported');
  await app.button('Stamp <i>../Mine').click();
  await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
  await app.clickEmptyCell();
  await app.expectState(0, 10);
});

test('on a phone, a list chooses the shelf', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.getByRole('combobox', { name: 'Shelf' }).selectOption('Guns');
  await expect(app.button('Open Gosper glider gun')).toBeVisible();
  await expect(app.button('Open Sir Robin')).toHaveCount(0);
});

test('on a phone, Stamp closes the library to leave room to aim', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.button('Stamp Block').click();
  await expect(page.getByRole('region', { name: 'Library' })).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
  await app.clickEmptyCell();
  await app.expectState(0, 9);
});
