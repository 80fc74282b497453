import { BLINKER, boardRle, cells, GLIDER, GLIDER_RLE } from './support/boards';
import { ALIVE, livePatch, patches } from './support/canvas';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const colourAt = async (app: Workbench, cell: string) => (await app.look()).colours[cell];

async function shotOf(app: Workbench, column: number, row: number): Promise<string> {
  const [{ x, y }, { cell }] = [await app.pointOf(column, row), await app.look()];
  const clip = { x: x - cell / 2 + 2, y: y - cell / 2 + 2, width: cell - 4, height: cell - 4 };
  return (await app.page.screenshot({ clip })).toString('base64');
}

test.describe('camera', () => {
  test('the wheel zooms at the pointer, and Fit comes back', async ({ app, page }) => {
    await app.visitBoard(['3,6'], 20);
    const [{ x, y }, before] = [await app.pointOf(3, 6), await livePatch(page)];
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -240);
    const after = await livePatch(page, ({ width }) => width >= 2 * before.width);
    expect(Math.abs(after.x + after.width / 2 - x)).toBeLessThan(3);
    expect(Math.abs(after.y + after.height / 2 - y)).toBeLessThan(3);
    await app.menu('View', 'Fit');
    await expect.poll(() => livePatch(page)).toEqual(before);
  });

  test('the right and middle buttons and the pan tool pan', async ({ app, page }) => {
    await app.visitBoard(['5,5']);
    const [{ x, y }, start] = [await app.pointOf(2, 2), await livePatch(page)];
    for (const [index, button] of (['right', 'middle', 'left'] as const).entries()) {
      if (button === 'left') await app.press('p');
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      await page.mouse.move(x + 30, y + 20);
      await page.mouse.up({ button });
      const drags = index + 1;
      await livePatch(page, (at) => at.x === start.x + 30 * drags && at.y === start.y + 20 * drags);
    }
    await app.expectState(0, 1);
  });

  test('a pan with the middle button does not paste the selected text', async ({ app, page }) => {
    await app.visitBoard(['5,5']);
    const [{ x, y }, start] = [await app.pointOf(2, 2), await livePatch(page)];
    await app.menu('Simulation', 'Go to');
    await app.dialog.getByRole('textbox').fill('1234');
    await app.dialog.getByRole('textbox').selectText();
    await app.press('End', 'Shift+Home');
    await app.confirm('Cancel');
    await page.evaluate(() =>
      document.addEventListener('paste', () => document.body.setAttribute('data-pasted', '')),
    );
    await page.mouse.move(x, y);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(x + 30, y);
    await page.mouse.up({ button: 'middle' });
    await livePatch(page, (at) => at.x === start.x + 30);
    await expect(page.locator('body')).not.toHaveAttribute('data-pasted');
  });

  test('the cell under a resting pointer follows the camera', async ({ app, page }) => {
    await app.visitBoard([]);
    const { x, y } = await app.pointOf(0, 0);
    await page.mouse.move(x, y);
    await expect(page.getByTestId('cell')).toHaveText('(0, 0)');
    await app.press(']');
    await expect(page.getByTestId('cell')).toHaveText('(2, 2)');
  });

  test('zoomed out, a lone cell shows, and a board cannot get lost', async ({ app, page }) => {
    await app.visit('x = 1, y = 1, rule = B3/S23:T8000,8000\no!');
    await expect(page.getByTestId('size')).toContainText('8,000');
    await app.press(...Array(20).fill('['));
    await expect.poll(async () => (await patches(page))['#ffffff']?.width).toBeLessThan(100);
    await livePatch(page, ({ width }) => width >= 2 && width <= 3);
    expect((await patches(page))['#ffffff']?.width).toBeGreaterThan(30);
  });
});

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at a device pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 720, height: 560 } });

    test('cells are sharp, and clicks land on them', async ({ app, page }) => {
      await app.visitBoard(GLIDER);
      await app.clickCell(8, 8);
      await app.expectCells([...GLIDER, '8,8']);
      const ratio = await app.board
        .locator('canvas')
        .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(deviceScaleFactor, 2);
      // Without the grid, corners are square. Surround, dead and alive: a blurred edge would add more.
      await app.menu('View', 'Grid lines');
      await expect.poll(async () => Object.keys(await patches(page))).toHaveLength(3);
    });
  });
}

