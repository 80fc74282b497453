import { readFileSync } from 'node:fs';
import { boardRle, GLIDER } from './support/boards';
import { expectAutosaved, plantRecord, storedRecords } from './support/storage';
import { expect, test } from './support/test';
import { Workbench } from './support/workbench';

const entries = (app: Workbench, name?: string) => app.dialog.getByRole('group', { name });

test('each drawing stays under Recent boards, and looking at them makes no copies', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.clickCell(3, 3);
  await app.menu('Patterns', 'Setup 3');
  await app.expectState(0, 48);
  await app.clickCell(3, 3);
  await app.menu('Patterns', 'Library');
  await app.button('Open Beehive').click();
  await app.button('Open Block').click();
  await expectAutosaved(page, 'Generation 0, 4 cells');
  await page.reload();
  await app.expectState(0, 4);

  await app.menu('File', 'Recent boards');
  await expect(entries(app)).toHaveCount(3);
  await expect(entries(app, 'Pulsar').locator('lw-thumbnail path')).toHaveAttribute('d', /^M/);
  await entries(app, 'R-pentomino').getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('My <b>own</b>\n');
  for (const [name, population] of [
    ['My <b>own</b>', 6],
    ['Pulsar', 49],
    ['Block', 4],
  ] as const) {
    await entries(app, name).getByRole('button', { name: 'Open' }).click();
    await app.expectState(0, population);
    await expect(page.getByRole('banner')).toContainText(name);
    await app.press(']');
    await app.menu('File', 'Recent boards');
  }
  await expect(entries(app)).toHaveCount(3);
  expect(await storedRecords(page)).toHaveLength(3);
});

test('a reload straight after a click keeps it, or asks first', async ({ app, page }) => {
  let asked = 0;
  page.on('dialog', (dialog) => (asked++, dialog.dismiss()));
  await app.visit();
  for (let click = 1; click <= 3; click++) {
    await app.clickCell(2 * click, 3);
    await page.evaluate(() => location.reload()).catch(() => undefined);
    await expectAutosaved(page, `Generation 0, ${5 + click} cells`);
    await app.expectState(0, 5 + click);
  }
  await expect(async () => {
    const before = asked;
    await page.reload({ timeout: 5000 });
    expect(asked).toBe(before);
  }).toPass();
  await app.expectState(0, 8);
});

test('a tab cannot delete another’s board, and follows its library', async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  await app.clickCell(3, 3);
  await app.menu('Patterns', 'Library');
  await app.button('Keep this pattern').click();
  await app.confirm('Save', { Name: 'First name' });
  await expectAutosaved(page, 'Generation 0, 6 cells');

  const other = new Workbench(await context.newPage());
  await other.visit();
  await other.menu('Patterns', 'Setup 3');
  await other.menu('File', 'Recent boards');
  await expect(entries(other, 'R-pentomino')).toContainText('In another tab');
  await expect(entries(other, 'R-pentomino').getByRole('button')).toHaveText(['Open']);
  await other.confirm('Close');

  await other.menu('Patterns', 'Library');
  await other.button('More for First name').click();
  await other.item('Rename').click();
  await other.confirm('Save', { Name: 'Second name' });
  await page.bringToFront();
  await app.button('Open Second name').click();
  await expect(page.getByRole('banner')).toContainText('Second name');
  await app.button('More for Second name').click();
  await app.item('Delete').click();
  await app.button('Delete').click();
  await expect(other.button('Open Second name')).toHaveCount(0);
});

test('a link keeps its run through a reload, and Back brings the earlier board', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.menu('Patterns', 'Setup 3');
  await expectAutosaved(page, 'Generation 0, 48 cells');
  await app.visit(boardRle(GLIDER));
  await app.expectState(0, 5);
  await app.goTo('500');
  await expectAutosaved(page, 'Generation 500');
  await page.reload();
  await app.expectState(500, 5);
  await page.goBack();
  await app.expectState(0, 48);
  await page.goForward();
  await app.expectState(500, 5);
});

test('a save that failed is tried again once there is room', async ({ app, page, context }) => {
  await app.visit();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await app.clickCell(3, 3);
  await app.menu('Patterns', 'Setup 3');
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAutosaved(page, 'Generation 0, 6 cells');
  await page.reload();
  await app.expectState(0, 48);
});

for (const [version, name] of [
  [1, 'Glider <b>é</b>'],
  [2, 'Renamed <b>é</b>'],
] as const) {
  test(`a board of version ${version} has its name and a thumbnail, and takes an edit`, async ({
    app,
    page,
  }) => {
    const { board } = JSON.parse(readFileSync(`fixtures/stored/v${version}/records.json`, 'utf8'));
    const bytes = [...readFileSync(`fixtures/stored/v${version}/board.bin`)];
    await plantRecord(
      page,
      'boards',
      version === 1 ? { ...board, packed: bytes } : board,
      version === 2 ? bytes : undefined,
    );
    await app.visit();
    await app.expectState(8, 5);
    await app.menu('File', 'Recent boards');
    await expect(entries(app, name).locator('lw-thumbnail path')).toHaveAttribute('d', /^M/);
    await app.confirm('Close');
    await app.press('Enter');
    await expectAutosaved(page, 'Generation 8, 6 cells');
    expect(await storedRecords(page)).toEqual([
      expect.objectContaining({ version: 2, id: board.id, name }),
    ]);
  });
}
