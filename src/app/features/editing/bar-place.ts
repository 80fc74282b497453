import type { Rect } from '../../../life/patterns/geometry';
import { cellSize, toPixel, type Pixel, type View } from '../../../life/view/camera';

const MARGIN = 8;

/** The top left of a bar, in CSS pixels: above an area, or else below it, and always in view. */
export function barPlace(view: View, area: Rect, bar: { width: number; height: number }): Pixel {
  const { pixelRatio } = view;
  const width = view.width / pixelRatio;
  const height = view.height / pixelRatio;
  const first = toPixel(view, area);
  const last = toPixel(view, { x: area.x + area.width, y: area.y + area.height - 1n });
  const within = (value: number, least: number, most: number): number =>
    Math.max(least, Math.min(most, value));
  const [left, right] = [first, last].map(({ x }) => within(x / pixelRatio, 0, width));
  const above = first.y / pixelRatio - MARGIN - bar.height;
  const below = (last.y + cellSize(view)) / pixelRatio + MARGIN;
  const lowest = height - MARGIN - bar.height;
  return {
    x: within((left + right - bar.width) / 2, MARGIN, width - MARGIN - bar.width),
    y: within(above < MARGIN && below <= lowest ? below : above, MARGIN, lowest),
  };
}