test('grid lines can be switched off', async ({ app, page }) => {
  await app.visitBoard(GLIDER);
  await app.menu('View', 'Grid lines');
  await expect.poll(async () => Object.keys(await patches(page))).toHaveLength(3);
  await app.button('View').click();
  await expect(app.item('Grid lines')).not.toBeChecked();
});

test('cells show their neighbour counts, in their middle', async ({ app, page }) => {
  await app.visitBoard(['5,5'], 10);
  const plain = await shotOf(app, 5, 6);
  await app.menu('View', 'Neighbour counts');
  await expect.poll(() => shotOf(app, 5, 6)).not.toBe(plain);
  expect(await shotOf(app, 1, 2), 'A zero is not shown').toBe(plain);
  // The ring of ones around the live cell is the only dark grey on the board.
  const [ones, { x, y }] = [(await patches(page))['#404040']!, await app.pointOf(5, 5)];
  expect(Math.abs(ones.x + ones.width / 2 - x)).toBeLessThan(4);
  expect(Math.abs(ones.y + ones.height / 2 - y)).toBeLessThan(4);

  await app.clickCell(6, 5);
  await app.clickCell(7, 5);
  await expect.poll(() => shotOf(app, 7, 6)).not.toBe(await shotOf(app, 1, 2));
  await app.expectState(0, 3);
  // Below a blinker the counts are 1, 2, 3, 2, 1, and then 0.
  await expect(async () => {
    const shots = [];
    for (const column of [4, 5, 6, 7, 8, 9]) shots.push(await shotOf(app, column, 6));
    expect(shots.map(String).map((shot, _, all) => all.indexOf(shot))).toEqual([0, 1, 2, 1, 0, 5]);
  }).toPass();
});

test('with Age, the newborn are red and the old turn blue', async ({ app }) => {
  await app.visitBoard(BLINKER);
  await app.menu('View', 'Age');
  await expect.poll(() => colourAt(app, '6,5')).not.toBe(ALIVE);
  await app.press(...Array(21).fill('n'));
  await app.expectState(21);
  await app.expectCells(cells('6,4 6,5 6,6'));
  await expect(async () => {
    const [young, old] = [await colourAt(app, '6,4'), await colourAt(app, '6,5')].map(channels);
    expect(young[0]).toBeGreaterThan(2 * young[2]);
    expect(old[2]).toBeGreaterThan(2 * old[0]);
  }).toPass();
});

test('trails are switched on the board, fade, and show in an export with the envelope', async ({
  app,
  page,
}) => {
  await app.visitBoard(['5,5']);
  await app.button('Overlays').click();
  await page.getByRole('checkbox', { name: 'Trails' }).check();
  await app.press('Escape');
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('just died');
  const svg = async () => {
    await app.menu('File', 'Export');
    await app.button('SVG').click();
    return String((await app.downloaded(() => app.confirm('Export'))).content);
  };
  await app.press('n');
  await expect.poll(() => colourAt(app, '5,5')).not.toBe(ALIVE);
  const fresh = await colourAt(app, '5,5');
  expect(await svg()).toContain(fresh);
  await app.goTo('12');
  await expect.poll(() => colourAt(app, '5,5')).not.toBe(fresh);
  await app.expectCells(['5,5']);
  await app.goTo('24');
  await app.expectCells([]);
  await app.menu('View', 'Envelope');
  await app.expectCells(['5,5']);
  expect(await svg()).toContain(await colourAt(app, '5,5'));
});

test('counts say when they need more zoom, and offer it', async ({ app, page }) => {
  await app.visit();
  await app.menu('View', 'Neighbour counts');
  const legend = page.getByTestId('legend-neighbourCounts');
  await expect(legend).toContainText('Too small for counts');
  await app.button('Go closer').click();
  await expect(legend).toContainText('live neighbours');
  await livePatch(page, ({ width }) => width >= 35);
});

