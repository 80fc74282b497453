import type { Locator } from '@playwright/test';
import { GLIDER_RLE } from './support/boards';
import { livePatch } from './support/canvas';
import { expect, test } from './support/test';

const boxOf = async (target: Locator) => (await target.boundingBox())!;

test('on a phone, a message blocks no control, and nothing overlaps or is cut off', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.visit(`#CXRLE Gen=${10 ** 14}\nx = 3, y = 3, rule = B3/S23:T100,100\nbo$2bo$3o!`);
  await app.menu('Edit', 'Paste');
  await expect(app.notice).toContainText('clipboard is empty');
  for (const name of ['Erase', 'Zoom in', 'Next']) await app.button(name).click();
  await app.expectState(10n ** 14n + 1n);
  await expect(app.notice).toBeVisible();

  const board = await boxOf(app.board);
  expect((await boxOf(app.button('Zoom in'))).y).toBeGreaterThanOrEqual(board.y + board.height);
  const count = page.getByTestId('generation').locator('..');
  await expect(count).toContainText('1.000 × 10¹⁴');
  expect(await count.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
});

for (const [width, height, query] of [
  [667, 375, ''],
  [320, 240, '?embed'],
] as const) {
  test(`at ${width} × ${height}${query}, Start and the board are in view`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`./${query}`);
    await expect(app.button('Start')).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('population')).toBeInViewport({ ratio: 1 });
    expect((await boxOf(app.board)).height).toBeGreaterThan(height / 2);
  });
}

test('a small embed shows what the sender saw in a corner of a large screen', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.visit(GLIDER_RLE);
  await page.mouse.move(960, 500);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(200, 150);
  await page.mouse.up({ button: 'right' });
  await app.menu('File', 'Share');
  const link = await app.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto(link.replace('#', '?embed#'));
  expect((await livePatch(page)).x).toBeLessThan(100);
});
