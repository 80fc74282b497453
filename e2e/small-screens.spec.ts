import type { Locator } from '@playwright/test';
import { GLIDER_RLE } from './support/boards';
import { livePatch } from './support/canvas';
import { expectWithinReach } from './support/reach';
import { forEachDialog, forEachMenu, forEachPanel } from './support/screens';
import { expect, test } from './support/test';

const boxOf = async (target: Locator) => (await target.boundingBox())!;

for (const [width, height] of [
  [1440, 900],
  [375, 667],
  [667, 375],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: 'reduce' } });

    test('the board gets four fifths of the height, and no control is covered or off screen', async ({
      app,
      page,
    }) => {
      test.slow();
      const whole = page.locator('lw-app');
      await page.goto('./');
      await expect(page.getByRole('region', { name: 'Welcome' })).toBeVisible();
      expect((await boxOf(app.board)).height).toBeGreaterThanOrEqual(0.8 * height);
      await expectWithinReach(whole, 'The first visit');

      await app.openFile(`#N Glider\n#C The smallest spaceship.\n${GLIDER_RLE}`);
      await expect(page.getByRole('note')).toBeVisible();
      await app.menu('View', 'Trails');
      await expectWithinReach(whole, 'Notes and a legend');
      await app.button('Overlays').click();
      await expectWithinReach(page.getByRole('group', { name: 'Overlays' }), 'The switches');
      await app.press('Escape');

      await forEachMenu(app, (name) => expectWithinReach(page.getByRole('menu').last(), name));
      await forEachDialog(app, (name) => expectWithinReach(app.dialog, name));
      await forEachPanel(app, (name) => expectWithinReach(whole, name));
    });
  });
}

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

  // Away from Next, whose tooltip would stay.
  await page.mouse.move(180, 200);
  await expectWithinReach(page.locator('lw-app'), 'The page');
  const count = page.getByTestId('generation').locator('..');
  await expect(count).toContainText('1.000 × 10¹⁴');
  expect(await count.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
});

for (const [width, height, query] of [
  [667, 375, ''],
  [320, 240, '?embed'],
  [240, 180, '?embed'],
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
    await expectWithinReach(page.locator('lw-app'), 'The page');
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
