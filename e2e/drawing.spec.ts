import { BLINKER, cells, evolved, GLIDER } from './support/boards';
import { expect, test } from './support/test';

test('a click toggles a cell, and the status bar names it', async ({ app, page }) => {
  await app.visitBoard([]);
  await app.clickCell(0, 9);
  await app.expectCells(['0,9']);
  await app.expectState(0, 1);
  await expect(page.getByTestId('cell')).toHaveText('(0, 9)');
  await app.clickCell(0, 9);
  await app.expectCells([]);
  await app.expectState(0, 0);
});

test('a fast drag leaves no gaps, and its first cell decides what it does', async ({ app }) => {
  await app.visitBoard(['4,4']);
  await app.drag([1, 1], [6, 6]);
  await app.expectCells(cells('1,1 2,2 3,3 4,4 5,5 6,6'));
  await app.drag([3, 3], [8, 8]);
  await app.expectCells(cells('1,1 2,2'));
  await app.expectState(0, 2);
});

test('a stroke that starts beside the board draws only on it', async ({ app }) => {
  await app.visitBoard([]);
  await app.drag([-2, 4], [2, 4]);
  await app.expectCells(cells('0,4 1,4 2,4'));
  await app.expectState(0, 3);
});

test('a pen draws', async ({ app, page, context }) => {
  await app.visitBoard([]);
  const session = await context.newCDPSession(page);
  const pen = { pointerType: 'pen', button: 'left', clickCount: 1 } as const;
  const [from, to] = [await app.pointOf(2, 3), await app.pointOf(5, 3)];
  await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...from, ...pen });
  await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...to, ...pen });
  await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...to, ...pen });
  await app.expectCells(cells('2,3 3,3 4,3 5,3'));
});

test('the run holds while the pointer is down, and goes on after', async ({ app, page }) => {
  await app.visitBoard(BLINKER);
  const { x, y } = await app.pointOf(1, 1);
  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  // A lone cell would die in the very next generation.
  await expect(page.getByTestId('population')).toHaveAttribute('data-value', '4');
  const held = await app.count('generation');
  await page.waitForTimeout(400);
  await app.expectState(held, 4);
  await expect(app.button('Pause')).toBeVisible();
  await page.mouse.up();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(held);
  expect(await app.count('population')).toBe(3);
});

test('Escape takes back the stroke under way', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  const [from, to] = [await app.pointOf(5, 7), await app.pointOf(8, 7)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await app.expectState(0, 9);
  await app.press('Escape');
  await page.mouse.up();
  await app.expectCells(GLIDER);
  await app.press('n');
  await app.expectCells(evolved(GLIDER, 1));
});
