import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/test';
import type { Workbench } from './support/workbench';

/** On a board of 12 × 8, a glider from (1, 1) to (3, 3). */
const GLIDER = '#CXRLE Pos=-5,-3\nx = 3, y = 3, rule = B3/S23:P12,8\nbo$2bo$3o!';
const INKS: Record<string, string> = {
  '16365f': 'x',
  ffffff: '.',
  b5d0ff: 'X',
  '0d0f13': ',',
  e5322d: 'r',
  '2f6fed': 'b',
};

interface Decoded {
  width: number;
  height: number;
  delayMs: number;
  /** RGBA bytes. */
  pixels: Buffer;
}

/** A format brings its own size, which would land in the middle of what is typed too soon. */
async function chooseFormat(app: Workbench, format: string): Promise<void> {
  await app.button(format).click();
  await expect(app.button(format)).toHaveAttribute('aria-pressed', 'true');
}

/** Decodes with the browser's own decoders, on a page without the app's security policy. */
async function decode(page: Page, content: Buffer, type: string): Promise<Decoded[]> {
  const blank = await page.context().newPage();
  // ImageDecoder needs a secure context, which an address on this machine is.
  const address = new URL('blank', page.url()).href;
  await blank.route(address, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await blank.goto(address);
  const frames = await blank.evaluate(
    async ([base64, type]) => {
      const read = (image: CanvasImageSource, width: number, height: number, delayMs = 0) => {
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        const pixels = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
        return { width, height, delayMs, pixels };
      };
      if (type === 'image/svg+xml') {
        const image = Object.assign(new Image(), { src: `data:${type};base64,${base64}` });
        await image.decode();
        return [read(image, image.width, image.height)];
      }
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (
        let frameIndex = 0;
        frameIndex < decoder.tracks.selectedTrack!.frameCount;
        frameIndex++
      ) {
        const { image } = await decoder.decode({ frameIndex });
        frames.push(read(image, image.displayWidth, image.displayHeight, image.duration! / 1000));
      }
      return frames;
    },
    [content.toString('base64'), type],
  );
  await blank.close();
  return frames.map((frame) => ({ ...frame, pixels: Buffer.from(frame.pixels, 'base64') }));
}

/** The cells of an image as rows of text: `x` and `.` in the light theme, `X` and `,` in the dark,
 * and `r` and `b` for the newborn and the old. */
function cellsOf({ width, height, pixels }: Decoded, cell: number): string {
  // The middle of a cell may hold a mark.
  const inkAt = (column: number, row: number) => {
    const at = 4 * (Math.floor((row + 0.5) * cell) * width + Math.floor((column + 0.2) * cell));
    return INKS[pixels.toString('hex', at, at + 3)] ?? '?';
  };
  return Array.from({ length: height / cell }, (_, row) =>
    Array.from({ length: width / cell }, (_, column) => inkAt(column, row)).join(''),
  ).join(' ');
}

async function select(app: Workbench, from: [number, number], to: [number, number]) {
  await app.board.press('s');
  await app.drag(from, to);
}

async function exported(app: Workbench, format: string, fields: Record<string, string> = {}) {
  await app.menu('File', 'Export');
  await chooseFormat(app, format);
  return app.downloaded(() => app.confirm('Export', fields));
}

test('a PNG of the view has the very pixels of the board', async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 500 });
  await app.visit(GLIDER);
  await app.expectCells(['2,1', '3,2', '1,3', '2,3', '3,3']);
  const { name, content } = await exported(app, 'PNG');
  expect(name).toBe('pattern.png');
  const shown = await app.board
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const [image] = await decode(page, content, 'image/png');
  const [screen] = await decode(page, Buffer.from(shown.split(',')[1], 'base64'), 'image/png');
  expect([image.width, image.height]).toEqual([screen.width, screen.height]);
  expect(image.pixels.equals(screen.pixels)).toBe(true);
});

test('still images and the first frame of a GIF keep the age colours', async ({ app, page }) => {
  await app.visitBoard(['4,5', '5,5', '6,5']);
  await app.menu('View', 'Age');
  await expect.poll(async () => (await app.look()).colours['5,5']).toBe('#e5322d');
  await app.press(...Array(40).fill('n'));
  await app.expectState(40);
  await select(app, [4, 5], [6, 5]);
  for (const [format, type] of [
    ['PNG', 'image/png'],
    ['SVG', 'image/svg+xml'],
    ['GIF', 'image/gif'],
  ]) {
    const [image] = await decode(page, (await exported(app, format)).content, type);
    expect(cellsOf(image, 24), format).toBe('rbr');
  }
});

test('a PNG of the selection has the size asked for, and the theme', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.visit(GLIDER);
  await select(app, [1, 1], [5, 3]);
  const { content } = await exported(app, 'PNG', { 'Longer side in pixels, at most': '52' });
  const [image] = await decode(page, content, 'image/png');
  expect([image.width, image.height]).toEqual([50, 30]);
  expect(cellsOf(image, 10)).toBe(',X,,, ,,X,, XXX,,');
});