test.describe('themes', () => {
  test('the default follows the system, and the others override it', async ({ app, page }) => {
    await app.visitBoard(['5,5']);
    const shown = async () => [
      await colourAt(app, '5,5'),
      await colourAt(app, '0,0'),
      await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
    ];
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(shown).toEqual(['#b5d0ff', '#0d0f13', 'dark']);
    await app.menu('View', 'Theme', 'Red on white');
    await expect.poll(shown).toEqual(['#e00000', '#ffffff', 'light']);
    await page.emulateMedia({ colorScheme: 'light' });
    await app.menu('View', 'Theme', 'White on black');
    await expect.poll(shown).toEqual(['#ffffff', '#000000', 'dark']);
  });

  test('Tiles vary from cell to cell, and hold still while they live', async ({ app, page }) => {
    await app.visitBoard([...BLINKER, ...cells('1,1 2,1 1,2 2,2')]);
    await app.menu('View', 'Theme', 'Tiles');
    await expect
      .poll(async () => Object.keys(await patches(page)))
      .toEqual(expect.arrayContaining(['#8ac4ff', '#7e7f9a', '#4fb286', '#f3de8a', '#eb9486']));
    const block = async () => [await shotOf(app, 1, 1), await shotOf(app, 2, 2)];
    const before = await block();
    expect(before[0]).not.toBe(before[1]);
    await app.press('n');
    await app.expectCells(cells('6,4 6,5 6,6 1,1 2,1 1,2 2,2'));
    expect(await block()).toEqual(before);
  });
});

test('a hexagonal rule offsets the rows, and the board still fits', async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 800 });
  await app.visitBoard(cells('5,4 5,5'));
  const square = await livePatch(page);
  await app.menu('Board', 'Rule');
  await app.button('Hexagonal Life').click();
  await app.button('Close panel').click();
  // Two rows high and a cell and a half wide, in cells that have shrunk to make room. They are smaller
  // still in a picture from before the panel closed.
  const pair = await livePatch(
    page,
    ({ width, height }) =>
      Math.abs(width / height - 0.75) < 0.03 && Math.abs(height / square.height - 0.66) < 0.1,
  );
  await page.mouse.click(pair.x + 3, pair.y + pair.height - 3);
  await expect(page.getByTestId('cell')).toHaveText('(5, 5)');
  await app.expectState(0, 1);
});

test('dying cells of a Generations rule fade', async ({ app }) => {
  await app.visit('x = 4, y = 1, rule = 345/2/5:T4,1\nABCD!');
  await app.expectCells(cells('0,0 1,0 2,0 3,0'));
  const { colours } = await app.look();
  const brightness = [0, 1, 2, 3].map((x) => channels(colours[`${x},0`]).reduce((a, b) => a + b));
  expect(new Set(brightness).size).toBe(4);
  expect(brightness).toEqual([...brightness].sort((a, b) => a - b));
});

