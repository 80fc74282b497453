import { expect, type Page } from '@playwright/test';

/** A live cell in the light theme. */
export const ALIVE = '#16365f';

/** The pixels of one colour: how many on the canvas, and the box around them in page pixels. */
export interface Patch {
  count: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Each colour on the board's canvas, as `#rrggbb`. */
export function patches(page: Page): Promise<Record<string, Patch | undefined>> {
  return page.locator('[data-testid=board] canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    // When a panel opens or closes, the old picture is stretched until the next one comes.
    const stretch = () => (canvas.height * canvas.clientWidth) / canvas.width - canvas.clientHeight;
    while (Math.abs(stretch()) > 4) await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const found = new Map<number, number[]>();
    pixels.forEach((pixel, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      const box = found.get(pixel) ?? found.set(pixel, [0, x, y, x, y]).get(pixel)!;
      box[0]++;
      box[1] = Math.min(box[1], x);
      box[3] = Math.max(box[3], x);
      box[4] = y;
    });
    const place = canvas.getBoundingClientRect();
    const scale = place.width / width;
    return Object.fromEntries(
      [...found].map(([pixel, [count, left, top, right, bottom]]) => [
        `#${[0, 8, 16].map((bit) => ((pixel >> bit) & 255).toString(16).padStart(2, '0')).join('')}`,
        {
          count,
          x: place.x + left * scale,
          y: place.y + top * scale,
          width: (right + 1 - left) * scale,
          height: (bottom + 1 - top) * scale,
        },
      ]),
    );
  });
}

/** Waits until the live cells on the canvas meet a condition, and returns where they are. */
export async function livePatch(
  page: Page,
  condition: (patch: Patch) => boolean = () => true,
): Promise<Patch> {
  let patch: Patch | undefined;
  await expect(async () => {
    patch = (await patches(page))[ALIVE];
    expect(patch && condition(patch), `${condition} of ${JSON.stringify(patch)}`).toBe(true);
  }).toPass({ intervals: [50, 100, 250], timeout: 20_000 });
  return patch!;
}
