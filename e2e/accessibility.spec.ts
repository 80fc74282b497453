import type { Page } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { BLINKER, GLIDER, GLIDER_RLE } from './support/boards';
import { forEachDialog, forEachMenu, forEachPanel } from './support/screens';
import { expect, test } from './support/test';
import { pasteText } from './support/transfers';

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in ${colorScheme}, axe finds nothing`, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: 'reduce' } });
    test.slow();

    for (const [kind, forEach] of [
      ['menu', forEachMenu],
      ['dialog', forEachDialog],
      ['panel', forEachPanel],
    ] as const) {
      test(`in any ${kind}`, async ({ app, page }) => {
        await app.visit(GLIDER_RLE);
        await forEach(app, (name) => expectAccessible(page, name));
      });
    }

    test('on the board, with all that can float over it', async ({ app, page }) => {
      await app.visit();
      await expectAccessible(page, 'First visit');
      await app.menu('View', 'Neighbour counts');
      await app.button('Overlays').click();
      await page.getByRole('checkbox', { name: 'Cell inspector' }).check();
      await expectAccessible(page, 'Overlays');
      await app.press('Escape');
      await app.press('Shift+ArrowLeft');
      await expect(page.getByTestId('selection')).toBeVisible();
      await expectAccessible(page, 'Selection and inspector');

      await pasteText(page, GLIDER_RLE);
      await app.menu('Simulation', 'Run for');
      await app.confirm('Run', { Generations: '10^6' });
      await expect(page.getByRole('progressbar')).toBeVisible();
      await app.openFile('Not a pattern');
      await expect(app.notice).toBeVisible();
      await expectAccessible(page, 'Paste, progress and a refusal');

      await app.menu('Board', 'Size');
      await app.dialog.getByRole('textbox', { name: 'Width' }).fill('none');
      await expectAccessible(page, 'A dialog with a problem');
      await app.dialog.getByRole('textbox', { name: 'Width' }).fill('1');
      await app.press('Enter');
      await expect(page.getByRole('alertdialog')).toBeVisible();
      await expectAccessible(page, 'A question');
    });
  });
}

test('a screen reader hears the cursor and each step, and no chatter', async ({ app, page }) => {
  const narration = page.getByTestId('narration');
  await app.visitBoard(BLINKER);
  await app.press('ArrowDown');
  await expect(narration).toHaveText('Cell (5, 6): dead, 2 live neighbours.');
  await app.press('Enter');
  await expect(narration).toContainText('Cell (5, 6): alive, 2 live neighbours.');
  await app.press('Control+z', 'n');
  await expect(narration).toContainText('Generation 1, population 3.');

  await app.press('Space');
  await expect(narration).toHaveText('Running.');
  const chatter = await narration.evaluateHandle((node) => {
    const changes: MutationRecord[] = [];
    const observer = new MutationObserver((records) => changes.push(...records));
    observer.observe(node, { characterData: true, childList: true, subtree: true });
    return changes;
  });
  const generation = await app.count('generation');
  await expect.poll(() => app.count('generation')).toBeGreaterThan(generation + 20);
  expect(await chatter.evaluate((changes) => changes.length)).toBe(0);
  await app.press('Space');
  await expect(narration).toContainText(/Generation \d+, population 3/);
});

test('forced colours reach the canvas, and the state of each button still shows', async ({
  app,
  page,
}) => {
  await app.visitBoard(['5,5']);
  const { x, y } = await app.pointOf(5, 5);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const pixelAt = (x: number) =>
    app.board.locator('canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const context = new OffscreenCanvas(1, 1).getContext('2d')!;
        context.drawImage(canvas, Math.round(left - x), Math.round(top - y));
        return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(', ')})`;
      },
      [x, y],
    );
  const shown = async () => [await pixelAt(x), await pixelAt(x + 50)];
  await expect.poll(shown).toEqual(['rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await expect.poll(shown).toEqual(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
  await expect(app.button('Draw')).toHaveCSS('outline-width', '3px');
  await expect(app.button('Erase')).toHaveCSS('outline-width', '1px');
  await expect(app.button('Next')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(app.button('Back')).not.toHaveCSS('color', 'rgb(0, 0, 0)');
});

test.describe('Reduce flashing', () => {
  /** Watches a run until the canvas or the generation has changed `total` times. */
  function watch(page: Page, until: 'pictures' | 'generations', total: number) {
    return page.evaluate(
      async ([until, total]) => {
        const context = new OffscreenCanvas(64, 32).getContext('2d')!;
        const picture = () => {
          context.drawImage(document.querySelector('canvas')!, 0, 0, 64, 32);
          return context.getImageData(0, 0, 64, 32).data.join();
        };
        const generation = () =>
          document.querySelector('[data-testid=generation]')!.getAttribute('data-value');
        const start = performance.now();
        const changes = { pictures: 0, generations: 0 };
        let lastPicture = picture();
        let lastGeneration = generation();
        while (changes[until] < total) {
          await new Promise(requestAnimationFrame);
          if (lastPicture !== (lastPicture = picture())) changes.pictures++;
          if (lastGeneration !== (lastGeneration = generation())) changes.generations++;
        }
        return { ...changes, seconds: (performance.now() - start) / 1000 };
      },
      [until, total] as const,
    );
  }

  /**
   * Counts the pictures among 20 frames while the page's clock stands still. A limit on pictures
   * a second then lets none through, however fast or slow the machine is.
   */
  async function picturesInNoTime(page: Page): Promise<number> {
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    const { pictures } = await watch(page, 'generations', 20);
    await page.evaluate(() => Reflect.deleteProperty(performance, 'now'));
    return pictures;
  }

  /** The pictures that can be under way when the clock stops: one due, one sent and one painted. */
  const UNDER_WAY = 3;

  test('comes with reduced motion, and holds at full speed', async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.visitBoard(GLIDER);
    await page.getByRole('slider', { name: 'Speed' }).fill('9');
    await app.button('Start').click();
    // A flash is a change there and back. A slow machine can only lower the rate.
    const { pictures, seconds } = await watch(page, 'pictures', 12);
    expect(pictures / 2 / seconds).toBeLessThan(3);
    expect(await picturesInNoTime(page)).toBeLessThanOrEqual(UNDER_WAY);

    await app.menu('File', 'Settings');
    await expect(app.dialog.getByRole('checkbox', { name: 'Reduce flashing' })).toBeChecked();
    await app.dialog.getByRole('checkbox', { name: 'Reduce flashing' }).uncheck();
    await app.confirm('Apply');
    await page.getByRole('slider', { name: 'Speed' }).fill('6');
    await expect.poll(() => picturesInNoTime(page)).toBeGreaterThan(2 * UNDER_WAY);
  });
});
