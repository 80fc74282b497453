import { expectAccessible } from './support/axe';
import { boardRle, cells, evolved, GLIDER, moved } from './support/boards';
import { patches } from './support/canvas';
import { expect, test } from './support/test';
import { dropFiles } from './support/transfers';
import type { Workbench } from './support/workbench';
import { workersNamed } from './support/workers';

const SIDE = 24;
const ACCENT = '#c2185b';
const R_PENTOMINO = cells('11,10 12,10 10,11 11,11 11,12');
const FLIPPED = [...R_PENTOMINO, '13,12'];

const without = (a: string[], b: string[]) => a.filter((cell) => !b.includes(cell));

async function expectCount(app: Workbench, count: number): Promise<void> {
  await expect(app.page.getByTestId('differences')).toHaveAttribute('data-value', String(count));
}

/** Checks the count, and that just the cells which only the active board has are filled in. */
async function expectCompared(app: Workbench, own: string[], other: string[], generation: number) {
  const [here, there] = [own, other].map((start) => evolved(start, generation, SIDE));
  await app.expectState(generation, here.length);
  await expectCount(app, without(here, there).length + without(there, here).length);
  await expect
    .poll(async () => {
      const { colours } = await app.look();
      return Object.keys(colours)
        .filter((cell) => colours[cell] === ACCENT)
        .sort();
    })
    .toEqual(without(here, there).sort());
}

async function whatIf(app: Workbench): Promise<void> {
  await app.visitBoard(R_PENTOMINO, SIDE);
  await app.menu('File', 'Compare');
  await expectCount(app, 0);
  await app.clickCell(13, 12);
  await expectCount(app, 1);
}

const otherPane = (app: Workbench) => app.page.getByTestId('other-board');

test('what if: one flipped cell spreads, and time is linked both ways', async ({ app, page }) => {
  await whatIf(app);
  await expect(app.tabs).toHaveCount(2);
  await expect(otherPane(app)).toBeVisible();
  await expectAccessible(page);
  await app.press('n', 'n', 'n');
  await expectCompared(app, FLIPPED, R_PENTOMINO, 3);
  await app.goTo('40');
  await expectCompared(app, FLIPPED, R_PENTOMINO, 40);
  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(50);
  await app.button('Pause').click();
  await expect(app.button('Start')).toBeVisible();
  await expectCompared(app, FLIPPED, R_PENTOMINO, await app.count('generation'));
  await app.goTo('12');
  await app.button('Back').click();
  await expectCompared(app, FLIPPED, R_PENTOMINO, 11);

  await app.tabs.first().click();
  await expectCompared(app, R_PENTOMINO, FLIPPED, 11);
  await app.button('Next').click();
  await expectCompared(app, R_PENTOMINO, FLIPPED, 12);
  await app.button('Stop comparing').click();
  await expect(otherPane(app)).toHaveCount(0);
  await app.button('Next').click();
  await app.expectCells(evolved(R_PENTOMINO, 13, SIDE));
  expect((await patches(page))[ACCENT]).toBeUndefined();
  await app.tabs.last().click();
  await app.expectState(12);
});

test('a click on the other board draws there, and a run goes on', async ({ app, page }) => {
  await whatIf(app);
  const point = await app.pointOf(13, 12);
  const across = (await otherPane(app).boundingBox())!.x - (await app.board.boundingBox())!.x;
  await page.mouse.click(point.x + across, point.y);
  await expect(app.tabs.first()).toHaveAttribute('aria-selected', 'true');
  await expectCompared(app, FLIPPED, FLIPPED, 0);

  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(2);
  await app.tabs.last().click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(60);
  await app.button('Pause').click();
  await expectCount(app, 0);
  await expect(page.locator('[role=tab][aria-description=Running]')).toHaveCount(0);
});

test('a comparison hides a card of notes, and a file that opens in it shows its own', async ({
  app,
  page,
}) => {
  const card = page.getByRole('note', { name: 'About this pattern' });
  await app.visit(`#C The first.\n${boardRle(GLIDER)}`);
  await expect(card).toBeVisible();
  await app.menu('File', 'What if');
  await expectCount(app, 0);
  await expect(card).toHaveCount(0);
  await app.openFile(`#C The second.\n${boardRle(R_PENTOMINO, SIDE)}`);
  await expect(card).toContainText('The second.');
  await expect(otherPane(app)).toBeVisible();
});

test('the colours of many states are faded, and the marks are not', async ({ app, page }) => {
  const STATE_4 = '#e53935';
  await app.visit('x = 3, y = 1, rule = LifeHistory:T10,10\nD.D!');
  await expect.poll(async () => (await patches(page))[STATE_4]?.count).toBeGreaterThan(0);
  await app.menu('File', 'What if');
  await expectCount(app, 0);
  await page.getByTestId('board').click();
  await expect.poll(async () => (await patches(page))[ACCENT]?.count).toBeGreaterThan(0);
  expect((await patches(page))[STATE_4]).toBeUndefined();
});

