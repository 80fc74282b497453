import type { Task } from '../common/task';
import { fromSquares, type PlacedSquare } from '../patterns/from-squares';
import type { Point } from '../patterns/geometry';
import { EMPTY, isLeaf, leaf, type Leaf, type Pattern, type Square } from '../patterns/pattern';
import { isTileAt, PLANE_WORDS, TILE_LEVEL, tileCopier } from '../patterns/tile';
import type { TileSource } from './tile-source';

/** In a larger tree, a tile's column does not fit the operands of a shift. */
const MAX_LEVEL = TILE_LEVEL + 30;

/**
 * A tile keeps its whole buffer alive. So tiles that have stood still once get buffers of their
 * own, and only those are shared.
 */
const settledBuffers = new WeakSet<ArrayBufferLike>();

/** Finds a pattern's leaves by column and row from `origin`. A place outside it may give any leaf. */
function leavesOf(
  { root, x, y }: Pattern,
  origin: Point,
): (column: number, row: number) => Leaf | null {
  if (!root || root.level > MAX_LEVEL) return () => null;
  const left = Number((x - origin.x) >> 6n);
  const top = Number((y - origin.y) >> 6n);
  return (column, row) => {
    let square: Square | null = root;
    while (square && !isLeaf(square)) {
      const bit: number = square.level - TILE_LEVEL - 1;
      square = square.quarters[2 * (((row - top) >> bit) & 1) + (((column - left) >> bit) & 1)];
    }
    return square;
  };
}

/**
 * Copies an engine's cells. New memory is the slowest part of that, so tiles that have settled are
 * shared with an `earlier` snapshot of the same engine.
 */
export function* snapshotOf(source: TileSource, earlier = EMPTY): Task<Pattern> {
  const { memory, planes, origin } = source;
  const squares: PlacedSquare[] = [];
  const earlierLeaf = leavesOf(earlier, origin);
  const copyChanged = tileCopier();
  const copySettled = tileCopier();

  const leafAt = (address: number, before: Leaf | null): Leaf | null => {
    const start = address / 4;
    const isSettled = before !== null && isTileAt(before.tile, memory.words, start);
    if (isSettled && settledBuffers.has(before.tile.buffer)) return before;
    const population = memory.kernel.count(address);
    if (population === 0) return null;
    const cells = memory.words.subarray(start, start + planes * PLANE_WORDS);
    const tile = isSettled ? copySettled(cells) : copyChanged(cells);
    if (isSettled) settledBuffers.add(tile.buffer);
    return leaf(tile, population);
  };

  yield* source.everyTile((column, row, address) => {
    const square = leafAt(address, earlierLeaf(column, row));
    if (square) squares.push({ column, row, square });
  });
  return yield* fromSquares(squares, origin);
}
