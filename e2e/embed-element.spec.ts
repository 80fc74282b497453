import type { FrameLocator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/axe';
import { ALIVE } from './support/canvas';
import { test, type LifeBoard } from './support/course';
import { expectAutosaved, storedRecords } from './support/storage';
import { expect } from './support/test';
import { Workbench } from './support/workbench';

const GLIDER = 'bo$2bo$3o!';
const BLINKER = 'x = 3, y = 1, rule = B3/S23:T9,9\n3o!';
const GAP = '<div style="height: 3000px"></div>';

const board = (attributes = '', pattern = GLIDER) =>
  `<life-board pattern="${pattern}" ${attributes}></life-board>`;

/** The share of the canvas's width or height that the live cells span. 0 if they touch its edge. */
const spanOf = (frame: FrameLocator) =>
  frame.locator('canvas').evaluate((canvas: HTMLCanvasElement, alive) => {
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const colour = [1, 3, 5].map((at) => parseInt(alive.slice(at, at + 2), 16));
    let [left, top, right, bottom] = [width, height, -1, -1];
    for (let at = 0; at < width * height; at++) {
      if (colour.some((value, channel) => data[4 * at + channel] !== value)) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x), y];
    }
    if (right < 0 || !left || !top || right === width - 1 || bottom === height - 1) return 0;
    return Math.max((right - left) / width, (bottom - top) / height);
  }, ALIVE);

test('embed.js is a few kilobytes', async ({ request }) => {
  expect((await (await request.get('embed.js')).body()).length).toBeLessThan(6000);
});

test('methods may be called at once, and are carried out in order', async ({ course, page }) => {
  await course.visit(GAP);
  const { states, events } = await page.evaluate(async () => {
    const board = document.createElement('life-board') as LifeBoard;
    const events: unknown[] = [];
    board.addEventListener('generation', (event) => events.push((event as CustomEvent).detail));
    const calls = [board.load('b2o$2o$bo!'), board.step(), board.step(1102n), board.getState()];
    document.body.append(board);
    return { states: await Promise.all(calls), events };
  });
  const at = (generation: string, population: string) => ({
    ...{ generation, population, rule: 'B3/S23', running: false },
  });
  // The R-pentomino's published end.
  expect(states).toEqual([at('0', '5'), at('1', '6'), at('1103', '116'), at('1103', '116')]);
  expect(events).toContainEqual(at('1', '6'));
  expect(events.at(-1)).toEqual(at('1103', '116'));
  expect(await course.drive((board) => board.step('2^70'))).toEqual(
    at(String(2n ** 70n + 1103n), '116'),
  );
});

test('a step counts from a pattern’s start in spite of autoplay, and pause ends an endless one', async ({
  course,
}) => {
  await course.visit(board('autoplay'));
  const [stepped, endless, paused] = await course.drive(async (board) => {
    void board.load('b2o$2o$bo!');
    const stepped = await board.step(1103);
    void board.load('x = 3, y = 3, rule = B2/S\n2o$obo$o!');
    const endless = board.step('10^12').catch((error) => error.message);
    return [stepped, ...(await Promise.all([endless, board.pause()]))];
  });
  expect(stepped).toMatchObject({ generation: '1103', population: '116' });
  expect(endless).toContain('was stopped at generation');
  expect(paused).toMatchObject({ running: false });
});

test('a refused call names its cause, and leaves the board as it was', async ({ course }) => {
  await course.visit(board());
  const reasons = await course.drive(async (board) => {
    await board.step(4);
    const calls = [board.load('<b>no'), board.load({}), board.step(-1), board.step(1.5)];
    calls.push(board.load('@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none'));
    return Promise.all(calls.map((call) => call.then(String, (error) => error.message)));
  });
  expect(reasons).toEqual(
    [
      'format is not recognised',
      'must be a string',
      '"-1"',
      '"1.5"',
      'rule file and no pattern',
    ].map(expect.stringContaining),
  );
  expect(await course.state()).toMatchObject({ generation: '4', population: '5' });
});

