import { expectAccessible } from './support/axe';
import { answerNumber, answerOnBoard, cardOf, expectStep, goOn, tabTo } from './support/lessons';
import { expect, test } from './support/test';

test('the tour is done by keyboard, moves only when asked, and leaves nothing behind', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await app.button('Learn the rules').press('Enter');

  await expectStep(app, 'One cell’s fate');
  await app.expectCells(['2,2']);
  await expectAccessible(page, 'The first step');
  await answerOnBoard(app, 'Enter');
  await goOn(app);
  await expectStep(app, 'A birth');
  await answerOnBoard(app, 'Enter');
  await goOn(app);
  await expectStep(app, 'All at once');
  await app.press('n');
  await app.expectCells(['3,2', '3,3', '3,4']);
  await answerNumber(app, '2');
  await goOn(app);
  await expectStep(app, 'Your turn');
  await answerOnBoard(app, 'Enter Left Enter Up Enter Right Enter');
  await expect(app.button('Continue')).toBeFocused();
  await expectAccessible(page, 'A task that is done');
  await goOn(app);
  await expectStep(app, 'The glider');
  await app.expectState(0, 5);
  await expect(app.button('Start')).toBeVisible();
  await app.press('Space');
  await expect.poll(() => app.count('generation')).toBeGreaterThan(3);
  await tabTo(app, app.button('Finish'));
  await app.press('Enter');

  await expect(app.notice).toContainText('4 of 4 tasks');
  await expect(app.tabs).toHaveCount(0);
  await expect(app.board).toBeFocused();
  await app.expectState(0, 5);
  const stored = await page.evaluate(() =>
    JSON.parse(localStorage.getItem('life-workbench.settings') ?? '{}'),
  );
  expect(stored.neighbourCounts).toBeFalsy();
  await app.menu('File', 'Recent boards');
  await expect(app.dialog).toContainText('Nothing has been saved yet.');
});

test('the tour can be left at any point, and the person’s board is as it was', async ({
  app,
  page,
}) => {
  await app.visitBoard(['1,1', '2,1', '3,1']);
  await app.clickCell(7, 7);
  await app.menu('Help', 'Tour');
  await expectStep(app, 'One cell’s fate');
  await app.press('Escape');
  await expect(cardOf(app)).toHaveCount(0);
  await app.expectCells(['1,1', '2,1', '3,1', '7,7']);

  await app.menu('Help', 'Tour');
  await page.getByRole('button', { name: 'Step 4' }).click();
  await app.expectCells([]);
  await app.clickCell(1, 1);
  await app.expectCells(['1,1']);
  // Undo stays within the step.
  await app.press('ControlOrMeta+Z');
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Close Tour').click();
  await expect(cardOf(app)).toHaveCount(0);
  await app.press('ControlOrMeta+Z');
  await app.expectCells(['1,1', '2,1', '3,1']);
  await page.reload();
  await app.expectCells(['1,1', '2,1', '3,1']);
  await expect(cardOf(app)).toHaveCount(0);
});
