import { abs, max, min } from '../common/integers';

/** x grows to the right, and y downwards. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export interface Size {
  readonly width: bigint;
  readonly height: bigint;
}

export interface Rect extends Point, Size {}

/** A rectangle in plain numbers, by its first and last column and row. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Cell extends Point {
  readonly state: number;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export const encloses = (outer: Rect, inner: Rect): boolean =>
  contains(outer, inner) &&
  contains(outer, { x: inner.x + inner.width - 1n, y: inner.y + inner.height - 1n });

export function widened({ x, y, width, height }: Rect, by: bigint): Rect {
  return { x: x - by, y: y - by, width: width + 2n * by, height: height + 2n * by };
}

export function intersection(a: Rect, b: Rect): Rect | null {
  const x = max(a.x, b.x);
  const y = max(a.y, b.y);
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

/** The smallest rectangle around two. */
export function union(a: Rect, b: Rect): Rect {
  const x = min(a.x, b.x);
  const y = min(a.y, b.y);
  const width = max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: max(a.y + a.height, b.y + b.height) - y };
}

/** The rectangle that has two given cells at opposite corners. */
export function spanning(a: Point, b: Point): Rect {
  return {
    x: min(a.x, b.x),
    y: min(a.y, b.y),
    width: abs(a.x - b.x) + 1n,
    height: abs(a.y - b.y) + 1n,
  };
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2n, y: rect.y + rect.height / 2n };
}

export function centredOn({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - width / 2n, y: y - height / 2n, width, height };
}

export const ORIGIN: Point = { x: 0n, y: 0n };
