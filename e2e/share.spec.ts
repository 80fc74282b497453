import { readFileSync } from 'node:fs';
import { expectAutosaved, storedRecords } from './support/storage';
import { expect, test, watchForFaults } from './support/test';
import { Workbench } from './support/workbench';

// The gun and eater's populations at generations 300 and 3,000, from bgolly.
const [WRECKED, EATING] = [61, 53];

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('stamp a gun, aim an eater, run, rewind, nudge, undo, reload, share, and open the link afresh', async ({
  app,
  page,
  browser,
}) => {
  const stamp = async (name: string, column: number, row: number) => {
    await page.getByRole('searchbox').fill(name);
    await app.button(`Stamp ${name}`).click();
    await expect(page.getByRole('group', { name: 'Pasting' })).toBeVisible();
    await app.clickCell(column, row);
    await expect(page.getByRole('group', { name: 'Pasting' })).toHaveCount(0);
  };
  await app.visit();
  await app.menu('File', 'New');
  await app.dialog.getByRole('button', { name: 'Dead' }).click();
  await app.confirm('Create', { Width: '60', Height: '60' });
  await app.menu('Patterns', 'Library');
  await stamp('Gosper glider gun', 22, 16);
  await stamp('Eater 1', 45, 40);
  await app.expectState(0, 43);

  // One cell off its lane, the eater is wrecked.
  await app.goTo('300');
  await app.expectState(300, WRECKED);
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await app.expectState(0, 43);

  await app.button('Select').click();
  await app.drag([42, 37], [48, 43]);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Control+z');
  await app.goTo('300');
  await app.expectState(300, EATING);
  await app.goTo('3000');
  await app.expectState(3000, EATING);
  const { painted } = await app.look();

  await expectAutosaved(page, 'Generation 3,000');
  await page.reload();
  await app.expectState(3000, EATING);
  await app.menu('File', 'Share');
  await expect(app.dialog.getByRole('status')).toHaveText('Link copied to the clipboard.');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const clean = await browser.newContext({ serviceWorkers: 'block' });
  const faults = await watchForFaults(clean);
  const visitor = new Workbench(await clean.newPage());
  await visitor.page.setViewportSize(page.viewportSize()!);
  await visitor.page.goto(link);
  await visitor.expectState(3000, EATING);
  await expect(visitor.page.getByTestId('size')).toHaveText('60 × 60 dead edges');
  await visitor.expectCells(painted);
  expect(faults).toEqual([]);
  await clean.close();
});

test('a link of version 1 opens, and leaves the visitor’s work alone', async ({ app, page }) => {
  await app.visit();
  await app.menu('Patterns', 'Setup 3');
  await expectAutosaved(page, 'Generation 0, 48 cells');
  const own = await storedRecords(page);

  await page.goto('about:blank');
  await page.goto(`./${readFileSync('fixtures/stored/v1/link.txt', 'utf8').trim()}`);
  await app.expectState(8, 5);
  await app.button('Next').click();
  await app.expectState(9, 5);
  await app.visit();
  await app.expectState(0, 48);

  await app.visit('x = 1, y = 1, rule = B3/S23:T10,10\no!');
  await app.expectState(0, 1);
  await app.clickCell(0, 0);
  await expectAutosaved(page, 'Generation 0, 2 cells');
  expect(await storedRecords(page)).toEqual(expect.arrayContaining(own));
  await expect(page).not.toHaveURL(/#/);
  await page.reload();
  await app.expectState(0, 2);
});

for (const [fragment, population] of [
  ['xq4_153', 5],
  ['.O%0A..O%0AOOO', 5],
  ['x+%3D+3%2C+y+%3D+1%0A3o%21', 3],
  ['%23C 100% sure & true%0Ax = 2, y = 1, rule = B3/S23:T9+1,9%0A2o!', 2],
] as const) {
  test(`#pattern=${fragment} opens`, async ({ app, page }) => {
    await page.goto(`./#pattern=${fragment}`);
    await app.expectState(0, population);
    await expect(page.getByTestId('hint')).toHaveCount(0);
  });
}

for (const [fragment, words] of [
  ['#state=1.AAAA', 'damaged'],
  ['#state=3.AAAA', 'newer version'],
  ['#pattern=<img src=x>', 'format'],
]) {
  test(`the link ${fragment} is refused, and the board stays`, async ({ app, page }) => {
    await page.goto(`./${fragment}`);
    await expect(app.notice).toContainText(words);
    await app.expectState(0, 5);
  });
}

test('a board too large for a link is offered as a file', async ({ app }) => {
  await app.visit('x = 0, y = 0, rule = B3/S23:T1000,1000\n!');
  await app.menu('Board', 'Random');
  await app.confirm('Fill');
  await expect.poll(() => app.count('population')).toBeGreaterThan(0);
  await app.menu('File', 'Share');
  await expect(app.dialog).toContainText('too large for a link');
  await app.button('Save as a file').click();
  await expect(app.dialog.getByRole('heading', { name: 'Save' })).toBeVisible();
});
