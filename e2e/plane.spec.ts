import { readFileSync } from 'node:fs';
import { finish } from '../src/life/common/task';
import { createEngine } from '../src/life/engines/create-engine';
import { advanceTo } from '../src/life/engines/engine';
import { GLIDER_RLE, R_PENTOMINO_RLE, universeOf } from './support/boards';
import { ALIVE, livePatch, patches } from './support/canvas';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

/** Under Seeds this grows chaotically for ever, so that a far jump never ends. */
const EXPLOSION = 'x = 5, y = 4, rule = B2/S\n2o2bo$bobo$o2b2o$b2o!';
/** A glider at the 16 pixels a cell of a fit, less one grid line. */
const FITTED_GLIDER = 47;

const exact = async (app: Workbench, of: string) =>
  BigInt((await app.page.getByTestId(of).getAttribute('data-value'))!);

test('Fit finds a glider after 10^30 generations, and it can be edited', async ({ app, page }) => {
  await app.visit(`#CXRLE Pos=0,0\n${GLIDER_RLE}`);
  await livePatch(page, ({ width }) => width === FITTED_GLIDER);
  await app.goTo('10^30');
  await app.expectState(10n ** 30n, 5);
  await expect.poll(async () => (await patches(page))[ALIVE]).toBeUndefined();
  await expect(app.notice).toContainText('Fit finds it');
  await app.press('f');
  const { x, y } = await livePatch(page, ({ width }) => width === FITTED_GLIDER);
  await page.mouse.click(x + 8, y + 8);
  const travelled = 10n ** 30n / 4n;
  await expect(page.getByTestId('cell')).toHaveText(`(${travelled}, ${travelled})`);
  await app.expectState(10n ** 30n, 6);
  expect(await app.savedRle()).toContain(`Pos=${travelled},${travelled} Gen=${10n ** 30n}`);
});

test('zoom runs from one large cell to a pattern 2^100 wide', async ({ app, page }) => {
  // A glider leaves a block behind.
  await app.visit('x = 9, y = 9\n2o$2o5$7bo$8bo$6b3o!');
  await app.expectState(0, 9);
  await app.press(...Array(8).fill(']'));
  await page.mouse.move(600, 300);
  await expect.poll(async () => (await patches(page))['#eef0f6']?.count).toBeLessThan(6000);
  await app.goTo('2^102');
  await app.expectState(2n ** 102n, 9);
  await app.menu('View', 'Fit');
  await livePatch(page, ({ count, width, height }) => count < 40 && width > 200 && height > 200);
});

test('a macrocell too large to expand opens and saves as a tree', async ({ app }) => {
  const file = 'formats/huge-population.mc';
  const cases: { file: string; generations: number; population: string }[] = JSON.parse(
    readFileSync('fixtures/cases/expected.json', 'utf8'),
  );
  const { generations, population } = cases.find((each) => each.file === file)!;
  await app.visit();
  await app.openFile(readFileSync(`fixtures/cases/${file}`));
  await expect.poll(() => app.count('population')).toBeGreaterThan(2 ** 53);
  await app.goTo(String(generations));
  await app.expectState(generations, BigInt(population));
  await app.menu('File', 'Save');
  await expect(app.dialog.getByRole('alert')).toContainText(/macrocell/i);
  await app.button('Macrocell').click();
  const { content } = await app.downloaded(() => app.confirm('Save'));
  expect(content.length).toBeLessThan(10_000);
  await app.menu('Edit', 'Clear');
  await app.expectState(0, 0);
  await app.openFile(content);
  await app.expectState(generations, BigInt(population));
});

test('auto-fit follows the pattern until the person moves the camera', async ({ app, page }) => {
  await app.visit(GLIDER_RLE);
  await app.menu('View', 'Zoom', 'Auto-fit');
  await app.goTo('10^6');
  await app.expectState(1_000_000, 5);
  const start = await livePatch(page, ({ width }) => width === FITTED_GLIDER);
  await app.openFile(R_PENTOMINO_RLE);
  await app.goTo('1103');
  await app.expectState(1103, 116);
  // Its gliders are 500 cells apart by now, so that at the first zoom nearly all would be outside.
  await livePatch(page, ({ count, height }) => height > 200 && count < start.count);
  await app.press(']');
  await app.button('View').click();
  await app.item('Zoom').click();
  await expect(app.item('Auto-fit')).not.toBeChecked();
});