test('a faulty attribute is named on the board and in an event, until it is mended', async ({
  course,
  page,
}) => {
  await course.visit(
    board('speed="fast" onerror="(window.errors ??= []).push(event.message)"', 'nonsense'),
  );
  const faults = ['"speed" must be a whole number', 'The pattern was not opened'];
  await expect(course.frame().getByRole('alert')).toContainText(faults);
  expect(await course.state()).toMatchObject({ population: '0' });
  expect(await page.evaluate('errors')).toEqual(faults.map(expect.stringContaining));
  await course.drive((board) => {
    board.removeAttribute('speed');
    board.setAttribute('pattern', '3o!');
  });
  expect(await course.state()).toMatchObject({ population: '3' });
  await expect(course.frame().getByRole('alert')).toHaveCount(0);
});

test('a board loads when it scrolls into view, and rests when it leaves', async ({
  course,
  page,
}) => {
  await course.visit(`${board('autoplay')}${GAP}${board('autoplay')}`);
  const [upper, lower] = [0, 1];
  const awaitRun = async (index: number) => {
    const from = await course.generation(index);
    await expect.poll(() => course.generation(index)).toBeGreaterThan(from + 15);
  };
  await awaitRun(upper);
  await expect(page.locator('iframe')).toHaveCount(1);

  await page.locator('life-board').last().scrollIntoViewIfNeeded();
  await expect(page.locator('iframe')).toHaveCount(2);
  await awaitRun(lower);
  const resting = await course.state(upper);
  await awaitRun(lower);
  expect(await course.state(upper)).toEqual({ ...resting, running: true });

  await page.evaluate(() => scrollTo(0, 0));
  await awaitRun(upper);
  // A pause during the rest holds when the board is back.
  const paused = await course.drive((board) => board.pause(), lower);
  await page.locator('life-board').last().scrollIntoViewIfNeeded();
  await expect(course.frame(lower).getByRole('button', { name: 'Start' })).toBeVisible();
  expect(await course.state(lower)).toEqual({ ...paused, running: false });
});

test('a loop starts again, and goes before the pattern’s script', async ({ course }) => {
  await course.visit(board('autoplay loop="12" speed="40"', `#C [[ LOOP 500 GPS 1 ]]\n${GLIDER}`));
  const seen = await course.drive(
    (board) =>
      new Promise<number[]>((resolve) => {
        const seen: number[] = [];
        board.addEventListener('generation', (event) => {
          if (seen.push(Number((event as CustomEvent).detail.generation)) === 60) resolve(seen);
        });
      }),
  );
  expect(Math.max(...seen)).toBeLessThanOrEqual(12);
  await expect(course.frame().getByRole('slider', { name: 'Speed' })).toHaveAttribute(
    'aria-valuetext',
    '40 a second',
  );
});

test('autoplay waits where the visitor asks for reduced motion', async ({ course, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await course.visit(board('autoplay'));
  expect(await course.state()).toMatchObject({ generation: '0', running: false });
});

test('a read-only board runs, and takes no edit by pointer, key or file', async ({
  course,
  page,
}) => {
  await course.visit(board('readonly controls="compact"', BLINKER));
  const surface = course.frame().getByTestId('board');
  await course.frame().getByRole('button', { name: 'Next' }).click();
  await surface.click();
  for (const key of ['Enter', 'Shift+ArrowLeft', 'ArrowUp', 'Enter', 'Control+z'])
    await page.keyboard.press(key);
  await surface.evaluate((board) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['2o$2o!'], 'block.rle'));
    board.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.keyboard.press('n');
  await expect.poll(() => course.state()).toMatchObject({ generation: '2', population: '3' });

  await course.drive((board) => board.removeAttribute('readonly'));
  await course.state();
  await surface.press('f');
  await surface.click({ position: { x: 240, y: 40 } });
  await expect.poll(() => course.state()).toMatchObject({ population: '4' });
});

