import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { GLIDER_RLE } from './support/boards';
import { livePatch, patches } from './support/canvas';
import { expect, test } from './support/test';

const welcomeOf = (page: Page) => page.getByRole('region', { name: 'Welcome' });
/** Around a bounded board, in the light theme. */
const OUTSIDE = '#dfe4f0';

for (const [width, height, least] of [
  [1440, 900, 16],
  [375, 667, 24],
  [667, 375, 24],
]) {
  test(`at ${width} × ${height}, large cells fill the window, clear of the welcome`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto('./');
    const card = (await welcomeOf(page).boundingBox())!;
    await app.expectState(0, 5);
    const cells = await livePatch(page, (patch) => patch.width >= 3 * least);
    expect(await patches(page)).not.toHaveProperty([OUTSIDE]);
    expect(card.y + card.height < cells.y || card.x + card.width < cells.x).toBe(true);
    await expectAccessible(page);
  });
}

test('the view widens with the pattern, until the person moves it', async ({ app, page }) => {
  await page.goto('./');
  const first = await livePatch(page, ({ width }) => width > 48);
  await app.goTo('400');
  await expect.poll(() => patches(page)).toHaveProperty([OUTSIDE]);
  await expect(welcomeOf(page)).toHaveCount(0);
  await app.press('r');
  await expect.poll(() => livePatch(page)).toEqual(first);
  await app.press(']');
  await app.goTo('400');
  await app.expectState(400);
  await app.press('r');
  await livePatch(page, ({ width }) => width === 2 * first.width + 1);
});

test('the welcome does not come back, and a link or an embed skips it', async ({ app, page }) => {
  for (const address of ['?embed', `#pattern=${encodeURIComponent(GLIDER_RLE)}`]) {
    await page.goto(`./${address}`);
    await app.expectState(0, 5);
    await page.waitForLoadState('networkidle');
    await expect(welcomeOf(page)).toHaveCount(0);
  }
  const visitor = await page.context().newPage();
  await visitor.goto('./');
  await expect(welcomeOf(visitor)).toBeVisible();
  await visitor.reload();
  await visitor.getByTestId('generation').waitFor();
  await visitor.waitForLoadState('networkidle');
  await expect(welcomeOf(visitor)).toHaveCount(0);
});

test('Draw your own gives an empty board with large cells, also by keyboard', async ({
  app,
  page,
}) => {
  await page.goto('./');
  await app.button('Erase').click();
  await app.button('Draw your own').press('Enter');
  await app.expectState(0, 0);
  await expect(app.board).toBeFocused();
  await app.board.click();
  await app.expectState(0, 1);
  await livePatch(page, ({ width }) => width >= 16);
  await expect(page.getByTestId('hint')).toContainText('press Start');
});

test('See something amazing runs a classic with trails, beside the gallery', async ({
  app,
  page,
}) => {
  await page.goto('./');
  await app.button('See something amazing').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(3);
  await expect(page.getByRole('banner')).toContainText('p138');
  await expect(page.getByTestId('legend-trails')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Library' })).toBeVisible();
});

test('the chips name the rule and the edges, and open their settings', async ({ app, page }) => {
  await app.visit();
  await page.getByRole('button', { name: 'Rule: Life' }).click();
  await app.button('HighLife').click();
  await expect(page.getByRole('button', { name: 'Rule: HighLife' })).toBeVisible();
  await page.getByRole('button', { name: 'Edges: Wraps around' }).click();
  await expect(app.dialog).toContainText('Edges');
});
