import { BLINKER, boardRle, GLIDER } from './support/boards';
import { expectAutosaved, holdStorage } from './support/storage';
import { named, visitThree } from './support/tabs';
import { expect, test } from './support/test';
import { dropFiles } from './support/transfers';

test('a closed tab is under Recent boards, with its last edit', async ({ app, page }) => {
  await visitThree(app);
  await app.button('Close Glider').click();
  await app.showTab('Blinker');
  await app.clickCell(0, 0);
  await app.button('Close Blinker').click();
  await app.expectState(0, 4);
  await expect(app.tabs).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Block');

  const open = async (name: string) => {
    await app.menu('File', 'Recent boards');
    await app.dialog.getByRole('checkbox', { name: 'Open in a new tab' }).check();
    await app.dialog.getByRole('group', { name }).getByRole('button', { name: 'Open' }).click();
    await expect(app.dialog).toHaveCount(0);
  };
  await open('Blinker');
  await app.expectCells([...BLINKER, '0,0']);
  await open('Glider');
  await app.expectCells(GLIDER);
  await open('Blinker');
  await expect(app.tab('Blinker')).toHaveAttribute('aria-selected', 'true');
  await expect(app.tabs).toHaveText(['Block', 'Blinker', 'Glider']);
});

test('a tab that is closed twice over is closed once, without a question', async ({
  app,
  page,
}) => {
  await visitThree(app);
  const close = (await app.button('Close Blinker').elementHandle())!;
  // A closed tab stays until the page is drawn, and its worker ends then. So the drawing is held
  // up, and comes just after the last click, whose save it cuts short.
  await close.evaluate(async (button: HTMLElement) => {
    const { requestAnimationFrame, setTimeout } = window;
    const held: (() => void)[] = [];
    const hold = (callback: () => void) => -held.push(callback);
    Object.assign(window, { requestAnimationFrame: hold, setTimeout: hold });
    for (let click = 0; click < 10; click++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      button.click();
    }
    Object.assign(window, { requestAnimationFrame, setTimeout });
    for (const callback of held) callback();
  });
  await expect(app.tabs).toHaveText(['Glider', 'Block']);
  await app.button('Next').click();
  await app.expectState(1, 5);
  await expect(page.getByText(/could not be stored|not being saved/)).toHaveCount(0);
});

test('a file that is dropped on a tab as it closes stays open there', async ({ app, page }) => {
  await visitThree(app);
  const release = await holdStorage(page);
  await app.button('Close Glider').click();
  await dropFiles(page, { 'late.rle': named('Late', boardRle(BLINKER)) });
  await release();
  await app.expectState(0, 3);
  await app.press('n');
  await expectAutosaved(page, 'Generation 1, 3 cells');
  await expect(app.tabs).toHaveText(['Late', 'Blinker', 'Block']);
});

test('a middle click closes a tab, and pastes nothing', async ({ app, page }) => {
  await visitThree(app);
  await app.tabs.nth(2).click({ button: 'middle' });
  await expect(app.tabs).toHaveCount(2);
  await app.press('n');
  await app.expectState(1, 5);
  await expect(page.getByText('The clipboard is empty')).toHaveCount(0);
});

test('a dialog ends with its board, and the palette outlives it', async ({ app, page }) => {
  await visitThree(app);
  let release = await holdStorage(page);
  await app.button('Close Glider').click();
  await app.menu('Simulation', 'Go to');
  await expect(app.dialog).toBeVisible();
  await release();
  await expect(app.tabs).toHaveCount(2);
  await expect(app.dialog).toHaveCount(0);

  await app.showTab('Block');
  release = await holdStorage(page);
  await app.button('Close Block').click();
  await app.press('Control+k');
  await page.getByRole('combobox').waitFor();
  await release();
  await expect(page.locator('[role=tab]')).toHaveCount(0);
  await page.getByRole('combobox').fill('Next');
  await app.press('Enter');
  await app.expectState(1, 3);
});

test('a board that cannot be stored is not closed without a question', async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await app.menu('File', 'Duplicate');
  await app.button('Close R-pentomino (2)').click();
  await app.button('Cancel').click();
  await expect(app.tabs).toHaveCount(2);
  await app.button('Close R-pentomino (2)').click();
  await app.button('Close anyway').click();
  await expect(app.tabs).toHaveCount(0);
});
