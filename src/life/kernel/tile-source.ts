import type { Task } from '../common/task';
import type { Extent, Point, Rect } from '../patterns/geometry';
import { isLeaf, type Square } from '../patterns/pattern';
import { extentOf, PLANE_WORDS, TILE_LEVEL, TILE_SIDE, type Tile } from '../patterns/tile';
import type { KernelMemory } from './kernel-memory';
import type { TileTools } from './tile-tools';

/** Saves the reading of tiles that are of no interest. */
export type TileFilter = (column: number, row: number) => boolean;
export type TileVisitor = (column: number, row: number, address: number) => void;

/** An engine's last whole generation, as tiles in its memory, laid out as in a pattern. */
export interface TileSource {
  readonly memory: KernelMemory<TileTools>;
  readonly planes: number;
  /** The top left cell of the tile in column 0 and row 0. */
  readonly origin: Point;
  /** Visits at least the occupied tiles in a box. An address lasts only as long as its visit. */
  forEachTile(box: Extent, visit: TileVisitor, wants?: TileFilter): void;
  /** Visits at least the occupied tiles. The engine must not change until the task has ended. */
  everyTile(visit: TileVisitor): Task<void>;
}

export const TILES_PER_SLICE = 4096;
export const EVERYWHERE: Extent = {
  left: -Infinity,
  top: -Infinity,
  right: Infinity,
  bottom: Infinity,
};

export function boundsOfTiles(source: TileSource): Rect | null {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  const sticksOut: TileFilter = (column, row) => {
    const x = column * TILE_SIDE;
    const y = row * TILE_SIDE;
    return x < left || y < top || x + 63 > right || y + 63 > bottom;
  };
  const widen: TileVisitor = (column, row, address) => {
    const x = column * TILE_SIDE;
    const y = row * TILE_SIDE;
    const extent = extentOf(source.memory.words, address / 4, source.planes);
    if (!extent) return;
    left = Math.min(left, x + extent.left);
    top = Math.min(top, y + extent.top);
    right = Math.max(right, x + extent.right);
    bottom = Math.max(bottom, y + extent.bottom);
  };
  source.forEachTile(EVERYWHERE, widen, sticksOut);
  if (left > right) return null;
  return {
    x: source.origin.x + BigInt(left),
    y: source.origin.y + BigInt(top),
    width: BigInt(right - left + 1),
    height: BigInt(bottom - top + 1),
  };
}

/** Visits the tiles of a tree that is small enough for numbers to count them. */
export function forEachLeaf(
  square: Square | null,
  visit: (column: number, row: number, tile: Tile) => void,
  column = 0,
  row = 0,
): void {
  if (!square) return;
  if (isLeaf(square)) return visit(column, row, square.tile);
  const half = 2 ** (square.level - TILE_LEVEL - 1);
  for (let at = 0; at < 4; at++) {
    forEachLeaf(square.quarters[at], visit, column + (at & 1) * half, row + (at >> 1) * half);
  }
}

/** Copies a pattern's tile into memory. It may have fewer planes than the rule, or more, all 0. */
export function putTile(words: Uint32Array, address: number, planes: number, tile: Tile): void {
  const start = address / 4;
  const length = planes * PLANE_WORDS;
  words.set(tile.length > length ? tile.subarray(0, length) : tile, start);
  if (tile.length < length) words.fill(0, start + tile.length, start + length);
}
