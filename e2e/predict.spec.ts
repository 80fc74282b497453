import { expectAccessible } from './support/axe';
import { verdictOf } from './support/lessons';
import { expect, test } from './support/test';

const ROW = ['3,4', '4,4', '5,4'];

test('Predict explains each wrong cell, and nothing gives the answer away', async ({
  app,
  page,
}) => {
  await app.visitBoard(ROW);
  await app.menu('View', 'Cell inspector');
  await app.menu('Simulation', 'Predict');
  await expect(page.getByRole('heading', { name: 'Predict generation 1' })).toBeFocused();
  await expect(page.getByTestId('inspector')).toHaveCount(0);
  await app.press('n', 'Space');
  await app.button('Next').click();
  await expect(app.notice).toContainText('Predict first');
  await app.menu('View', 'Births and deaths');
  await expect(app.notice).toContainText('would give the answer away');

  for (const [x, y] of [
    [3, 4],
    [4, 3],
    [4, 4],
    [4, 5],
  ])
    await app.clickCell(x, y);
  await expect(page.getByTestId('guess')).toHaveCount(4);
  await app.button('Check').click();
  await expect(page.getByRole('list', { name: 'Wrong cells' }).getByRole('listitem')).toHaveText([
    /\(4, 4\).*has 2 live neighbours, so it survives/,
    /\(5, 4\).*has 1 live neighbour, so it dies of underpopulation/,
  ]);
  await expect(page.getByTestId('wrong-cell')).toHaveCount(2);
  await app.expectState(0, 3);
  await app.expectCells(ROW);
  await expectAccessible(page, 'Wrong cells');

  await app.clickCell(4, 4);
  await app.button('Go to cell (5, 4)').click();
  await app.press('Enter');
  await app.button('Check').click();
  await expect(verdictOf(app)).toContainText('Right.');
  await app.press('n');
  await expect(page.getByRole('heading', { name: 'Predict generation 2' })).toBeVisible();
  await expect(page.getByTestId('guess')).toHaveCount(0);
  await app.press('n');
  await app.button('Stop predicting').click();
  await app.expectCells(['4,3', '4,4', '4,5']);
  await expect(page.getByTestId('inspector')).toBeVisible();
  await expect(app.button('Undo')).toBeDisabled();
});

test('Predict works under a rule of three states, and checks only a selection', async ({
  app,
  page,
}) => {
  await app.visit('x = 8, y = 8, rule = B2/S/3:P8,8\n$.A5$6.A!');
  await app.menu('Simulation', 'Predict');
  await app.clickCell(1, 1);
  await app.button('Check').click();
  await expect(verdictOf(app)).toContainText('1 cell is wrong');
  await app.menu('Edit', 'Tool', 'Select');
  await app.drag([0, 0], [3, 3]);
  await expect(page.getByText('Only the selection is checked')).toBeVisible();
  await app.button('Check').click();
  await expect(verdictOf(app)).toContainText('Right.');
});
