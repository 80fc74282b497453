import { expect, test } from './support/test';

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.menu('Patterns', 'Library');
});

test('the classics can be searched, filtered and opened', async ({ app, page }) => {
  const cards = page.getByRole('list', { name: 'Classics' }).getByRole('listitem');
  await expect.poll(() => cards.count()).toBeGreaterThanOrEqual(60);
  expect(await cards.locator('path[d^=M]').count()).toBeGreaterThanOrEqual(60);

  await page.getByRole('searchbox').fill('pentadeca');
  await expect(cards.first()).toContainText('Pentadecathlon');
  await app.button('Guns').click();
  await expect(page.getByRole('heading', { name: 'Pentadecathlon' })).toHaveCount(0);
  await page.getByRole('searchbox').fill('gosper glider');
  await expect(cards.first()).toContainText('Bill Gosper');
  await app.button('Open Gosper glider gun').click();
  await app.expectState(0, 36);
  await expect(page.getByTestId('size')).toHaveText('Unbounded');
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
  await app.clickCell(10, 80);
  await app.expectState(0, 10);
});

test('on a phone, Stamp closes the library to leave room to aim', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await app.button('Stamp Block').click();
  await expect(page.getByRole('region', { name: 'Library' })).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
  await app.clickCell(10, 80);
  await app.expectState(0, 9);
});
