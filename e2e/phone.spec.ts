import type { Locator, Page } from '@playwright/test';
import { cells, GLIDER, GLIDER_RLE } from './support/boards';
import { livePatch } from './support/canvas';
import { forEachDialog, forEachMenu, forEachPanel } from './support/screens';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';

const SCREEN = { width: 360, height: 640 };
test.use({ viewport: SCREEN, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

type Finger = { x: number; y: number };

/** Each call says where all fingers are now. */
async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  return async (...fingers: Finger[]) => {
    const type = !fingers.length ? 'touchEnd' : fingers.length > down ? 'touchStart' : 'touchMove';
    down = fingers.length;
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

async function expectOnScreen(part: Locator, name: string): Promise<void> {
  const overflow = () =>
    part.evaluate((root, { width, height }) => {
      const { left, top, right, bottom } = root.getBoundingClientRect();
      const sideways = [root, ...root.querySelectorAll('*')].filter(
        (node) =>
          ['auto', 'scroll'].includes(getComputedStyle(node).overflowX) &&
          node.scrollWidth > node.clientWidth,
      );
      const cutOff = left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5;
      return { cutOff, sideways: sideways.map((node) => node.className) };
    }, SCREEN);
  await expect.poll(overflow, name).toEqual({ cutOff: false, sideways: [] });
}

test('one finger toggles and draws', async ({ app, page }) => {
  await app.visitBoard([]);
  const touch = await touchscreen(page);
  await touch(await app.pointOf(1, 1));
  await touch();
  await app.expectCells(['1,1']);
  await touch(await app.pointOf(2, 5));
  await touch(await app.pointOf(6, 5));
  await touch();
  await app.expectCells(cells('1,1 2,5 3,5 4,5 5,5 6,5'));
  await app.expectState(0, 6);
});

test('two fingers pan and zoom, and take back what the first drew', async ({ app, page }) => {
  await app.visitBoard(['5,5']);
  const [touch, start] = [await touchscreen(page), await livePatch(page)];
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  const spread = (reach: number, by: number) =>
    [-reach, reach].map((side) => ({ x: x + side + by, y: y + by }));

  await touch(spread(50, 0)[0]);
  await app.expectState(0, 2);
  await touch(...spread(50, 0));
  await app.expectState(0, 1);
  await touch(...spread(50, -30));
  await livePatch(page, (at) => Math.hypot(at.x - start.x + 30, at.y - start.y + 30) < 3);
  await touch(...spread(100, -30));
  await touch();
  const zoomed = await livePatch(page, ({ width }) => Math.abs(width - 2 * start.width) < 3);
  expect(Math.abs(zoomed.x + zoomed.width / 2 - x + 30)).toBeLessThan(4);
  await app.expectState(0, 1);
});

test('a finger slides a paste into place', async ({ app, page }) => {
  await app.visitBoard([]);
  await pasteText(page, GLIDER_RLE);
  await expectOnScreen(page.getByRole('group', { name: 'Pasting' }), 'The paste bar');
  const touch = await touchscreen(page);
  await touch(await app.pointOf(6, 6));
  await touch(await app.pointOf(2, 2));
  await touch();
  await app.expectState(0, 5);
  await app.expectCells(GLIDER);
});

test('a panel is a sheet, which a finger drags up, down and away', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('Board', 'Rule');
  const touch = await touchscreen(page);
  const sheet = page.getByRole('region', { name: 'Rule', exact: true });
  const handle = page.getByRole('separator', { name: 'Panel size' });
  const dragTo = async (y: number) => {
    await touch({ x: 180, y: (await handle.boundingBox())!.y + 10 });
    await touch({ x: 180, y });
    await touch();
  };
  const top = async () => (await sheet.boundingBox())!.y;
  await dragTo(80);
  await expect.poll(top).toBeLessThan(50);
  await expect(app.board).toBeHidden();
  await dragTo(430);
  await expect.poll(top).toBeGreaterThan(400);
  await app.expectCells(GLIDER);
  await handle.press('ArrowUp');
  await expect(handle).toHaveAttribute('aria-valuenow', '60');
  await dragTo(600);
  await expect(sheet).toHaveCount(0);
  await expect.poll(async () => (await app.board.boundingBox())!.height).toBeGreaterThan(500);
});

test.describe('360 pixels hold', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' }, deviceScaleFactor: 1 });
  test.beforeEach(({ app }) => app.visit(GLIDER_RLE));

  test('the page and every menu', async ({ app, page }) => {
    for (const part of await page.locator('lw-app').getByRole('button').all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expectOnScreen(page.locator('lw-app'), 'The page');
    await forEachMenu(app, (name) => expectOnScreen(page.getByRole('menu').last(), name));
  });

  test('every dialog and panel', async ({ app, page }) => {
    test.slow();
    await forEachDialog(app, (name) => expectOnScreen(app.dialog, name));
    await forEachPanel(app, (name) =>
      expectOnScreen(page.getByRole('region', { name, exact: true }), name),
    );
  });
});

test('a tap anywhere on a submenu’s name opens it, and chooses nothing', async ({ app, page }) => {
  await app.visit(GLIDER_RLE);
  for (const share of [0.2, 0.4, 0.5, 0.6, 0.8]) {
    await app.openMenu('Edit');
    const { width } = (await app.item('Tool').boundingBox())!;
    await app.item('Tool').tap({ position: { x: share * width, y: 20 } });
    await app.item('Erase').tap();
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(app.button('Erase')).toHaveAttribute('aria-pressed', 'true');
    await app.button('Draw').tap();
  }
});