test('each engine can be pinned, mid-run, with the same result', async ({ app, page }) => {
  await app.visit(R_PENTOMINO_RLE);
  for (const [engine, generation] of [
    ['Reference', 100],
    ['HashLife', 600],
    ['Tiles', 1103],
  ] as const) {
    await app.menu('Simulation', 'Engine', engine);
    await app.goTo(String(generation));
    await app.expectState(generation);
    await expect(page.getByTestId('engine')).toHaveText(`${engine} engine, pinned`);
  }
  await app.expectState(1103, 116);
  await app.menu('Simulation', 'Engine', 'Automatic');
  await app.goTo('10^12');
  await app.expectState(10 ** 12, 116);
  await expect(page.getByTestId('engine')).toHaveText('HashLife engine');
});

test('past full speed, the run goes in leaps of 2^n', async ({ app }) => {
  await app.visit(GLIDER_RLE);
  await app.menu('Simulation', 'Speed');
  await app.confirm('Close', { 'Any other leap: n': '70' });
  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(2 ** 72);
  await app.button('Pause').click();
  await expect(app.button('Start')).toBeVisible();
  expect(String((await exact(app, 'generation')) % 2n ** 70n)).toBe('0');
  expect(await app.count('population')).toBe(5);
});

test('a tube with one infinite side wraps the other', async ({ app, page }) => {
  await app.visit('#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23:T0,8\nbo$2bo$3o!');
  await expect(page.getByTestId('size')).toHaveText('∞ × 8 torus');
  await app.goTo('320');
  await app.expectState(320, 5);
  expect(await app.savedRle()).toContain('Pos=80,0');
});

test.describe('during a jump that would take for ever', () => {
  test.beforeEach(async ({ app, page }) => {
    await app.visit(EXPLOSION);
    await app.menu('Simulation', 'Engine', 'HashLife');
    await app.goTo('10^12');
    await expect(page.getByRole('progressbar', { name: /Going to generation/ })).toBeVisible();
  });

  test('Cancel leaves a whole generation', async ({ app, page }) => {
    await app.button('Cancel').click();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
    const other = createEngine(universeOf(EXPLOSION), { choice: 'tiles' });
    finish(advanceTo(other, await exact(app, 'generation')));
    await app.expectState(other.generation, other.population());
  });

  test('pan, zoom, toggling and Pause are carried out', async ({ app, page }) => {
    const box = (await app.board.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await app.press(...Array(20).fill('['));
    await page.mouse.move(x, y);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x + 100, y);
    await page.mouse.up({ button: 'right' });
    await livePatch(page, (dot) => dot.width < 8 && Math.abs(dot.x - x - 100) < 8);
    await page.mouse.move(x - 100, y);
    await page.mouse.down();
    await livePatch(page, ({ width }) => width > 190);
    await page.mouse.up();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await app.button('Pause').click();
    await expect(app.button('Start')).toBeVisible();
    await expect(page.getByRole('progressbar')).toHaveCount(0);
  });
});

test('a pattern that outgrows the memory pauses, and can be saved', async ({ app }) => {
  const row = `${'2o998b'.repeat(20)}1000$\n`;
  await app.visit(`x = 20000, y = 20000, rule = B1/S\n${row.repeat(20)}!`);
  await app.menu('Simulation', 'Engine', 'Tiles');
  await app.menu('File', 'Settings');
  await app.confirm('Apply', { 'Engine memory in MB': '16' });
  await app.goTo('4000');
  await expect(app.notice).toContainText(/Paused.*memory limit of 16 MB/);
  await expect(app.button('Start')).toBeVisible();
  const generation = await app.count('generation');
  expect(generation).toBeGreaterThan(0);
  expect(String(universeOf(await app.savedRle()).generation)).toBe(String(generation));
});

test('Reset brings a gun back into view after a far jump and Fit', async ({ app, page }) => {
  await app.visit('o!');
  await app.menu('Patterns', 'Setup 2');
  await app.goTo('10^9');
  await app.expectState(10 ** 9);
  await app.press('f');
  await app.button('Reset').click();
  await app.expectState(0, 36);
  await livePatch(page, ({ width, count }) => width > 500 && count > 36 * 200);
});
