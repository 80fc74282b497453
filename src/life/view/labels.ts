import type { Label } from '../notes/notes';
import { cellSize, toPixel, type Pixel, type View } from './camera';

/** A label as it shows in a view, on the page and in an exported picture. Lengths are device pixels. */
export interface PlacedLabel extends Pixel {
  readonly index: number;
  readonly fontSize: number;
  /** Centred on (x, y), across and down. */
  readonly lines: readonly string[];
}

export const LINE_HEIGHT = 1.25;
/** In CSS pixels, as are the next. */
const FONT_SIZE = { least: 11, usual: 15, most: 22 };
/** A label whose middle is this far out of view may still reach into it. */
const OVERHANG = 300;
/** From this many times further away than its own zoom, a label gives way to any near it. */
const FAR = 4;
const ROOM = { width: 120, height: 30 };
const WRAPPED_LINES = /\S.{0,47}(?=\s|$)|\S{48}|^$/gmu;

/** The labels in view. They grow and shrink less than the cells, and so stay readable. */
export function placeLabels(view: View, labels: readonly Label[]): PlacedLabel[] {
  const { width, height, pixelRatio } = view;
  const cell = cellSize(view);
  const taken = new Set<string>();
  return labels.flatMap((label, index) => {
    const corner = toPixel(view, label);
    const x = corner.x + (0.5 + label.dx - (view.offsetRows ? label.dy / 2 : 0)) * cell;
    const y = corner.y + (0.5 + label.dy) * cell;
    const outOfView = Math.max(-x, -y, x - width, y - height) / pixelRatio;
    const scale = cell / pixelRatio / label.zoom;
    const room = [x / ROOM.width, y / ROOM.height].map((at) => Math.round(at / pixelRatio)).join();
    if (!(outOfView < OVERHANG) || (scale < 1 / FAR && taken.has(room))) return [];
    taken.add(room);
    const size = Math.max(
      FONT_SIZE.least,
      Math.min(FONT_SIZE.most, FONT_SIZE.usual * scale ** 0.25),
    );
    const lines = label.text.match(WRAPPED_LINES) ?? [];
    return { index, x, y, fontSize: Math.round(size * pixelRatio), lines };
  });
}
