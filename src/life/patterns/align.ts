import { bitLength, powerOfTwo } from '../common/integers';
import { finish, type Task } from '../common/task';
import { contains, type Point, type Rect } from './geometry';
import {
  branch,
  leaf,
  squareAt,
  type Branch,
  type Leaf,
  type Pattern,
  type Square,
} from './pattern';
import { addMoved, TILE_LEVEL, TILE_SIDE, tileMaker } from './tile';

/** A millisecond or two of making new squares. */
export const SQUARES_PER_SLICE = 256;

/** Names a tuple of squares, so that work on a shared tree is done once for each distinct tuple. */
export function tupleKeys(): (squares: readonly (Square | null)[]) => string {
  const ids = new Map<Square | null, number>();
  return (squares) =>
    squares.map((square) => ids.get(square) ?? ids.set(square, ids.size).size - 1).join();
}

/** The same cells in a tree whose root covers `rect` too. All existing squares are kept. */
export function growToCover(pattern: Pattern, rect: Rect): Pattern {
  let { root, x, y } = pattern;
  const corner = { x: rect.x + rect.width - 1n, y: rect.y + rect.height - 1n };
  while (root) {
    const side = powerOfTwo(root.level);
    const covered = { x, y, width: side, height: side };
    if (contains(covered, rect) && contains(covered, corner)) break;
    const west = rect.x < x;
    const north = rect.y < y;
    const quarters: (Square | null)[] = [null, null, null, null];
    quarters[(north ? 2 : 0) + (west ? 1 : 0)] = root;
    root = branch(quarters);
    if (west) x -= side;
    if (north) y -= side;
  }
  return { root, x, y };
}

/** Four squares of one level: north-west, north-east, south-west and south-east. */
type FourSquares = readonly (Square | null)[];

/** The squares of a pattern's own grid that a square of the same level at `corner` lies across. */
export function squaresUnder({ root, x, y }: Pattern, corner: Point, level: number): FourSquares {
  while (root && root.level < level) root = branch([root, null, null, null]);
  const side = powerOfTwo(level);
  const dx = corner.x - x;
  const dy = corner.y - y;
  return [0, 1, 2, 3].map(
    (at) => root && squareAt(root, level, at & 1 ? dx + side : dx, at & 2 ? dy + side : dy),
  );
}

/** Of the 4 × 4 quarters of a block, the 2 × 2 that start at a column and row. */
export function innerBlock(block: FourSquares, left: number, top: number): FourSquares {
  return [0, 1, 2, 3].map((at) => {
    const column = left + (at & 1);
    const row = top + (at >> 1);
    const square = block[(row & 2) + (column >> 1)] as Branch | null;
    return square && square.quarters[(row & 1) * 2 + (column & 1)];
  });
}

/** The square of a pattern that has its top left cell at `corner`, whatever the tree's own grid. */
export const cutSquare = (pattern: Pattern, corner: Point, level: number): Square | null =>
  finish(cutSquareInSlices(pattern, corner, level));

export function* cutSquareInSlices(
  pattern: Pattern,
  corner: Point,
  level: number,
): Task<Square | null> {
  const keyOf = tupleKeys();
  const known = new Map<string, Square | null>();
  const make = tileMaker();
  const dx = corner.x - pattern.x;
  const dy = corner.y - pattern.y;
  const [left, top] = [dx, dy].map((offset) => Number(offset & 63n));
  /** Up to this level, the square lies on the tree's own grid. */
  const alignedTo = dx | dy ? bitLength((dx | dy) & -(dx | dy)) - 1 : Infinity;

  const cutTile = (block: readonly (Leaf | null)[]): Leaf | null => {
    const tile = make(block.reduce((most, each) => Math.max(most, each?.tile.length ?? 0), 0));
    block.forEach((each, at) => {
      if (each) addMoved(tile, each.tile, (at & 1) * TILE_SIDE - left, (at >> 1) * TILE_SIDE - top);
    });
    return leaf(tile);
  };

  /** Cuts from a block of squares one of their own size. */
  function* cut(block: FourSquares, size: number): Task<Square | null> {
    if (size <= alignedTo || block.every((square) => !square)) return block[0];
    const key = keyOf(block);
    let result = known.get(key);
    if (result !== undefined) return result;
    if (size === TILE_LEVEL) {
      result = cutTile(block as (Leaf | null)[]);
    } else {
      const [column, row] = [dx, dy].map((offset) => Number((offset >> BigInt(size - 1)) & 1n));
      const quarters: (Square | null)[] = [];
      for (let at = 0; at < 4; at++) {
        quarters.push(yield* cut(innerBlock(block, column + (at & 1), row + (at >> 1)), size - 1));
      }
      result = branch(quarters);
    }
    if (known.set(key, result).size % SQUARES_PER_SLICE === 0) yield;
    return result;
  }
  return yield* cut(squaresUnder(pattern, corner, level), level);
}
