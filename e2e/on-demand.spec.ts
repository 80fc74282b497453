import { expectAutosaved } from './support/storage';
import { expect, test } from './support/test';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';

test('each icon is drawn, on the first screen and in a menu', async ({ app, page }) => {
  await app.visit();
  await expect(app.button('Next').locator('path')).toHaveAttribute('d', /^M/i);
  await expect(page.locator('mat-icon path:not([d])')).toHaveCount(0);
  await page.getByRole('navigation').getByRole('button', { name: 'File' }).click();
  await expect(app.item('Save').locator('path')).toHaveAttribute('d', /^M/i);
});

test('the first screen needs none of the icons that come later', async ({ app, page, context }) => {
  await context.route('**/chunk-*.js', async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes(' as ads_click')) await route.fulfill({ response });
  });
  await app.visit();
  await expect(app.button('Overlays').locator('path')).toHaveAttribute('d', /^M/i);
  await expect(page.locator('mat-icon path:not([d])')).toHaveCount(0);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

test('code that cannot be fetched is reported, and the board goes on', async ({
  app,
  page,
  context,
  faults,
}) => {
  await context.route('**/chunk-*.js', async (route) => {
    const response = await route.fetch();
    const hasFormats = (await response.text()).includes(' as readPattern');
    await (hasFormats ? route.abort() : route.fulfill({ response }));
  });
  await app.visit();
  await app.press('n');
  await app.expectState(1, 6);
  await app.openFile(GLIDER);
  await expect(app.notice).toContainText('could not be loaded');
  await app.press('n');
  await app.expectState(2, 7);

  await expectAutosaved(page, 'Generation 2');
  await context.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await app.expectState(2, 7);
  await app.openFile(GLIDER);
  await app.expectState(0, 5);
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('ERR_FAILED')));
});