test('the camera is linked, whichever board is moved', async ({ app, page }) => {
  // At this width the two panes have the same whole number of pixels.
  await page.setViewportSize({ width: 1441, height: 900 });
  await app.visitBoard(R_PENTOMINO, SIDE);
  await app.menu('File', 'What if');
  await expectCount(app, 0);
  const pictures = () =>
    page.locator('lw-board canvas').evaluateAll((canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) => {
        const copy = Object.assign(document.createElement('canvas'), { width: 600, height: 600 });
        copy.getContext('2d')!.drawImage(canvas, 0, 0);
        return copy.toDataURL();
      }),
    );
  const seen = new Set<string>();
  const expectNewSharedView = async () => {
    await expect(async () => {
      const [left, right] = await pictures();
      expect(left === right && !seen.has(left)).toBe(true);
      seen.add(left);
    }).toPass({ timeout: 20_000 });
  };
  await app.pointOf(0, 0);
  await expectNewSharedView();
  await app.button('Zoom out').click();
  await expectNewSharedView();
  await otherPane(app).hover({ position: { x: 200, y: 200 } });
  await page.mouse.wheel(0, -100);
  await expectNewSharedView();
});

test('another rule on the copy shows where it matters', async ({ app, page }) => {
  // The middle cell has six neighbours, so only HighLife gives birth to it.
  await app.visitBoard(cells('10,10 11,10 12,10 10,12 11,12 12,12'), SIDE);
  await app.menu('File', 'What if');
  await expectCount(app, 0);
  await app.applyRule('HighLife');
  await app.button('Next').click();
  await expectCount(app, 1);
  await expect(page.getByText('Unnamed board · B3/S23')).toBeVisible();
});

test('with three boards the partner is chosen, and a third tab ends it', async ({ app, page }) => {
  await app.visit(`#N First\n${boardRle(GLIDER, SIDE)}`);
  const later = `#CXRLE Gen=100\n${boardRle(GLIDER, SIDE)}`;
  await dropFiles(page, { 'Moved.rle': boardRle(moved(GLIDER, 9, 9), SIDE), 'Later.rle': later });
  await expect(app.tabs).toHaveText(['First', 'Moved', 'Later']);
  await app.showTab('First');
  await app.menu('File', 'Compare');
  await expectCount(app, 10);
  await page.getByLabel('Compare with').selectOption('With Later');
  const bar = page.getByRole('region', { name: 'Comparison' });
  await expect(bar).toContainText('cannot follow. The timeline starts at generation 100.');
  await app.button('Keep 100 generations apart').click();
  await app.button('Next').click();
  await app.expectState(1);
  await expectCount(app, 0);
  await expectAccessible(page);
  await app.showTab('Later');
  await app.expectState(101);
  await expectCount(app, 0);
  await app.showTab('Moved');
  await expect(bar).toHaveCount(0);
});

test('a comparison outlives a worker, and ends with its tab', async ({ app, page }) => {
  await whatIf(app);
  await app.goTo('10');
  await expectCompared(app, FLIPPED, R_PENTOMINO, 10);
  await (await workersNamed(page, 'life'))[0].evaluate(() => self.close()).catch(() => undefined);
  await expect(page.getByRole('alert')).toContainText('restarted');
  await app.goTo('20');
  await expectCompared(app, FLIPPED, R_PENTOMINO, 20);
  await app.button('Close Unnamed board').click();
  await expect(page.getByRole('region', { name: 'Comparison' })).toHaveCount(0);
  await app.button('Start').click();
  await expect.poll(() => app.count('generation')).toBeGreaterThan(25);
});

test('after What if by keyboard, the keys edit the copy', async ({ app, page }) => {
  await app.visitBoard(R_PENTOMINO, SIDE);
  await app.board.focus();
  await app.press('Control+k');
  await page.getByRole('combobox').fill('What if');
  await app.press('Enter');
  await expectCount(app, 0);
  await expect(app.board).toBeFocused();
  await app.press('ArrowLeft', 'Enter');
  await expectCount(app, 1);
});

test('on a phone the two are overlaid', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await whatIf(app);
  await expect(otherPane(app)).toHaveCount(0);
  await app.goTo('8');
  await expectCompared(app, FLIPPED, R_PENTOMINO, 8);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  // With this board empty, all that shows is the other's.
  await app.board.focus();
  await app.press('Control+a', 'Delete', 'Escape');
  await expectCompared(app, [], R_PENTOMINO, 8);
  await expect.poll(async () => (await patches(page))[ACCENT]?.count).toBeGreaterThan(0);
});

test('a two-glider collision is duplicated, retimed and compared', async ({ app, page }) => {
  const southEast = moved(GLIDER, 3, 3);
  const southWest = cells('15,5 14,6 14,7 15,7 16,7');
  const original = [...southEast, ...southWest];
  const retimed = [...southEast, ...evolved(southWest, 1, SIDE)];
  await app.visitBoard([], SIDE);
  for (const cell of original) await app.clickCell(...(cell.split(',').map(Number) as [0, 0]));
  await app.expectCells(original);

  await app.menu('File', 'Duplicate');
  await expect(app.tabs).toHaveCount(2);
  await app.expectCells(original);
  await app.press('s');
  await app.drag([13, 4], [17, 8]);
  await expect(page.getByTestId('selection')).toBeVisible();
  await app.press('.', '.', ',', 'Escape');
  await app.expectCells(retimed);

  await app.menu('File', 'Compare');
  await expectCompared(app, retimed, original, 0);
  await app.goTo('60');
  const outcomes = [retimed, original].map((start) => evolved(start, 60, SIDE).length);
  expect(outcomes[0]).not.toBe(outcomes[1]);
  await expectCompared(app, retimed, original, 60);
  await app.tabs.first().click();
  await expectCompared(app, original, retimed, 60);
});
