import { expect, type Locator } from '@playwright/test';
import type { Workbench } from './workbench';

export const cardOf = ({ page }: Workbench): Locator =>
  page.getByRole('region', { name: 'Lesson', exact: true });

export const verdictOf = ({ page }: Workbench): Locator => page.getByTestId('task-verdict');

/** A new step has the focus on its title. */
export const expectStep = (app: Workbench, title: string): Promise<void> =>
  expect(cardOf(app).getByRole('heading', { name: title, exact: true })).toBeFocused();

/** Presses a key until the focus is on an element. */
export async function tabTo(app: Workbench, target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 12; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await app.press(key);
  }
  await expect(target).toBeFocused();
}

/** Tabs to the board, where the cursor is in the middle, presses keys, and goes back to check. */
export async function answerOnBoard(app: Workbench, keys: string): Promise<void> {
  await tabTo(app, app.board);
  await app.press(...keys.split(' ').map((key) => (key === 'Enter' ? key : `Arrow${key}`)));
  await tabTo(app, app.button('Check'), 'Shift+Tab');
  await app.press('Enter');
}

export async function answerNumber(app: Workbench, answer: string): Promise<void> {
  await tabTo(app, app.page.getByRole('textbox', { name: 'Your answer' }));
  await app.press('ControlOrMeta+A');
  await app.page.keyboard.type(answer);
  await app.press('Enter');
}

/** A right answer puts the focus on the way on. */
export async function goOn(app: Workbench, button = 'Continue'): Promise<void> {
  await expect(verdictOf(app)).toContainText('Right.');
  await expect(app.button(button)).toBeFocused();
  await app.press('Enter');
}
