import { BLINKER, bodyOf, cells, evolved, GLIDER, GLIDER_RLE, moved } from './support/boards';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';
import type { Workbench } from './support/workbench';

/** No turn or flip leaves it as it is. It lies in the box from (3, 3) to (5, 5). */
const HOOK = cells('3,3 3,4 3,5 4,5');

async function selectHook(app: Workbench, others: string[] = []): Promise<void> {
  await app.visitBoard([...HOOK, ...others]);
  await app.button('Select').click();
  await app.drag([3, 3], [5, 5]);
  await expect(app.page.getByRole('group', { name: 'Selection' })).toContainText('3 × 3');
}

async function more(app: Workbench, item: string): Promise<void> {
  await app.button('More').click();
  await app.item(item).click();
}

async function hover(app: Workbench, column: number, row: number): Promise<void> {
  const { x, y } = await app.pointOf(column, row);
  await app.page.mouse.move(x, y);
}

async function pickUp(app: Workbench, text: string): Promise<void> {
  await pasteText(app.page, text);
  await expect(app.page.getByRole('group', { name: 'Pasting' })).toBeVisible();
}

test('the line, rectangle and erase tools, each stroke one step to undo', async ({ app }) => {
  const line = cells('1,8 2,8 3,8 4,8');
  const box = cells('2,2 3,2 4,2 5,2 2,3 5,3 2,4 3,4 4,4 5,4');
  await app.visitBoard([]);
  await app.button('Line').click();
  await app.drag([4, 8], [1, 8]);
  await app.button('Rectangle').click();
  await app.drag([5, 4], [2, 2]);
  await app.expectState(0, 14);
  await app.expectCells([...line, ...box]);
  await app.button('Erase').click();
  await app.drag([0, 8], [9, 8]);
  await app.expectCells(box);
  for (const left of [[...line, ...box], line, []]) {
    await app.press('Control+z');
    await app.expectCells(left);
  }
  await app.press('Control+Shift+z');
  await app.expectCells(line);
});

