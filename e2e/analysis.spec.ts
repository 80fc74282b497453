import type { Locator } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const R_PENTOMINO = 'x = 3, y = 3\nb2o$2o$bo!';
const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
/** It copies itself for ever, so the search ends only at its limit. */
const REPLICATOR = 'x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!';
const GUN =
  'x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
/** On a board of 12 × 8: a block at (1, 1), and a blinker around (8, 4). */
const BLOCK_AND_BLINKER = '#CXRLE Pos=-5,-3\nx = 9, y = 4, rule = B3/S23:P12,8\n2o$2o2$6b3o!';
const ACCENT = { red: 0xc2, green: 0x18 };

async function open(app: Workbench, name: string): Promise<Locator> {
  await app.menu('Analyse', name);
  return app.page.getByRole('region', { name, exact: true });
}

async function expectFacts(panel: Locator, facts: Record<string, string>): Promise<void> {
  await expect(panel.getByRole('term')).toHaveText(Object.keys(facts));
  await expect(panel.getByRole('definition')).toHaveText(Object.values(facts));
}

async function markedCells(app: Workbench): Promise<string[]> {
  const near = (hex: string, at: number, value: number) =>
    Math.abs(parseInt(hex.slice(at, at + 2), 16) - value) < 4;
  return Object.entries((await app.look()).colours)
    .filter(([, hex]) => near(hex, 1, ACCENT.red) && near(hex, 3, ACCENT.green))
    .map(([place]) => place)
    .sort();
}

test.describe('Identify', () => {
  test('names a glider, with its period, displacement, speed, heat and apgcode', async ({
    app,
  }) => {
    await app.visit(GLIDER);
    await expectFacts(await open(app, 'Identify'), {
      Name: 'Glider',
      Kind: 'Spaceship',
      Period: '4',
      Displacement: '1 right and 1 down in each period',
      Speed: 'c/4 diagonal',
      Heat: '4 cells change in a generation',
      apgcode: 'xq4_153',
    });
  });

  test('says when a pattern becomes periodic, and goes there', async ({ app }) => {
    await app.visit('x = 4, y = 1\n4o!');
    const panel = await open(app, 'Identify');
    await expect(panel.getByRole('status')).toHaveText('At generation 2 it becomes a still life.');
    await expect(panel).toContainText('xs6_696');
    await panel.getByRole('button', { name: 'Go to generation 2' }).click();
    await app.expectState(2, 6);
  });

  test('says first that a gun is one, and then what the torus makes of it', async ({ app }) => {
    await app.visit(GUN.replace('y = 9', 'y = 9, rule = B3/S23:T100,100'));
    const panel = await open(app, 'Identify');
    await expect(panel).toContainText(/It is a gun of period 30\..*becomes an oscillator/);
    await expect(panel.getByRole('definition').first()).toHaveText('Gosper glider gun');
    await expect(panel.getByRole('list', { name: 'Each period emits' })).toHaveText(/Glider.*× 1/);
    await expectAccessible(app.page);
  });

  test('takes the selection alone', async ({ app }) => {
    await app.visit(BLOCK_AND_BLINKER);
    const panel = await open(app, 'Identify');
    await expect(panel).toContainText('Oscillator');
    await app.board.press('s');
    await app.drag([0, 0], [3, 3]);
    await panel.getByRole('button', { name: 'Identify selection' }).click();
    await expect(panel).toContainText('The 4 × 4 selection');
    await expect(panel.getByRole('definition').first()).toHaveText('Block');
  });

  test('says unknown at the limit, and offers a higher one', async ({ app }) => {
    await app.visit(R_PENTOMINO);
    const panel = await open(app, 'Identify');
    const limit = panel.getByRole('textbox', { name: 'Generation limit' });
    await limit.fill('many');
    await expect(panel.getByRole('alert')).toContainText('not "many"');
    await limit.fill('500');
    await limit.press('Enter');
    await expect(panel.getByRole('status')).toContainText('Unknown after 500 generations');
    await panel.getByRole('button', { name: 'Try 5,000 generations' }).click();
    await expect(panel.getByRole('status')).toContainText('Settles at generation 1,103');
  });
});