test.describe('explaining a cell', () => {
  test('the inspector names what happens next, and why', async ({ app, page }) => {
    await app.visitBoard([...BLINKER, ...cells('1,1 2,1 3,1 2,0 2,2')]);
    await app.menu('View', 'Cell inspector');
    for (const [column, row, words] of [
      [5, 5, /\(5, 5\) This live cell has 1 live neighbour.* dies of underpopulation/],
      [6, 5, /2 live neighbours, so it survives/],
      [2, 1, /4 live neighbours.* dies of overpopulation/],
      [6, 6, /3 live neighbours, so it is born/],
      [5, 6, /2 live neighbours, so it stays dead/],
    ] as const) {
      const { x, y } = await app.pointOf(column, row);
      await page.mouse.move(x, y);
      await expect(page.getByTestId('inspector')).toHaveText(words);
    }
    await app.applyRule('B2/S');
    await app.press('ArrowDown');
    await expect(page.getByTestId('inspector')).toHaveText(/\(5, 6\).*2 live.* so it is born/);
    await expect(page.getByTestId('inspector')).toHaveAttribute('aria-live', 'polite');
  });

  test('neighbours are outlined across wrapped edges, and not dead ones', async ({ app, page }) => {
    await app.visitBoard([]);
    await app.menu('View', 'Cell inspector');
    const [{ x, y }, { cell }] = [await app.pointOf(0, 0), await app.look()];
    const outlined = () =>
      page.getByTestId('neighbours').evaluate((path: SVGPathElement, cell) => {
        const squares = path.getAttribute('d')!.split('z').length - 1;
        return [squares, Math.round(path.getBBox().width / cell)];
      }, cell);
    await page.mouse.move(x, y);
    await expect.poll(outlined).toEqual([8, 10]);
    await app.openFile(boardRle([], 10, 'B3/S23', 'P'));
    await page.mouse.move(x, y);
    await expect.poll(outlined).toEqual([3, 2]);
  });

  test('the inspector covers no cell, and the pan tool inspects in place', async ({
    app,
    page,
  }) => {
    await app.visitBoard(BLINKER);
    await app.menu('View', 'Cell inspector');
    const inspector = page.getByTestId('inspector');
    await expect(inspector).toBeVisible();
    const [board, strip] = [
      await page.locator('lw-board').boundingBox(),
      await inspector.boundingBox(),
    ];
    expect(strip!.y).toBeGreaterThanOrEqual(board!.y + board!.height);
    await page.getByRole('button', { name: 'Pan' }).click();
    const { x, y } = await app.pointOf(0, 0);
    await page.mouse.click(x, y);
    await page.mouse.move(x + 1, y);
    await expect(inspector).toContainText('(0, 0)');
    expect(await app.pointOf(0, 0)).toEqual({ x, y });
  });

  test('the cells about to be born and to die get marks, and no others', async ({ app }) => {
    await app.visitBoard(BLINKER);
    const shots = async () => {
      const all = [];
      for (const cell of cells('6,4 6,6 5,5 7,5 6,5 5,4')) {
        all.push(await shotOf(app, Number(cell[0]), Number(cell[2])));
      }
      return all;
    };
    const plain = await shots();
    await app.menu('View', 'Births and deaths');
    await expect
      .poll(async () => (await shots()).map((shot, at) => shot !== plain[at]))
      .toEqual([true, true, true, true, false, false]);
  });
});

test('the view options work on the plane', async ({ app, page }) => {
  await app.visit(GLIDER_RLE);
  await livePatch(page, ({ width }) => width === 47);
  const picture = async () => JSON.stringify(await patches(page));
  for (const option of ['Grid lines', 'Age', 'Births and deaths', 'Neighbour counts']) {
    const before = await picture();
    await app.menu('View', option);
    await expect.poll(picture, option).not.toBe(before);
  }
});

for (const ruleAndEdges of [
  'B3/S23:T40,40',
  'B2/S34H:P40,40',
  'B3/S23:T450,450',
  'B3/S23:T2000,2000',
]) {
  test(`painting only the changes of ${ruleAndEdges} equals painting it all`, async ({
    app,
    page,
  }) => {
    await app.visit(`x = 0, y = 0, rule = ${ruleAndEdges}\n!`);
    await app.menu('Board', 'Random');
    await app.confirm('Fill', { Seed: '1', 'Density in %': '12' });
    await expect(page.getByRole('banner')).toContainText('seed 1');
    await app.menu('View', 'Births and deaths');
    for (let generation = 1; generation <= 4; generation++) {
      await app.press('n');
      await app.expectState(generation);
    }
    // The inspector's answer takes a frame, and none is asked for until the last one is painted.
    await app.menu('View', 'Cell inspector');
    await app.board.hover();
    await expect(page.getByTestId('inspector')).toContainText('neighbour');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const difference = await app.board
      .locator('canvas')
      .evaluateHandle((canvas: HTMLCanvasElement) => {
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
        const read = () => {
          context.drawImage(canvas, 0, 0);
          return context.getImageData(0, 0, canvas.width, canvas.height).data;
        };
        const patched = read();
        return () =>
          read().reduce((most, byte, at) => Math.max(most, Math.abs(byte - patched[at])), 0);
      });
    const largest = () => difference.evaluate((measure) => measure());
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(largest).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'light' });
    // A ring that a patch's edge cuts is smoothed a little differently. A stale cell differs by 200.
    await expect.poll(largest).toBeLessThan(40);
  });
}