test.describe('a selection', () => {
  test('is dragged and nudged, and leaves what it passes over', async ({ app }) => {
    await selectHook(app, ['7,4']);
    await app.drag([4, 4], [5, 5]);
    await app.expectCells([...moved(HOOK, 1, 1), '7,4']);
    await app.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown');
    await app.expectCells([...moved(HOOK, 4, 3), '7,4']);
    await app.press('ArrowDown', 'ArrowDown');
    await expect(app.notice).toContainText('off the board');
    await app.expectCells([...moved(HOOK, 4, 4), '7,4']);
  });

  test('shows where its cells would land while it is dragged', async ({ app, page }) => {
    await selectHook(app, ['8,8']);
    const [from, to] = [await app.pointOf(4, 4), await app.pointOf(1, 7)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await app.expectCells([...HOOK, ...moved(HOOK, -3, 3), '8,8']);
    await page.mouse.up();
    await app.expectCells([...moved(HOOK, -3, 3), '8,8']);
  });

  test('is turned, flipped, inverted, cleared and cropped to', async ({ app }) => {
    await selectHook(app, ['8,8']);
    for (const [act, result] of [
      [() => app.press('>'), '3,3 4,3 5,3 3,4 8,8'],
      [() => app.press('<'), '3,5 4,5 5,5 5,4 8,8'],
      [() => app.press('x'), '5,3 5,4 5,5 4,5 8,8'],
      [() => app.press('y'), '3,3 3,4 3,5 4,3 8,8'],
      [() => more(app, 'Invert'), '4,3 5,3 4,4 5,4 5,5 8,8'],
      [() => app.press('Delete'), '8,8'],
      [() => app.menu('Edit', 'Selection', 'Crop'), '3,3 3,4 3,5 4,5'],
    ] as const) {
      await act();
      await app.expectCells(cells(result));
      await app.press('Control+z');
      await app.expectCells([...HOOK, '8,8']);
    }
  });

  test('is filled at random, and nothing around it', async ({ app }) => {
    await selectHook(app, ['8,8']);
    await more(app, 'Fill at random');
    await app.confirm('Fill', { 'Density in %': '100' });
    await app.expectCells(cells('3,3 4,3 5,3 3,4 4,4 5,4 3,5 4,5 5,5 8,8'));
  });

  test('is made with two clicks as well, and dropped with a third', async ({ app, page }) => {
    await app.visitBoard(HOOK);
    await app.press('s');
    await app.clickCell(2, 3);
    await app.clickCell(6, 5);
    await expect(page.getByRole('group', { name: 'Selection' })).toContainText('5 × 3');
    await app.clickCell(8, 8);
    await expect(page.getByTestId('selection')).toHaveCount(0);
  });

  test('goes to the system clipboard as RLE, and comes back', async ({ app, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await selectHook(app, ['8,8']);
    await app.press('Control+x');
    await expect(app.notice).toContainText('Copied');
    await app.expectCells(['8,8']);
    expect(bodyOf(await page.evaluate(() => navigator.clipboard.readText()))).toBe('o$o$2o!');
    await app.press('Control+v');
    await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
    await app.clickCell(7, 4);
    await app.expectState(0, 5);
    await app.expectCells([...moved(HOOK, 3, 0), '8,8']);
  });

  test('over the limit is refused by name', async ({ app }) => {
    await app.visit('x = 1, y = 1, rule = B3/S23:T9000,9000\no!');
    await expect(app.page.getByTestId('size')).toContainText('9,000');
    await app.press('Control+a');
    await more(app, 'Invert');
    await expect(app.notice).toContainText('2^26');
    await app.expectState(0, 1);
  });
});

test.describe('a paste', () => {
  test('follows the pointer as a ghost, and is turned and stepped first', async ({ app }) => {
    await app.visitBoard([]);
    await pickUp(app, GLIDER_RLE);
    await hover(app, 2, 2);
    await app.expectCells(GLIDER);
    await hover(app, 5, 6);
    await app.expectCells(moved(GLIDER, 3, 4));
    await app.press('.', '.', ',');
    await app.expectCells(evolved(moved(GLIDER, 3, 4), 1));
    await app.press(',', 'y');
    await app.expectCells(cells('4,5 5,5 6,5 6,6 5,7'));
    await app.press('>');
    const turned = cells('6,5 6,6 6,7 5,7 4,6');
    await app.expectCells(turned);
    await app.expectState(0, 0);
    await app.clickCell(5, 6);
    await app.expectState(0, 5);
    await hover(app, 1, 8);
    await app.expectCells(turned);
  });

  test('adds, replaces or toggles, and Escape drops it', async ({ app }) => {
    const beneath = cells('4,5 5,5');
    await app.visitBoard(beneath);
    for (const [mode, result] of [
      ['Add', '4,5 5,5 6,5'],
      ['Replace', '4,5 6,5'],
      ['Toggle', '5,5 6,5'],
    ]) {
      await pickUp(app, 'x = 3, y = 1\nobo!');
      await app.button(mode).click();
      await app.clickCell(5, 5);
      await app.expectState(0, cells(result).length);
      await app.expectCells(cells(result));
      await app.button('Undo').click();
      await app.expectCells(beneath);
    }
    await pickUp(app, GLIDER_RLE);
    await app.press('Escape');
    await expect(app.page.getByRole('group', { name: 'Pasting' })).toHaveCount(0);
    await app.expectCells(beneath);
  });

  test('lands in a running board, which goes on', async ({ app }) => {
    await app.visitBoard(BLINKER);
    await app.button('Start').click();
    await pickUp(app, 'x = 2, y = 2\n2o$2o!');
    await app.clickCell(2, 8);
    await expect.poll(() => app.count('population')).toBe(7);
    const generation = await app.count('generation');
    await expect.poll(() => app.count('generation')).toBeGreaterThan(generation);
  });
});

test('Undo and Redo cover each change of the whole board', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.press('n', 'n');
  await app.expectState(2);
  const state = async () =>
    (
      await page.getByRole('group', { name: 'Status' }).locator('.count, .chip').allTextContents()
    ).join();
  const before = await state();
  const dialog =
    (menu: string, item: string, button: string, fields = {}) =>
    async () => {
      await app.menu(menu, item);
      await app.confirm(button, fields);
    };
  for (const change of [
    () => app.menu('Edit', 'Clear'),
    () => app.openFile('x = 2, y = 1, rule = B2/S\n2o!'),
    dialog('File', 'New', 'Create', { Width: '20' }),
    dialog('Board', 'Random', 'Fill'),
    dialog('Board', 'Size', 'Apply', { Height: '15' }),
    () => app.applyRule('B36/S23'),
  ]) {
    await change();
    await expect.poll(state).not.toBe(before);
    const after = await state();
    await app.press('Control+z');
    await expect.poll(state).toBe(before);
    await app.press('Control+Shift+z');
    await expect.poll(state).toBe(after);
    await app.press('Control+z');
    await app.expectCells(evolved(GLIDER, 2));
  }
});

test('Undo pauses, at the generation just before the edit', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await app.press('n', 'n', 'n');
  await app.expectState(3);
  await app.clickCell(8, 8);
  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(5);
  await app.menu('Edit', 'Undo');
  await app.expectState(3, 5);
  await expect(app.button('Start')).toBeVisible();
  await app.expectCells(evolved(GLIDER, 3));
});
