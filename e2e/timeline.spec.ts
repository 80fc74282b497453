import { expect, test } from './support/test';

const GLIDER = 'x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!';
const gliderAt = (shift: number) =>
  [
    [10, 9],
    [11, 10],
    [9, 11],
    [10, 11],
    [11, 11],
  ].map(([x, y]) => `${x + shift},${y + shift}`);
const BLOCK = ['1,1', '2,1', '1,2', '2,2'];

test('the timeline scrubs across an edit, and an edit after a rewind drops what came later', async ({
  app,
  page,
}) => {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await app.visit(GLIDER);
  await app.goTo('8');
  await app.drag([1, 1], [2, 1]);
  await app.drag([1, 2], [2, 2]);
  await app.goTo('17');
  await app.button('Back').click();
  await app.expectCells([...gliderAt(4), ...BLOCK]);

  // The edit was at generation 8 of 17.
  const [track, mark] = [
    await timeline.boundingBox(),
    await page.getByTestId('edit-mark').boundingBox(),
  ];
  expect((mark!.x - track!.x) / track!.width).toBeCloseTo(8 / 17, 1);

  await timeline.fill('4');
  await app.expectCells(gliderAt(1));
  await timeline.fill('12');
  await app.expectCells([...gliderAt(3), ...BLOCK]);

  await timeline.fill('4');
  await app.clickCell(18, 1);
  await expect(timeline).toHaveAttribute('max', '4');
  await app.goTo('12');
  await app.expectCells(gliderAt(3));

  await app.button('Undo').click();
  await app.expectState(4, 5);
  await expect(timeline).toHaveAttribute('max', '17');
});

test('the timeline shows where it starts', async ({ app, page }) => {
  await app.visit(`#CXRLE Gen=500\n${GLIDER}`);
  await expect(page.getByTestId('timeline-start')).toHaveText('500');
  await expect(app.button('Back')).toBeDisabled();
});

test('the default board goes to 10^30, and back from there', async ({ app }) => {
  await app.visit();
  await app.menu('Simulation', 'Go to');
  await app.dialog.getByRole('textbox').fill('10^30');
  await expect(app.dialog.getByRole('status')).toContainText('may never arrive');
  await app.confirm('Go');
  // From bgolly: on this torus, the R-pentomino ends with 145 cells.
  await app.expectState(10n ** 30n, 145);
  await app.press('b');
  await app.expectState(10n ** 30n - 1n, 145);
});