test.describe('Census', () => {
  test('counts the ash of the R-pentomino, and a row goes to it', async ({ app }) => {
    await app.visit(R_PENTOMINO);
    const panel = await open(app, 'Census');
    await expect(panel.getByRole('status')).toHaveText(
      'Settles at generation 1,103 into 25 objects.',
    );
    const rows = await panel.getByRole('listitem').allInnerTexts();
    const counts = rows.map((row) => row.split('\n')).map((lines) => [lines[0], lines.at(-1)]);
    expect(Object.fromEntries(counts)).toEqual({
      Block: '× 8',
      Glider: '× 6',
      Beehive: '× 4',
      Blinker: '× 4',
      Boat: '× 1',
      Loaf: '× 1',
      Ship: '× 1',
    });
    const gliders = panel.getByRole('button', { name: /^Glider/ });
    await gliders.press('Enter');
    await app.expectState(1103, 116);
    await expect(gliders).toHaveAttribute('aria-pressed', 'true');
  });

  test('counts what a gun has made so far, and lists the gun apart', async ({ app }) => {
    await app.visit(GUN);
    await app.goTo('300');
    await app.expectState(300);
    const panel = await open(app, 'Census');
    await panel.getByRole('button', { name: 'What is here now' }).click();
    await expect(panel.getByRole('status')).toHaveText(
      'Generation 300 has 12 objects, and 28 cells in 1 active region.',
    );
    await expect(panel.getByRole('button', { name: /^Glider/ })).toContainText('× 10');
    await panel.getByRole('button', { name: /^28 active cells/ }).click();
    await app.expectState(300);
    await expectAccessible(app.page);
  });

  test('counts a selection as it is now', async ({ app }) => {
    await app.visit(BLOCK_AND_BLINKER);
    await app.board.press('s');
    await app.drag([0, 0], [3, 3]);
    const panel = await open(app, 'Census');
    await expect(panel.getByRole('listitem')).toHaveCount(2);
    await panel.getByRole('button', { name: 'What is here now' }).click();
    await expect(panel.getByRole('listitem')).toHaveText([/^Block/]);
  });

  test('zooms to the objects of a row', async ({ app }) => {
    await app.visit('#CXRLE Pos=400,400\nx = 2, y = 2, rule = B3/S23:P1000,1000\n2o$2o!');
    await (await open(app, 'Census')).getByRole('button', { name: /^Block/ }).click();
    await expect(async () => {
      await app.board.hover({ position: { x: 5, y: 5 } });
      await app.board.hover();
      await expect(app.page.getByRole('contentinfo')).toContainText(/90[01], 90[01]/, {
        timeout: 1000,
      });
    }).toPass();
  });

  test('marks the objects of one row, until the panel closes', async ({ app }) => {
    await app.visit(BLOCK_AND_BLINKER);
    const panel = await open(app, 'Census');
    await panel.getByRole('button', { name: /^Blinker/ }).click();
    await app.board.press('f');
    await expect.poll(() => markedCells(app)).toEqual(['7,4', '8,4', '9,4']);
    await panel.getByRole('button', { name: /^Block/ }).click();
    await app.board.press('f');
    await expect.poll(() => markedCells(app)).toEqual(['1,1', '1,2', '2,1', '2,2']);
    await app.button('Close panel').click();
    await expect.poll(() => markedCells(app)).toEqual([]);
  });

  test('says that an edit has made it stale, but not a step', async ({ app }) => {
    await app.visit(BLOCK_AND_BLINKER);
    const panel = await open(app, 'Census');
    await expect(panel.getByRole('listitem')).toHaveCount(2);
    await app.board.press('n');
    await app.expectState(1);
    await expect(panel).not.toContainText('out of date');
    await app.clickCell(8, 4);
    await expect(panel.getByRole('status')).toContainText('out of date');
    await expect(panel.getByRole('button', { name: /^Blinker/ })).toBeDisabled();
    await app.button('Count again').click();
    await expect(panel.getByRole('status')).toHaveText('Settles at generation 2 into 1 object.');
  });

  test('marks nothing when a later edit on the timeline changes the outcome', async ({ app }) => {
    // The row of four becomes a beehive in two generations, unless it is edited on the way.
    await app.visit('#CXRLE Pos=-2,0\nx = 4, y = 1, rule = B3/S23:P12,8\n4o!');
    await app.board.press('n');
    await app.expectState(1, 6);
    await app.clickCell(5, 3);
    await app.expectState(1, 5);
    await app.board.press('b');
    await app.expectState(0, 4);
    const panel = await open(app, 'Census');
    await panel.getByRole('button', { name: /^Beehive/ }).click();
    await expect(panel.getByRole('status')).toContainText('takes another course');
    await expect.poll(() => markedCells(app)).toEqual([]);
  });
});

for (const name of ['Identify', 'Census']) {
  test(`${name} leaves the run alone, and can be cancelled`, async ({ app }) => {
    await app.visit(REPLICATOR);
    const panel = await open(app, name);
    await panel.getByRole('textbox').fill('10^9');
    await panel.getByRole('textbox').press('Enter');
    await expect(panel.getByRole('progressbar')).toBeVisible();
    await app.board.press('n');
    await app.expectState(1);
    await panel.getByRole('button', { name: 'Cancel' }).press('Enter');
    await expect(panel.getByRole('status')).toHaveText('Cancelled.');
    await expect(panel.getByRole('button', { name: /again/ })).toBeFocused();
    await panel.getByRole('textbox').fill('100');
    await panel.getByRole('textbox').press('Enter');
    await expect(panel.getByRole('status')).toContainText('Unknown after 100 generations');
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`Identify and Census are accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.visit(BLOCK_AND_BLINKER);
    await expect(await open(app, 'Identify')).toContainText('Oscillator');
    await expectAccessible(page);
    await (await open(app, 'Census')).getByRole('button', { name: /^Block/ }).click();
    await expectAccessible(page);
  });
}
