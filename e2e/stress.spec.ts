import { cellsOf, populationOf } from '../src/life/patterns/pattern';
import { boardRle, GLIDER, GLIDER_RLE, R_PENTOMINO_RLE, universeOf } from './support/boards';
import { Monkey, type Move } from './support/monkey';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const SEED = Number(process.env['STRESS_SEED'] ?? 1970);

const PASTES = [GLIDER_RLE, R_PENTOMINO_RLE, 'xs4_33', 'no pattern'];
const FILES = [
  ...PASTES,
  boardRle(GLIDER, 30, 'B36/S23', 'K'),
  boardRle(GLIDER, 64, 'B2/S34H'),
  'x = 4, y = 1, rule = 345/2/4:P90,40\n2ABC!',
  'x = 3, y = 2, rule = B3/S23:T0,20\n3o$o!',
  'x = 2, y = 1, rule = B013/S2:T16,16\n2o!',
];

const editing = (monkey: Monkey): [number, Move][] => [
  [24, monkey.keys('Space Space n n n b b r + -')],
  [10, monkey.keys('d d e l q s s')],
  [28, monkey.keys('ArrowLeft ArrowUp Shift+ArrowRight Shift+ArrowDown Enter Enter Escape')],
  [12, monkey.keys('> < x y i Delete . , Control+a')],
  [10, monkey.keys('Control+z Control+z Control+Shift+z')],
  [6, monkey.drag('left')],
  [2, monkey.paste(PASTES)],
];

/** Brings the app to rest, and returns what the worker holds, as a saved file. */
async function saveAtRest(app: Workbench, format: string): Promise<string> {
  await app.press('Escape', 'Escape', 'Escape');
  await app.menu('Simulation', 'Run for');
  await app.confirm('Run', { Generations: '0' });
  await expect(app.button('Start')).toBeVisible();
  await app.menu('File', 'Save');
  await app.button(format).click();
  if (format === 'Text') await app.button('Save anyway').waitFor();
  const save = () => app.dialog.getByRole('button', { name: /^Save/ }).click();
  return String((await app.downloaded(save)).content);
}

test.describe(`with seed ${SEED}`, () => {
  // These look for races, so a failure that does not repeat still counts.
  test.describe.configure({ retries: 0 });
  test.setTimeout(600_000);
  test.use({ viewport: { width: 900, height: 700 } });

  // The app reports its own faults as notices, which the console never sees.
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      new MutationObserver(() => {
        for (const { textContent } of document.querySelectorAll('simple-snack-bar, lw-banners')) {
          if (/went wrong|stopped|cannot be painted/.test(textContent)) console.error(textContent);
        }
      }).observe(document, { childList: true, subtree: true }),
    ),
  );

  test('after 2,000 moves of every kind, the status is the worker’s', async ({ app, page }) => {
    await app.visit();
    await app.press('Space');
    const monkey = new Monkey(app, SEED);
    const views = ['Age', 'Neighbour counts', 'Births and', 'inspector', 'Auto-fit', 'Tiles Theme'];
    const others = ['Clear', 'Setup 2', 'HashLife', 'Tiles Engine', 'Automatic'];
    await monkey.play(2000, [
      ...editing(monkey).map(([weight, move]): [number, Move] => [3 * weight, move]),
      [15, monkey.keys('[ ] f p d')],
      [3, monkey.wheel()],
      [3, monkey.drag('right')],
      [8, monkey.drop(FILES)],
      [3, monkey.resizeWindow()],
      [4, monkey.command([...views, ...others])],
      [1, monkey.resizeBoard()],
    ]);
    const { generation, pattern, rule } = universeOf(await saveAtRest(app, 'Macrocell'));
    await app.expectState(generation, populationOf(pattern));
    await expect(page.getByTestId('rule')).toHaveText(rule.name);
    await app.button('Next').click();
    await app.expectState(generation + 1n);
  });

  test('after 1,000 edits and steps, the canvas shows the worker’s cells', async ({ app }) => {
    await app.visitBoard(GLIDER, 24);
    // Far enough back, Undo would leave this board for the one before it.
    await app.clickCell(12, 12);
    await expect(app.page).not.toHaveURL(/#/);
    await app.page.reload();
    await app.expectState(0, 6);
    await app.press('Space');
    const monkey = new Monkey(app, SEED);
    await monkey.play(1000, editing(monkey));
    const rows = (await saveAtRest(app, 'Text')).split('\n');
    const live = rows.flatMap((row, y) =>
      [...row].flatMap((c, x) => (c === 'x' ? `${x},${y}` : [])),
    );
    await app.expectCells(live);
    expect(await app.count('population')).toBe(live.length);
  });

  test('random actions in tabs and comparisons leave an exact count', async ({ app, page }) => {
    await app.visit();
    const monkey = new Monkey(app, SEED);
    await monkey.play(500, [
      ...editing(monkey),
      [8, monkey.keys('o')],
      [3, monkey.drop(FILES)],
      [1, monkey.resizeWindow()],
      [6, monkey.command(['What if', 'Compare', 'Compare', 'Close tab', 'Close tab'])],
    ]);
    const savedCells = async () => {
      const { pattern } = universeOf(await saveAtRest(app, 'Macrocell'));
      return new Map([...cellsOf(pattern)].map(({ x, y, state }) => [`${x},${y}`, state]));
    };
    await savedCells();
    await app.menu('File', 'What if');
    await expect(page.getByTestId('differences')).toHaveAttribute('data-value', '0');
    await app.press('d');
    await monkey.play(20, [
      [3, monkey.drag('left')],
      [1, monkey.keys('n')],
    ]);
    const one = await savedCells();
    await page.locator('[role=tab].beside').click();
    const other = await savedCells();
    const places = [...new Set([...one.keys(), ...other.keys()])];
    const count = places.filter((place) => one.get(place) !== other.get(place)).length;
    await expect(page.getByTestId('differences')).toHaveAttribute('data-value', String(count));
  });
});
