import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { cells, evolved, GLIDER, GLIDER_RLE, moved } from './support/boards';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';
import type { Workbench } from './support/workbench';

const SIDE = 20;
const SHIP = moved(GLIDER, 3, 4);
const BLINKER = cells('13,4 14,4 15,4');

const barOf = (page: Page) => page.getByRole('group', { name: 'Selection' });

async function selectShip(app: Workbench): Promise<void> {
  await app.visitBoard([...SHIP, ...BLINKER], SIDE);
  await app.press('s');
  await app.clickCell(6, 7);
  await expect(barOf(app.page)).toContainText('3 × 3');
}

async function more(app: Workbench, item: string): Promise<void> {
  await app.button('More').click();
  await app.item(item).click();
}

/** Whether the lane on show covers the middle of a cell. */
async function isInLane(app: Workbench, column: number, row: number): Promise<boolean> {
  return app.page
    .getByTestId('ship-path')
    .evaluate(
      (path: SVGPathElement, { x, y }) =>
        path.isPointInFill(new DOMPoint(x, y).matrixTransform(path.getScreenCTM()!.inverse())),
      await app.pointOf(column, row),
    );
}

test('a click selects a glider, and the full stop and the comma retime it alone', async ({
  app,
}) => {
  await selectShip(app);
  await app.press('.', '.', '.');
  await app.expectCells([...evolved(SHIP, 3, SIDE), ...BLINKER]);
  await app.press(...',,,,,,');
  await app.expectCells([...evolved(moved(SHIP, -1, -1), 1, SIDE), ...BLINKER]);
  await app.expectState(0, 8);
  await app.clickCell(14, 4);
  await expect(barOf(app.page)).toContainText('3 × 1');
});

test('the keyboard finds an object, shrinks a selection, and advances each side of it', async ({
  app,
  page,
}) => {
  await app.visitBoard([...SHIP, ...BLINKER], SIDE);
  await app.press('ArrowDown', 'j');
  await expect(app.notice).toContainText('no object');
  await app.press(...Array(3).fill('ArrowUp'), ...Array(3).fill('ArrowLeft'), 'j');
  await expect(barOf(page)).toContainText('3 × 3');
  await app.press('Shift+Space');
  const upright = evolved(BLINKER, 1, SIDE);
  await app.expectCells([...SHIP, ...upright]);
  await app.press('Control+a', 'Control+Space');
  await app.expectCells([...evolved(SHIP, 1, SIDE), ...BLINKER]);
  await app.expectState(0);
  await app.press('w');
  await expect(barOf(page)).toContainText('12 × 5');
});

test('J beside every object takes up the tool, so that the next click draws nothing', async ({
  app,
}) => {
  await app.visitBoard(GLIDER, SIDE);
  await app.board.focus();
  await app.press('j');
  await expect(app.notice).toContainText('no object there');
  await expect(app.board).toHaveAttribute('data-tool', 'select');
});

test('a selection is tiled, and told how many copies fit', async ({ app }) => {
  await selectShip(app);
  await more(app, 'Tile');
  await expectAccessible(app.page);
  await app.dialog.getByRole('textbox', { name: 'Rows' }).fill('9');
  await app.button('Tile').click();
  await expect(app.dialog.getByRole('alert')).toContainText('room for 2 across and 5 down');
  await app.confirm('Tile', { Columns: '1', Rows: '3', 'Gap down': '2' });
  await app.expectCells([...SHIP, ...moved(SHIP, 0, 5), ...moved(SHIP, 0, 10), ...BLINKER]);
});

test('a selection or a paste is stamped again and again until Escape', async ({ app, page }) => {
  await selectShip(app);
  await more(app, 'Stamp');
  await expect(page.getByRole('checkbox', { name: 'Keep stamping' })).toBeChecked();
  await app.clickCell(5, 12);
  await app.clickCell(11, 12);
  await app.press('Escape');
  await app.expectCells([...SHIP, ...moved(SHIP, 0, 6), ...moved(SHIP, 6, 6), ...BLINKER]);

  await pasteText(page, 'o!');
  await page.getByRole('checkbox', { name: 'Keep stamping' }).check();
  await expectAccessible(page);
  for (const column of [1, 3, 5]) await app.clickCell(column, 18);
  await app.expectState(0, 21);
  await app.press('Escape');
  await expect(page.getByRole('group', { name: 'Pasting' })).toHaveCount(0);
});

test('the path of a spaceship shows while it is selected or placed', async ({ app, page }) => {
  await selectShip(app);
  await expect.poll(() => isInLane(app, 15, 16)).toBe(true);
  expect(await isInLane(app, 15, 8)).toBe(false);
  await app.clickCell(14, 4);
  await expect(page.getByTestId('ship-path')).toHaveCount(0);

  await pasteText(page, GLIDER_RLE);
  const { x, y } = await app.pointOf(15, 10);
  await page.mouse.move(x, y);
  await expect.poll(() => isInLane(app, 18, 13)).toBe(true);
  await app.press('x');
  await expect.poll(() => isInLane(app, 18, 13)).toBe(false);
  expect(await isInLane(app, 10, 15)).toBe(true);
  await app.press('Escape');
  await expect(page.getByTestId('ship-path')).toHaveCount(0);
});

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 360, height: 640 },
]) {
  test(`the bar stands by the selection and identifies it, ${viewport.width} pixels wide`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await selectShip(app);
    const gap = async () => {
      const [bar, box] = [
        (await barOf(page).boundingBox())!,
        (await page.getByTestId('selection').boundingBox())!,
      ];
      const isAbreast = bar.x < box.x + box.width && box.x < bar.x + bar.width;
      const apart = Math.max(box.y - bar.y - bar.height, bar.y - box.y - box.height);
      return isAbreast && apart > 0 ? apart : Infinity;
    };
    await expect.poll(gap).toBeLessThan(16);
    await app.drag([5, 6], [15, 16]);
    await app.expectCells([...moved(SHIP, 10, 10), ...BLINKER]);
    await expect.poll(gap).toBeLessThan(16);
    await expect(barOf(page)).toBeInViewport({ ratio: 1 });
    await expect(barOf(page).getByRole('button')).toHaveText([
      'Identify',
      'Copy',
      'Rotate',
      'Delete',
      'More',
    ]);
    await expectAccessible(page);
    await app.button('More').click();
    await app.press('Escape');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await app.button('Identify').click();
    await expect(page.getByRole('region', { name: 'Identify' })).toContainText('xq4_153');
  });
}