for (const controls of ['full', 'compact', 'none']) {
  test(`with controls=${controls}, the pattern is fitted to each size`, async ({ course }) => {
    await course.visit(board(`controls="${controls}"`, '200o98$200o!'));
    const frame = course.frame();
    for (const [width, height] of [
      [240, 180],
      [900, 500],
      [260, 600],
    ]) {
      await course.page
        .locator('life-board')
        .evaluate(
          (board, css) => (board.style.cssText = css),
          `width:${width}px;height:${height}px`,
        );
      await expect(frame.locator('canvas')).toHaveJSProperty('width', width);
      await expect.poll(() => spanOf(frame)).toBeGreaterThan(0.35);
      await expect(frame.getByRole('link')).toBeInViewport({ ratio: 1 });
      const start = frame.getByRole('button', { name: 'Start' });
      await (controls === 'none'
        ? expect(frame.getByRole('button')).toHaveCount(0)
        : expect(start).toBeInViewport({ ratio: 0.99 }));
    }
  });

  test(`an embed with controls=${controls} is accessible`, async ({ app, page }) => {
    await page.setViewportSize({ width: 240, height: 180 });
    await page.goto(`./?embed&controls=${controls}`);
    await app.expectState(0, 5);
    await expectAccessible(page);
  });
}

test('the view follows a pattern that travels', async ({ course }) => {
  await course.visit(board('style="width: 240px; height: 180px"'));
  await course.drive((board) => board.step(4000));
  await expect(course.frame().getByTestId('generation')).toHaveAttribute('data-value', '4000');
  await expect.poll(() => spanOf(course.frame())).toBeGreaterThan(0.2);
});

test('the wheel scrolls the page until the board is clicked', async ({ course, page }) => {
  await course.visit(board('readonly') + GAP);
  await expect.poll(() => spanOf(course.frame())).toBeGreaterThan(0);
  await page.mouse.move(200, 150);
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(50);
  const before = await spanOf(course.frame());
  await page.mouse.click(248, 100);
  await page.mouse.wheel(0, -240);
  await expect.poll(() => spanOf(course.frame())).toBeGreaterThan(1.5 * before);
  expect(await page.evaluate(() => scrollY)).toBe(50);
});

test('the link opens the pattern in the full app', async ({ course, context }) => {
  await course.visit(board('', `#C 100% + more &amp; more\n${BLINKER}`));
  await course.state();
  const opened = context.waitForEvent('page');
  await course.frame().getByRole('link', { name: 'Open in Life Workbench' }).click();
  const app = new Workbench(await opened);
  await app.expectState(0, 3);
  await expect(app.page.getByText('100% + more & more')).toBeVisible();
  await expect(app.page.getByRole('navigation')).toBeVisible();
});

test('a board obeys only its page, and the element only its frame', async ({ course, page }) => {
  await course.visit(`${board()}<iframe id="neighbour" srcdoc=""></iframe>`);
  await course.drive(async (board) => {
    await board.getState();
    board.addEventListener('generation', (event) => {
      document.title += ` ${(event as CustomEvent).detail.generation}`;
    });
    Object.assign(window, { inner: board.shadowRoot!.querySelector('iframe')!.contentWindow });
  });
  const neighbour = (await (await page.$('#neighbour'))!.contentFrame())!;
  await neighbour.evaluate(`
    const channel = 'life-board';
    parent.inner.postMessage({ channel, id: 90, method: 'step', text: '100' }, '*');
    const state = { generation: '77', population: '1', rule: 'B3/S23', running: false };
    parent.postMessage({ channel, type: 'changed', state }, '*');`);
  await page.evaluate(`
    const channel = 'life-board';
    for (const message of [null, 'step', { id: 91, method: 'step', text: '200' },
      { channel, method: 'step', text: '300' }, { channel, id: 92, method: 'step', text: 400 },
      { channel, id: 93, method: 'restore' }, { channel, id: 94, method: 'constructor' },
      { channel, id: 95, method: 'load' }, { channel, id: 96, method: 'step', text: '2' }])
      inner.postMessage(message, '*');`);
  expect(await course.state()).toMatchObject({ generation: '2', population: '5' });
  expect(await page.title()).toMatch(/^Course( [0-2])* 2$/);
});

