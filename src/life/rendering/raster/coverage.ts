import type { Pixel } from '../../view/camera';

/** The corners of a polygon, or of a line with bends. */
export type Contour = readonly Pixel[];

/** Takes the pixels of a row from `left` up to `right`, and the share of each that is covered. */
export type Cover = (y: number, left: number, right: number, share: number) => void;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Each row of pixels is sampled at so many heights. Across, the coverage is exact. */
const SCANS_PER_ROW = 4;

function rangeOf(
  contours: readonly Contour[],
  axis: 'x' | 'y',
  reach: number,
  size: number,
): number[] {
  const values = contours.flatMap((contour) => contour.map((corner) => corner[axis]));
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const most = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return [Math.max(0, Math.floor(least - reach)), Math.min(size, Math.ceil(most + reach))];
}

/** Where a level line is inside the polygons, by the nonzero rule, as pairs of a start and an end. */
function spansAt(contours: readonly Contour[], y: number): number[] {
  const crossings: { x: number; turn: number }[] = [];
  for (const contour of contours) {
    contour.forEach((from, at) => {
      const to = contour[(at + 1) % contour.length];
      if (from.y <= y === to.y <= y) return;
      const x = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
      crossings.push({ x, turn: Math.sign(to.y - from.y) });
    });
  }
  let winding = 0;
  return crossings
    .sort((a, b) => a.x - b.x)
    .filter(({ turn }) => (winding += turn) === 0 || winding === turn)
    .map(({ x }) => x);
}

export function coverPolygons(contours: readonly Contour[], size: Size, cover: Cover): void {
  const [left, right] = rangeOf(contours, 'x', 0, size.width);
  const [top, bottom] = rangeOf(contours, 'y', 0, size.height);
  if (left >= right) return;
  // How the coverage changes from one pixel to the next.
  const steps = new Float64Array(right - left + 2);
  for (let y = top; y < bottom; y++) {
    steps.fill(0);
    for (let scan = 0.5; scan < SCANS_PER_ROW; scan++) {
      spansAt(contours, y + scan / SCANS_PER_ROW).forEach((edge, at) => {
        const x = Math.max(left, Math.min(right, edge)) - left;
        const step = (at % 2 ? -1 : 1) / SCANS_PER_ROW;
        steps[Math.floor(x)] += step * (1 - (x % 1));
        steps[Math.floor(x) + 1] += step * (x % 1);
      });
    }
    for (let x = left, end = left, share = 0; x < right; x = end) {
      share += steps[end++ - left];
      while (end < right && steps[end - left] === 0) end++;
      cover(y, x, end, share);
    }
  }
}

/** A line with round ends and bends. */
export function coverLine(contour: Contour, width: number, size: Size, cover: Cover): void {
  const reach = width / 2 + 0.5;
  const [left, right] = rangeOf([contour], 'x', reach, size.width);
  const [top, bottom] = rangeOf([contour], 'y', reach, size.height);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      let nearest = Infinity;
      for (let at = 1; at < contour.length; at++) {
        nearest = Math.min(
          nearest,
          squaredDistance(x + 0.5, y + 0.5, contour[at - 1], contour[at]),
        );
      }
      cover(y, x, x + 1, reach - Math.sqrt(nearest));
    }
  }
}

/** The pixels of a square that its round corners cut off, with the share of each. */
export function cornersOf(side: number, radius: number): (Pixel & { share: number })[] {
  const beyond = (at: number): number => Math.abs(at + 0.5 - side / 2) - (side / 2 - radius);
  const outer = Array.from({ length: side }, (_, at) => at).filter((at) => beyond(at) > 0);
  return outer
    .flatMap((y) =>
      outer.map((x) => ({ x, y, share: Math.hypot(beyond(x), beyond(y)) - radius + 0.5 })),
    )
    .filter(({ share }) => share > 0);
}

function squaredDistance(x: number, y: number, from: Pixel, to: Pixel): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0;
  const share = Math.max(0, Math.min(1, along));
  return (from.x + share * dx - x) ** 2 + (from.y + share * dy - y) ** 2;
}
