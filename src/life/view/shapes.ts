import { abs, max } from '../common/integers';
import type { Point } from '../patterns/geometry';

/** Zoomed far out, a short drag spans more cells than anyone could mean to draw. */
const MAX_LINE = 10_000n;

/** The cells from one to another without gaps, both included, or null if there are too many. */
export function lineCells(from: Point, to: Point): Point[] | null {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = max(abs(dx), abs(dy));
  if (length > MAX_LINE) return null;
  const steps = Number(length);
  const along = (distance: bigint, step: number): bigint =>
    BigInt(Math.round((Number(distance) * step) / (steps || 1)));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + along(dx, step),
    y: from.y + along(dy, step),
  }));
}

/** The outline of the rectangle with two given corners. */
function rectangleCells(from: Point, to: Point): Point[] | null {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  const sides = corners.map((corner, at) => lineCells(corner, corners[(at + 1) % 4]));
  return sides.every((side) => side !== null) ? sides.flat() : null;
}

export const SHAPES = { line: lineCells, rectangle: rectangleCells };
export type Shape = keyof typeof SHAPES;