test('a board never opens the visitor’s storage, though it shares their site', async ({
  app,
  page,
  course,
}) => {
  await app.visit();
  await app.openFile(readFileSync('fixtures/cases/families/rules/Embers.rule'), 'Embers.rule');
  await expect(app.notice).toContainText('Embers is now under Board, Rule');
  await app.menu('Patterns', 'Setup 3');
  await expectAutosaved(page, 'Generation 0, 48 cells');
  const [home, stored] = [page.url(), await storedRecords(page)];

  await page.addInitScript(() => {
    if (window === top) return;
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'caches'])
      Object.defineProperty(window, name, { get: () => console.error(`It reached ${name}.`) });
  });
  await course.visit('<life-board></life-board>');
  expect(await course.state()).toMatchObject({ generation: '0', population: '5' });
  await course
    .frame()
    .getByTestId('board')
    .click({ position: { x: 20, y: 20 } });
  await expect.poll(() => course.state()).toMatchObject({ population: '6' });
  await expect(
    course.drive((board) => board.load('x = 1, y = 1, rule = Embers\nA!')),
  ).rejects.toThrow('Embers.rule');
  await course.drive((board) => board.load('3o!'));

  await page.goto(home);
  await app.expectState(0, 48);
  expect((await storedRecords(page)).map(({ id }) => id)).toEqual(stored.map(({ id }) => id));
});

test('a board that is moved starts afresh, and its calls under way are rejected', async ({
  course,
}) => {
  await course.visit(board());
  const [reason, state] = await course.drive(async (board) => {
    await board.step(3);
    const call = board.step(5).catch((error) => error.name);
    document.body.prepend(board);
    return [await call, await board.getState()];
  });
  expect(reason).toBe('AbortError');
  expect(state).toMatchObject({ generation: '0', population: '5' });
});

test('Share previews the options, and both of its codes work in another page', async ({
  app,
  page,
  course,
}) => {
  await app.visit('b2o$2o$bo!');
  await app.goTo('8');
  await app.expectState(8, 18);
  await app.menu('File', 'Share');
  const field = (name: string) => app.dialog.getByRole('textbox', { name, exact: true });
  await expect.poll(() => course.state()).toMatchObject({ generation: '8', population: '18' });
  await field('Loop').fill('often');
  await expect(app.dialog.getByRole('alert')).toContainText('The loop must be a whole number');
  await expect(app.button('Copy Embed code')).toBeDisabled();
  await field('Loop').fill('1,000');
  await app.dialog.getByRole('combobox', { name: 'Theme' }).selectOption('dark');
  await app.dialog.getByRole('checkbox', { name: 'Read-only' }).check();
  await expect(course.frame().locator('html')).toHaveCSS('color-scheme', 'dark');
  const [element, frame] = await Promise.all(
    ['Embed code', 'Plain frame'].map((name) => field(name).inputValue()),
  );
  expect(element).toContain('<life-board loop="1000" theme="dark" readonly controls="compact" ');

  for (const code of [element, frame]) {
    await course.paste(code);
    const inner = page.frameLocator('iframe');
    await expect(inner.getByTestId('population')).toHaveAttribute('data-value', '18');
    await expect(inner.locator('html')).toHaveCSS('color-scheme', 'dark');
    await expect(inner.getByTestId('board')).toHaveAttribute('data-tool', 'pan');
  }
});
