import { BLINKER, cells, evolved, GLIDER, R_PENTOMINO_RLE } from './support/boards';
import { expect, test } from './support/test';

test('the first visit shows Setup 1, paused, with a hint', async ({ app, page }) => {
  await app.visit();
  await app.expectState(0, 5);
  await expect(page.getByTestId('size')).toHaveText('100 × 100 torus');
  await expect(page.getByTestId('rule')).toHaveText('B3/S23');
  await app.expectCells(cells('50,49 51,49 49,50 50,50 50,51'));
  await expect(page.getByTestId('hint')).toContainText('press Start');
  await app.button('Start').click();
  await expect(page.getByTestId('hint')).toHaveCount(0);
});

test('the classroom blinker turns, and turns back', async ({ app }) => {
  await app.visitBoard(BLINKER);
  await app.button('Next').click();
  await app.expectCells(cells('6,4 6,5 6,6'));
  await app.menu('Simulation', 'Next');
  await app.expectCells(BLINKER);
  await app.expectState(2, 3);
});

test('buttons and menu items show whether the board runs', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('Simulation', 'Start');
  await expect(app.button('Pause')).toBeVisible();
  await expect(app.button('Next')).toBeDisabled();
  await expect(page.getByTestId('rate')).toHaveText(/^[1-9]\d* gen\/s$/);

  await app.button('Simulation').click();
  await expect(app.item('Start')).toBeDisabled();
  await expect(app.item('Next')).toBeDisabled();
  await app.item('Pause').click();
  await expect(app.button('Start')).toBeVisible();
  await expect(app.button('Next')).toBeEnabled();
  await expect(page.getByTestId('rate')).toHaveText('0 gen/s');
  await app.expectCells(evolved(GLIDER, await app.count('generation')));
});

test('Space starts and pauses, also after a menu, a dialog, a tool or a slider', async ({
  app,
  page,
}) => {
  await app.visitBoard(GLIDER);
  const before = [
    async () => undefined,
    () => app.menu('View', 'Theme', 'Light'),
    () => app.menu('Help', 'About').then(() => app.confirm('Close')),
    () => app.menu('Help', 'About').then(() => app.confirm('Close')),
    () => app.button('Erase').click(),
    () => page.getByRole('slider', { name: 'Speed' }).focus(),
  ];
  for (const act of before) {
    await act();
    await app.press('Space');
    await expect(app.button('Pause')).toBeVisible();
    await app.press('Space');
    await expect(app.button('Start')).toBeVisible();
  }
});

test('Reset returns to where the run began, and Clear empties the board', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await app.clickCell(7, 7);
  await app.press('n', 'n', 'n');
  await app.expectState(3, 5);
  await app.menu('Simulation', 'Reset');
  await app.expectState(0, 6);
  await app.expectCells([...GLIDER, '7,7']);

  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(0);
  await app.menu('Edit', 'Clear');
  await app.expectState(0, 0);
  await expect(app.button('Start')).toBeVisible();
});

test('Run for offers 100 generations, and stops on exactly that', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('Simulation', 'Speed');
  await app.button('1,000 a second').click();
  await app.confirm('Close');
  await app.press('n');
  await app.menu('Simulation', 'Run for');
  await expect(page.getByRole('textbox', { name: 'Generations' })).toHaveValue('100');
  await app.confirm('Run');
  await app.expectState(101, 5);
  await expect(app.button('Start')).toBeVisible();
  await app.expectCells(evolved(GLIDER, 101));
});

test('at full speed the R-pentomino has 116 cells at generation 1103', async ({ app }) => {
  await app.visit(R_PENTOMINO_RLE);
  await app.menu('Simulation', 'Speed');
  await app.button('Full speed').click();
  await app.confirm('Close');
  await app.menu('Simulation', 'Run for');
  await app.confirm('Run', { Generations: '1,103' });
  await app.expectState(1103, 116);
});

test('the speed starts at one generation a second, and keys change it', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  const slider = page.getByRole('slider', { name: 'Speed' });
  await slider.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', '1 a second');
  await app.button('Start').click();
  await expect(page.getByTestId('rate')).toHaveText('1 gen/s');
  await app.press('+', '+', '-');
  await expect(slider).toHaveAttribute('aria-valuetext', '2 a second');
});

test('a bad number is named, and nothing runs', async ({ app }) => {
  await app.visitBoard(GLIDER);
  await app.menu('Simulation', 'Run for');
  for (const text of ['-5', '2.5', 'many']) {
    await app.dialog.getByRole('textbox').fill(text);
    await app.press('Enter');
    await expect(app.dialog.getByRole('alert')).toContainText(`"${text}" is not a whole number`);
  }
  await app.confirm('Cancel');
  await app.expectState(0, 5);
});

test('paused and untouched, the app sends no messages and asks for no frames', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const spy = (owner: object, method: string) =>
      Reflect.set(
        owner,
        method,
        new Proxy(Reflect.get(owner, method), {
          apply(call, self, values) {
            performance.mark('work');
            return Reflect.apply(call, self, values);
          },
        }),
      );
    spy(Worker.prototype, 'postMessage');
    spy(window, 'requestAnimationFrame');
    spy(window, 'setTimeout');
  });
  const work = () => page.evaluate(() => performance.getEntriesByName('work').length);
  const workIn = async (milliseconds: number) => {
    const before = await work();
    await page.waitForTimeout(milliseconds);
    return (await work()) - before;
  };
  await app.visit();
  await app.press('Space');
  await expect.poll(() => workIn(100)).toBeGreaterThan(0);
  await app.press('Space');
  await expect(app.button('Start')).toBeVisible();
  // The autosave comes first.
  await expect.poll(() => workIn(1500)).toBe(0);
  expect(await workIn(2500)).toBe(0);
});

test('Help explains the four rules, each with a picture', async ({ app }) => {
  await app.visit();
  await app.menu('Help', 'The rules');
  await expect(app.dialog).toContainText(/Underpopulation.*Survival.*Overpopulation.*Birth/);
  await expect(app.dialog.locator('svg')).toHaveCount(4);
});
