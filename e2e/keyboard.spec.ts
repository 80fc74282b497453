import type { Locator } from '@playwright/test';
import { BLINKER, bodyOf, cells, evolved, GLIDER, GLIDER_RLE, moved } from './support/boards';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';
import type { Workbench } from './support/workbench';

const hasFocus = (target: Locator) => target.evaluate((node) => node === document.activeElement);

/** Presses a key until the focus is on the target. */
async function reach(target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 40 && !(await hasFocus(target)); presses++) {
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

async function tick(app: Workbench, setting: string): Promise<void> {
  await app.menu('File', 'Settings');
  await app.dialog.getByRole('checkbox', { name: setting }).click();
  await app.confirm('Apply');
}

test('a glider is drawn, run, identified and saved by keyboard, role and name', async ({
  app,
  page,
}) => {
  const heard = (words: string | RegExp) =>
    expect(page.getByRole('status').filter({ hasText: words })).toHaveCount(1);
  const choose = async (menu: string, item: string) => {
    await reach(page.getByRole('button', { name: menu, exact: true }), 'Shift+Tab');
    await app.press('Enter');
    await reach(page.getByRole('menuitem', { name: item }), 'ArrowDown');
    await app.press('Enter');
    await expect(page.getByRole('menu')).toHaveCount(0);
  };
  await page.goto('./');
  await heard('population 5');
  await choose('Edit', 'Clear');
  await heard('population 0');

  await reach(page.getByRole('application', { name: 'Life board' }));
  await heard('Cell (50, 50): dead, 0 live neighbours');
  await app.press('Enter', 'ArrowRight', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter');
  await app.press('ArrowLeft', 'Enter', 'ArrowLeft', 'Enter');
  await heard('Cell (49, 52): alive, 1 live neighbour');

  await app.press('Space');
  await heard('Running');
  await app.press('Space');
  await heard(/Generation \d+, population 5/);

  await choose('Analyse', 'Identify');
  const panel = page.getByRole('region', { name: 'Identify' });
  await expect(panel).toContainText('Glider');
  await expect(panel).toContainText('c/4 diagonal');

  await choose('File', 'Save');
  await expect(page.getByRole('textbox', { name: 'File name' })).toBeFocused();
  await page.keyboard.type('mine');
  const { name, content } = await app.downloaded(() => app.press('Enter'));
  expect(name).toBe('mine.rle');
  expect(['bo$2bo$3o!', 'obo$b2o$bo!', '2bo$obo$b2o!', 'o$b2o$2o!']).toContain(
    bodyOf(String(content)),
  );
});

test('N, B and R step, go back and reset, however fast they come', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await app.press(...'nnnnnnnbb');
  await app.expectState(5);
  await app.expectCells(evolved(GLIDER, 5));
  await app.press('r');
  await app.expectCells(GLIDER);
});

test('the cursor shows, selects, draws shapes and places a paste', async ({ app, page }) => {
  await app.visitBoard(BLINKER);
  await reach(app.board);
  await expect(page.getByTestId('cursor')).toBeVisible();
  await app.press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowDown');
  await expect(page.getByTestId('narration')).toContainText('Selected 3 by 1 at (5, 5)');
  await app.press('Delete', 'Escape');
  await app.expectCells([]);

  await app.press('l');
  await expect(page.getByTestId('narration')).toHaveText('Tool: line.');
  await app.press('Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await app.press('Enter');
  const line = cells('7,5 6,4 5,3');
  await app.expectCells(line);

  await pasteText(page, GLIDER_RLE);
  await expect(page.getByTestId('narration')).toContainText('Pasting');
  await app.press('Control+ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter');
  await app.expectState(0, 8);
  await app.expectCells([...line, ...moved(GLIDER, 0, 2)]);
});

test('Tab is never taken, and a focused button keeps its Space', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await reach(app.board);
  await reach(app.button('Next'));
  await app.press('Space');
  await app.expectState(1);
  await expect(app.button('Start')).toBeVisible();
});

test('the focus returns to the board when its bar goes away', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await app.press('Control+a');
  await app.button('More').press('Enter');
  await app.item('Deselect').press('Enter');
  await expect(app.board).toBeFocused();
});

test('the palette finds and runs what can run now', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.press('Control+k');
  await page.getByRole('combobox').fill('pause');
  await expect(app.dialog.getByRole('option', { name: /^Pause/ })).toHaveCount(0);
  await page.getByRole('combobox').fill('setup');
  await expect(app.dialog.getByRole('option')).toHaveCount(3);
  await app.press('ArrowUp', 'Enter');
  await app.expectState(0, 48);
  await expect(app.dialog).toHaveCount(0);
});

test('keys typed straight after a dialog’s key go to it', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await page.waitForLoadState('networkidle');
  await app.press('g', ...'120', 'Backspace', 'Enter');
  await app.expectState(12);
  await expect(app.dialog).toHaveCount(0);
  await app.press('Control+k', ...'pulsarn', 'Backspace', 'Enter');
  await app.expectState(0, 48);
});

test('keys typed while a dialog is still loading do not reach the board', async ({ app, page }) => {
  let letLoad!: () => void;
  const typed = new Promise<void>((resolve) => (letLoad = resolve));
  await page.route('**/chunk-*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('No command that can run now')) await typed;
    await route.fulfill({ response });
  });
  await app.visitBoard(GLIDER);
  await app.press('Control+k', 'Control+k', ...'pn');
  letLoad();
  await expect(app.dialog).toHaveCount(1);
  await app.press('Escape');
  await expect(app.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  await app.expectState(0, 5);
  // Other dialogs may still be loading when the page closes.
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the board takes the focus from a notice that goes and a timeline that empties', async ({
  app,
  page,
}) => {
  await app.visitBoard(GLIDER);
  await pasteText(page, 'no pattern');
  await app.button('Dismiss').press('Enter');
  await expect(app.board).toBeFocused();
  await app.press('n');
  await app.expectState(1);
  await page.getByRole('slider', { name: 'Timeline' }).press('r');
  await expect(app.board).toBeFocused();
  await expect(page.getByTestId('cursor')).toBeVisible();
});

test('the sheet lists the keys', async ({ app }) => {
  await app.visit();
  await app.press('?');
  for (const row of ['StartSpace', 'NextN', 'Zoom in]', 'UndoCtrl+Z', 'Find a commandCtrl+K']) {
    await expect(app.dialog).toContainText(row);
  }
});

test('with Golly keys, Enter starts and Space steps', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await tick(app, 'Golly keys');
  await app.press('Space', 'Space', 'Shift+Enter');
  await app.expectState(2, 6);
  // The second is the key repeating.
  await page.keyboard.down('Enter');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await app.press('Control+z');
  await app.expectState(2, 5);
  await app.press('?');
  await expect(app.dialog).toContainText('StartEnter');
});

test('single keys can be switched off, and the others still work', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await tick(app, 'Single-key shortcuts');
  await app.press('n', 'Space', 'e', '?', 'Enter');
  await app.expectState(0, 6);
  await expect(app.button('Start')).toBeVisible();
  await expect(app.dialog).toHaveCount(0);
  await app.press('Control+z');
  await app.expectState(0, 5);
});
