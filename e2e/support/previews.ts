import { expect, type Locator } from '@playwright/test';

/** Waits until the preview in an element has a picture that changes, or one that stays. */
export async function expectPreview(within: Locator, state: 'moving' | 'still'): Promise<void> {
  const watch = (): Promise<string> =>
    within.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const blank = Object.assign(document.createElement('canvas'), {
        width: canvas.width,
        height: canvas.height,
      });
      const before = canvas.toDataURL();
      if (before === blank.toDataURL()) return 'blank';
      await new Promise((resolve) => setTimeout(resolve, 700));
      return canvas.toDataURL() === before ? 'still' : 'moving';
    });
  await expect.poll(watch).toBe(state);
}
