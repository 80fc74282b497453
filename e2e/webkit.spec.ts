import { expect } from '@playwright/test';
import { bodyOf } from './support/boards';
import { poll, test } from './support/webkit';

const BOARD = '[data-testid=board]';
const DIALOG = '[role=dialog]';
const OTHER_TEXT = 'bo$2bo$3o!';
const WHITE = '255,255,255,255';

function populationOf(rle: string): number {
  const runs = bodyOf(rle).matchAll(/(\d*)o/g);
  return [...runs].reduce((sum, [, length]) => sum + Number(length || 1), 0);
}

// Safari's engine. It lets a page write the clipboard only within a key press or a click, and its
// private windows store no Blob. The steps share one browser, which takes seconds to start.
test('WebKit cuts, pastes, runs, draws, shares and reloads', async ({ baseURL, webkit }) => {
  const open = (rle: string) => webkit.goto(`${baseURL}#pattern=${encodeURIComponent(rle)}`);
  const count = (name: 'generation' | 'population') =>
    webkit.evaluate(
      (name) => Number(document.querySelector(`[data-testid=${name}]`)?.getAttribute('data-value')),
      name,
    );
  const shows = (name: 'generation' | 'population', value: number) =>
    poll(() => count(name), name).toBe(value);
  const news = () => webkit.texts('[aria-live], [role=status]');
  const says = (words: string) => poll(news).toContain(words);
  const closed = () => poll(() => webkit.texts(`${DIALOG}, [role=menu]`)).toEqual([]);
  const menu = async (name: string, item: string) => {
    await webkit.click('nav button', name);
    await webkit.click('[role=menuitem]', item);
  };
  const middlePixel = () =>
    webkit.evaluate((board) => {
      const canvas = document.querySelector<HTMLCanvasElement>(`${board} canvas`)!;
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      context.drawImage(canvas, -canvas.width >> 1, -canvas.height >> 1);
      return context.getImageData(0, 0, 1, 1).data.join();
    }, BOARD);

  // WebKit forgives a write that comes within about a second, so the pattern has to be large.
  let soup = 0;
  await test.step('cut a large soup over other text, and paste it', async () => {
    await open('o!');
    await shows('population', 1);
    await menu('Board', 'Random');
    await webkit.click(`${DIALOG} input`, 'Side');
    await webkit.press('Control+a', ...'1000', 'Enter');
    await closed();
    await poll(() => count('population')).toBeGreaterThan(300_000);
    soup = await count('population');

    await webkit.writeClipboard(OTHER_TEXT);
    expect(await webkit.readClipboard()).toBe(OTHER_TEXT);
    await webkit.press('Control+a');
    await poll(() => webkit.texts('[data-testid=selection]')).toHaveLength(1);
    await webkit.press('Control+x');
    await says('Copied as RLE.');
    await shows('population', 0);

    await webkit.press('Control+v');
    await poll(() => webkit.texts('[role=group][aria-label=Pasting]')).toHaveLength(1);
    await webkit.press('Enter');
    await shows('population', soup);
  });

  await test.step('copy the soup from the command palette', async () => {
    await webkit.writeClipboard(OTHER_TEXT);
    // The notice of the cut must not pass for this one's.
    await poll(news).not.toContain('Copied as RLE.');
    await webkit.press('Control+k');
    await webkit.click(`${DIALOG} [role=combobox]`);
    await webkit.press(...'copy');
    await poll(() => webkit.texts('[role=option][aria-selected=true]')).toEqual([
      expect.stringMatching(/^Copy/),
    ]);
    await webkit.press('Enter');
    await closed();
    await says('Copied as RLE.');
    const copied = await webkit.readClipboard();
    expect(copied.slice(0, 100)).toMatch(/^x = 1000, y = 1000,/m);
    expect(populationOf(copied)).toBe(soup);
  });

  let generation = 0;
  await test.step('run a blinker, and erase its middle', async () => {
    await open('x = 3, y = 1, rule = B3/S23:T9,9\n3o!');
    await shows('population', 3);
    await webkit.click('[aria-label="Run controls"] button', 'Start');
    await poll(() => count('generation')).toBeGreaterThan(1);
    await webkit.click('[aria-label="Run controls"] button', 'Pause');
    await poll(() => webkit.texts('[aria-label="Run controls"] button')).toContain('Start');
    await shows('population', 3);
    generation = await count('generation');

    await poll(middlePixel).not.toBe(WHITE);
    await webkit.press('d');
    await webkit.click(BOARD);
    await shows('population', 2);
    await webkit.movePointer(0, 0);
    await poll(middlePixel).toBe(WHITE);
  });

  let link = '';
  await test.step('share', async () => {
    await menu('File', 'Share');
    await says('Link copied to the clipboard.');
    link = await webkit.readClipboard();
    expect(link).toContain(`${baseURL}#`);
  });

  await test.step('find the edit again after a reload', async () => {
    // The link leaves the address once the edit is stored. Until then, leaving would be questioned.
    const saving = () =>
      webkit.evaluate(() => ({
        alerts: [...document.querySelectorAll('[role=alert]')].flatMap(
          (alert) => alert.textContent.trim() || [],
        ),
        hash: location.hash,
        asks: !dispatchEvent(new Event('beforeunload', { cancelable: true })),
      }));
    await poll(saving).toEqual({ alerts: [], hash: '', asks: false });
    expect(await webkit.faults()).toEqual([]);
    await webkit.reload();
    await shows('generation', generation);
    await shows('population', 2);
  });

  await test.step('follow the shared link', async () => {
    await webkit.press('n');
    await shows('population', 0);
    await webkit.goto(link);
    await shows('generation', generation);
    await shows('population', 2);
    expect(await webkit.faults()).toEqual([]);
  });
});
