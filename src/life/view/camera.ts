import { bitLength, max } from '../common/integers';
import { union, type Point, type Rect } from '../patterns/geometry';
import type { Region } from '../patterns/raster';

/** The middle of the view is `dx` and `dy` (0 to 1) into the cell (x, y). */
export interface Camera extends Point {
  readonly dx: number;
  readonly dy: number;
  /** A cell is 2^zoom CSS pixels wide. */
  readonly zoom: number;
}

/** A camera in front of a canvas. Lengths are in device pixels. */
export interface View {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  /** Each row starts half a cell further left, which puts six neighbours around a cell. */
  readonly offsetRows: boolean;
}

/** What someone saw: their camera, and the size of their view in CSS pixels. */
export interface Framing {
  readonly camera: Camera;
  readonly screen?: { readonly width: number; readonly height: number };
}

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Further out, a view's width in cells would not fit a number. */
export const MIN_ZOOM = -1008;
export const MAX_ZOOM = 9;

export const HOME: Camera = { x: 0n, y: 0n, dx: 0, dy: 0, zoom: 3 };

/** A cell's width. From 4 pixels up it is whole, so that all cells look alike. */
export function cellSize({ camera, pixelRatio }: View): number {
  const size = 2 ** camera.zoom * pixelRatio;
  return size >= 4 ? Math.floor(size + 1e-9) : size;
}

/** The top left corner of a cell. */
export function toPixel(view: View, cell: Point): Pixel {
  const { camera } = view;
  const down = Number(cell.y - camera.y) - camera.dy;
  const across = Number(cell.x - camera.x) - camera.dx - (view.offsetRows ? (down + 0.5) / 2 : 0);
  const size = cellSize(view);
  return { x: view.width / 2 + across * size, y: view.height / 2 + down * size };
}

export function toCell(view: View, pixel: Pixel): Point {
  const { camera } = view;
  const size = cellSize(view);
  const row = Math.floor((pixel.y - view.height / 2) / size + camera.dy);
  const offset = view.offsetRows ? (row - camera.dy + 0.5) / 2 : 0;
  const column = Math.floor((pixel.x - view.width / 2) / size + camera.dx + offset);
  return { x: camera.x + BigInt(column), y: camera.y + BigInt(row) };
}

/** The camera after it has moved right and down by some pixels. */
export function panned(view: View, by: Pixel): Camera {
  const { camera } = view;
  const size = cellSize(view);
  const dy = camera.dy + by.y / size;
  const dx = camera.dx + (by.x + (view.offsetRows ? by.y / 2 : 0)) / size;
  const columns = Math.floor(dx);
  const rows = Math.floor(dy);
  return {
    x: camera.x + BigInt(columns),
    y: camera.y + BigInt(rows),
    dx: dx - columns,
    dy: dy - rows,
    zoom: camera.zoom,
  };
}

/** The camera at another zoom, with what is under `anchor` still there. */
export function zoomed(view: View, zoom: number, anchor: Pixel): Camera {
  const offset = { x: anchor.x - view.width / 2, y: anchor.y - view.height / 2 };
  const camera = { ...panned(view, offset), zoom: Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom)) };
  return panned({ ...view, camera }, { x: -offset.x, y: -offset.y });
}

function log2(value: bigint): number {
  const dropped = Math.max(0, bitLength(value) - 52);
  return dropped + Math.log2(Number(value >> BigInt(dropped)));
}

/** The camera that shows a rectangle in the middle, over `share` of the view at most. */
export function fitted(view: View, rect: Rect, share: number, maxZoom = MAX_ZOOM): Camera {
  const width = rect.width + (view.offsetRows ? rect.height / 2n : 0n);
  const zoomFor = (pixels: number, cells: bigint): number =>
    Math.log2((Math.max(1, pixels) * share) / view.pixelRatio) - log2(cells);
  const zoom = Math.min(zoomFor(view.width, width), zoomFor(view.height, rect.height), maxZoom);
  return {
    x: rect.x + rect.width / 2n,
    y: rect.y + rect.height / 2n,
    dx: Number(rect.width % 2n) / 2,
    dy: Number(rect.height % 2n) / 2,
    zoom: Math.max(MIN_ZOOM, zoom),
  };
}

/** Cells of a close-up are this many CSS pixels wide, which a finger can hit. */
const CLOSE_UP_PIXELS = 28;
const CLOSE_UP_SHARE = 0.85;

/**
 * A camera on `start` whose cells are large, and whose board fills the view. It stands back no
 * further than it must to show `reached` as well.
 */
export function closeUp(view: View, start: Rect, reached: Rect, board: Rect | null): Camera {
  const width = view.width / view.pixelRatio;
  const height = view.height / view.pixelRatio;
  const filling = board ? Math.max(width / Number(board.width), height / Number(board.height)) : 0;
  const pixels = Math.max(CLOSE_UP_PIXELS, Math.ceil(filling) + 1);
  const spare = (length: number, cells: bigint): bigint =>
    max(0n, (BigInt(Math.floor((CLOSE_UP_SHARE * length) / pixels)) - cells) / 2n);
  const across = spare(width, start.width);
  const down = spare(height, start.height);
  const first = {
    x: start.x - across,
    y: start.y - down,
    width: start.width + 2n * across,
    height: start.height + 2n * down,
  };
  const close = fitted(
    view,
    union(first, reached),
    CLOSE_UP_SHARE,
    Math.min(MAX_ZOOM, Math.log2(pixels)),
  );
  const whole = board && fitted(view, board, 0.98);
  return whole && whole.zoom >= close.zoom ? whole : close;
}

/** The samples that cover a view and a margin around it. A sample is a pixel wide at least. */
export function regionOf(view: View, margin = 0): Region {
  const shift = Math.max(0, Math.ceil(-Math.log2(cellSize(view)) - 1e-9));
  const sampleSize = cellSize(view) * 2 ** shift;
  const rows = Math.ceil((view.height / 2 + margin) / sampleSize) + 2;
  const slant = view.offsetRows ? Math.ceil(rows / 2) : 0;
  const columns = Math.ceil((view.width / 2 + margin) / sampleSize) + 2 + slant;
  const start = (middle: bigint, samples: number): bigint =>
    ((middle >> BigInt(shift)) - BigInt(samples)) << BigInt(shift);
  return {
    x: start(view.camera.x, columns),
    y: start(view.camera.y, rows),
    shift,
    width: 2 * columns + 1,
    height: 2 * rows + 1,
  };
}

/** The part of a region that has samples of `rect`. */
export function cropRegion(region: Region, rect: Rect): Region {
  const bits = BigInt(region.shift);
  const crop = (start: bigint, samples: number, from: bigint, cells: bigint): [bigint, number] => {
    const within = (cell: bigint): number => Math.min(samples, Number((cell - start) >> bits));
    const first = Math.max(0, within(from));
    const end = Math.min(samples, within(from + cells - 1n) + 1);
    return [start + (BigInt(first) << bits), Math.max(0, end - first)];
  };
  const [x, width] = crop(region.x, region.width, rect.x, rect.width);
  const [y, height] = crop(region.y, region.height, rect.y, rect.height);
  return { x, y, width, height, shift: region.shift };
}

export function sameRegion(a: Region, b: Region): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.shift === b.shift &&
    a.width === b.width &&
    a.height === b.height
  );
}
