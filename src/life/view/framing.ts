import { max } from '../common/integers';
import type { Rect } from '../patterns/geometry';
import { cellSize, fitted, type View } from './camera';

/** Zoomed out, a selection can straddle one more sample at each end. */
const SPARE_PIXELS = 2;

/** Rounds down to whole pixels for a cell, or to a whole power of two of cells for a pixel. */
const crisp = (cell: number): number =>
  cell + 1e-9 >= 1 ? Math.floor(cell + 1e-9) : 2 ** Math.floor(Math.log2(cell) + 1e-9);

/** The same cells as on the screen, in an image whose longer side is `size` pixels at most. */
export function frameView(screen: View, size: number): View {
  const cell = crisp(cellSize(screen) * (size / Math.max(screen.width, screen.height)));
  const scale = cell / cellSize(screen);
  // An enlarged image keeps the screen's details. A smaller one drops those that no longer fit.
  const pixelRatio = Math.max(1, screen.pixelRatio * scale);
  return {
    ...screen,
    width: Math.max(1, Math.round(screen.width * scale)),
    height: Math.max(1, Math.round(screen.height * scale)),
    pixelRatio,
    camera: { ...screen.camera, zoom: Math.log2(cell / pixelRatio) },
  };
}

/** The longer side of an area's image, unless a size is asked for: 24 pixels a cell, up to 1,200. */
export const usualSizeOf = (area: Rect): number =>
  Math.min(1200, 24 * Number(max(area.width, area.height)));

/** Just an area, in an image whose longer side is `size` pixels at most. */
export function frameArea(screen: View, area: Rect, size: number): View {
  const fit = (side: number): View['camera'] =>
    fitted({ ...screen, width: side, height: side, pixelRatio: 1 }, area, 1, Infinity);
  const spare = crisp(2 ** fit(size).zoom) < 1 ? SPARE_PIXELS : 0;
  const camera = fit(size - spare);
  const cell = crisp(2 ** camera.zoom);
  const shift = BigInt(Math.max(0, -Math.round(Math.log2(cell))));
  const pixels = (cells: bigint): number =>
    Math.min(size, Number(cells >> shift) * Math.max(1, cell) + spare);
  return {
    ...screen,
    width: pixels(area.width + (screen.offsetRows ? area.height / 2n : 0n)),
    height: pixels(area.height),
    pixelRatio: 1,
    camera: { ...camera, zoom: Math.log2(cell) },
  };
}
