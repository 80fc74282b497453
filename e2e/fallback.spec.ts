import { BROWSER_FLAGS, findTestBrowser } from '../scripts/browser.mjs';
import { expect, test } from './support/test';

// What Chrome does when a person or a policy switches its compilers off for safety.
test.use({
  launchOptions: {
    executablePath: findTestBrowser(),
    args: [...BROWSER_FLAGS, '--js-flags=--jitless'],
  },
});

test('without WebAssembly a board runs, and the app says that it is slower', async ({
  app,
  page,
}) => {
  await app.visit('x = 3, y = 1, rule = B3/S23:T9,9\n3o!');
  expect(await page.workers()[0].evaluate(() => typeof WebAssembly)).toBe('undefined');
  await expect(page.getByRole('alert')).toContainText(/reference engine.*slower/);
  await app.expectCells(['3,4', '4,4', '5,4']);
  await app.button('Next').click();
  await app.expectCells(['4,3', '4,4', '4,5']);
});

test('without WebAssembly the plane runs, and can be saved', async ({ app }) => {
  await app.visit('bo$2bo$3o!');
  await app.goTo('400');
  await app.expectState(400, 5);
  expect(await app.savedRle()).toMatch(/Pos=\d{2,3},\d{2,3}[^]*\nbo\$2bo\$3o!/);
});
