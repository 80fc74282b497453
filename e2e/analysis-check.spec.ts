import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const transcript = (...boards: string[]) =>
  boards.map((rows, at) => `Generation ${at}\n${rows.replaceAll(' ', '\n')}\n`).join('\n');

const ACROSS = '..... ..... .xxx. ..... .....';
const DOWN = '..... ..x.. ..x.. ..x.. .....';
/** A blinker that reaches over the top edge, to the bottom row. */
const WRAPPED = transcript('.xxx. ..... ..... ..... .....', '..x.. ..x.. ..... ..... ..x..');

async function check(app: Workbench, text: string): Promise<Locator> {
  await app.dialog.getByRole('textbox', { name: 'What your program printed' }).fill(text);
  await app.button('Check').click();
  return app.dialog.getByRole('region', { name: 'Verdict' });
}

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.menu('Analyse', 'Check my program');
});

test('the example is diagnosed, with its wrong cells marked and one explained', async ({ app }) => {
  await app.button('Try an example').press('Enter');
  const verdict = app.dialog.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toBeFocused();
  await expect(verdict).toHaveAccessibleDescription(/Generation 1 is wrong in 2 cells/);
  // A glider's next phase has (1, 2), (3, 2), (2, 3), (3, 3) and (2, 4).
  await expect(verdict.getByRole('img')).toHaveAccessibleName(
    'Wrong cells: (1, 2) should be alive, (2, 4) should be alive.',
  );
  await expect(verdict.getByRole('img').locator('.missing .back')).toHaveAttribute(
    'd',
    'M1 2h1v1h-1zM2 4h1v1h-1z',
  );
  await expect(verdict).toContainText(/Cell \(1, 2\)\..*3 live neighbours/);
  await expect(verdict.getByRole('listitem').first()).toContainText(
    'updates the board in place, row by row',
  );
});

test('correct output is called correct, for the edges asked for', async ({ app }) => {
  const verdict = await check(app, WRAPPED);
  await expect(verdict).toContainText('Correct: both boards follow B3/S23, with edges that wrap');
  await app.button('Dead').click();
  await expect(verdict).toHaveCount(0);
  await app.button('Check').click();
  await expect(verdict.getByRole('img')).toHaveAccessibleName(
    'Wrong cells: (2, 4) should be dead.',
  );
  await expect(verdict.getByRole('listitem').first()).toContainText(/wrap/);
});

test('another rule can be asked for, and a bad one is refused', async ({ app }) => {
  const rule = app.dialog.getByRole('textbox', { name: 'Rule' });
  await rule.fill('B3/S');
  const verdict = await check(app, transcript(ACROSS, '..... ..x.. ..... ..x.. .....'));
  await expect(verdict).toContainText('Correct: both boards follow B3/S,');
  await rule.fill('<b>B9');
  await rule.press('Enter');
  await expect(app.dialog.getByRole('alert')).toContainText('<b>B9');
});

test('output that proves little gets a starting board to copy', async ({ app, context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const verdict = await check(app, transcript(ACROSS, DOWN));
  await expect(verdict).toContainText('Correct');
  await app.button('Copy').click();
  await expect(verdict.getByRole('status')).toHaveText('Copied.');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^([.x]+\n)+$/);
  expect(copied.trim()).toBe(
    await verdict.getByRole('group', { name: 'Starting board' }).innerText(),
  );
});

test('text with no boards is refused, and is still there after closing', async ({ app }) => {
  await app.button('Check').click();
  await expect(app.dialog.getByRole('alert')).toContainText('Paste what your program printed');
  await check(app, 'Segmentation fault');
  await expect(app.dialog.getByRole('alert')).toContainText(/board/);
  await app.confirm('Close');
  await app.menu('Analyse', 'Check my program');
  await expect(app.dialog.getByRole('textbox').first()).toHaveValue('Segmentation fault');
});

test('a check can be cancelled', async ({ app, context }) => {
  // A worker that has not loaded yet keeps the check waiting for as long as the test needs.
  await context.route('**/worker-*.js', () => undefined);
  const verdict = await check(app, WRAPPED);
  await app.dialog.locator('lw-progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(app.dialog.getByRole('progressbar')).toHaveCount(0);
  await expect(app.dialog.getByRole('textbox').first()).toBeFocused();
  await expect(verdict).toHaveCount(0);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(await check(app, WRAPPED)).toContainText('Correct');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`is accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.button('Try an example').click();
    await expect(app.dialog.getByRole('img')).toBeVisible();
    await expectAccessible(page);
    await expect(await check(app, transcript(ACROSS, DOWN))).toContainText('Correct');
    await expectAccessible(page);
  });
}