test('an SVG draws what the PNG does, in shapes', async ({ app, page }) => {
  await app.visit(GLIDER);
  await select(app, [0, 0], [4, 4]);
  const [svg] = await decode(page, (await exported(app, 'SVG')).content, 'image/svg+xml');
  expect(cellsOf(svg, 24)).toBe('..... ..x.. ...x. .xxx. .....');
  await app.menu('View', 'Theme', 'Tiles');
  const [tiledSvg] = await decode(page, (await exported(app, 'SVG')).content, 'image/svg+xml');
  const [tiledPng] = await decode(page, (await exported(app, 'PNG')).content, 'image/png');
  expect(tiledSvg.pixels.equals(svg.pixels)).toBe(false);
  expect(tiledSvg.pixels.equals(tiledPng.pixels)).toBe(true);
});

test('text in an SVG stays text, and so does a file name', async ({ app, page }) => {
  const title = '../</title><script>alert("&")</script>';
  await app.visit(`#N ${title}\n${GLIDER}`);
  await app.menu('View', 'Neighbour counts');
  await app.menu('View', 'Births and deaths');
  await select(app, [1, 1], [3, 3]);
  const { name, content } = await exported(app, 'SVG');
  expect(name).toMatch(/^\w[\w().-]+\.svg$/);
  const blank = await page.context().newPage();
  const found = await blank.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, 'image/svg+xml');
    const texts = (selector: string) =>
      [...image.querySelectorAll(selector)].map((each) => each.textContent);
    return {
      titles: texts('title'),
      counts: texts('text').join(''),
      fates: texts('[stroke]').length,
      faults: texts('script, parsererror'),
    };
  }, String(content));
  // (2, 1) and (1, 3) are about to die, and (1, 2) to be born.
  expect(found).toEqual({
    titles: [`${title}, generation 0`],
    counts: '112353132',
    fates: 3,
    faults: [],
  });
});

test('a GIF of the selection shows what flies into it', async ({ app, page }) => {
  await app.visit(GLIDER);
  await select(app, [4, 4], [6, 6]);
  const { name, content } = await exported(app, 'GIF', {
    Frames: '4',
    Step: '4',
    Delay: '70',
  });
  expect(name).toBe('pattern.gif');
  const frames = await decode(page, content, 'image/gif');
  expect(frames.map((frame) => cellsOf(frame, 24))).toEqual([
    '... ... ...',
    'x.. ... ...',
    '.x. xx. ...',
    '.x. ..x xxx',
  ]);
  expect(frames.map(({ delayMs }) => delayMs)).toEqual([70, 70, 70, 70]);
  await app.expectState(0, 5);
});

test('a GIF with more than 256 colours keeps the main ones exact', async ({ app, page }) => {
  await app.visit(GLIDER);
  await app.menu('View', 'Neighbour counts');
  await app.menu('View', 'Theme', 'Tiles');
  await select(app, [0, 0], [4, 4]);
  const size = { 'Longer side in pixels, at most': '400' };
  const [png] = await decode(page, (await exported(app, 'PNG', size)).content, 'image/png');
  const [gif] = await decode(
    page,
    (await exported(app, 'GIF', { ...size, Frames: '2' })).content,
    'image/gif',
  );
  const wordsOf = ({ pixels }: Decoded) => new Uint32Array(Uint8Array.from(pixels).buffer);
  const [exact, indexed] = [wordsOf(png), wordsOf(gif)];
  expect(new Set(exact).size).toBeGreaterThan(256);
  expect(exact.filter((pixel, at) => pixel !== indexed[at]).length).toBeLessThan(
    0.02 * exact.length,
  );
});

test('options past their limits are refused by name', async ({ app }) => {
  await app.visit(GLIDER);
  await app.menu('File', 'Export');
  await chooseFormat(app, 'GIF');
  for (const [name, wrong, refusal] of [
    [
      'Longer side in pixels, at most',
      '5000',
      'longer side must be a whole number from 16 to 2,048',
    ],
    ['Frames', '1001', 'frames must be a whole number from 2 to 1,000'],
    ['Step', '0', 'step must be a whole number from 1'],
    ['Delay', '25', 'multiple of 10'],
  ]) {
    const field = app.dialog.getByRole('textbox', { name });
    await field.fill(wrong);
    await field.press('Enter');
    await expect(app.dialog.getByRole('alert')).toContainText(refusal);
    await field.fill('20');
  }
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
});

test('a long export shows its progress, and can be cancelled', async ({ app, page }) => {
  const downloads: string[] = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await app.visit(GLIDER);
  await app.menu('File', 'Export');
  await chooseFormat(app, 'GIF');
  await app.dialog.getByRole('textbox', { name: 'Longer side' }).fill('2048');
  await app.dialog.getByRole('textbox', { name: 'Frames' }).fill('1000');
  await app.button('Export').click();
  await expect(app.dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /[1-9]/);
  await app.dialog.locator('lw-progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(app.dialog.getByRole('progressbar')).toHaveCount(0);
  await app.downloaded(() => app.confirm('Export', { 'File name': 'short', Frames: '2' }));
  expect(downloads).toEqual(['short.gif']);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the dialog is accessible in ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.visit(GLIDER);
    await select(app, [0, 0], [4, 4]);
    await app.menu('File', 'Export');
    await chooseFormat(app, 'GIF');
    await expectAccessible(page);
  });
}
