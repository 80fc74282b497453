import { powerOfTwo } from '../common/integers';
import { contains, type Point, type Rect } from './geometry';
import { branch, isLeaf, leaf, squareAt, type Pattern, type Square } from './pattern';
import { TILE_LEVEL, tileAcross } from './tile';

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
    const [west, north] = [rect.x < x, rect.y < y];
    const quarters: (Square | null)[] = [null, null, null, null];
    quarters[(north ? 2 : 0) + (west ? 1 : 0)] = root;
    root = branch(quarters);
    if (west) x -= side;
    if (north) y -= side;
  }
  return { root, x, y };
}

/** The square of a pattern that has its top left cell at `corner`, whatever the tree's own grid. */
export function cutSquare(pattern: Pattern, corner: Point, level: number): Square | null {
  let root = pattern.root;
  while (root && root.level < level) root = branch([root, null, null, null]);
  if (!root) return null;
  const [dx, dy] = [corner.x - pattern.x, corner.y - pattern.y];
  const keyOf = tupleKeys();
  const known = new Map<string, Square | null>();

  /** Cuts from a 2 × 2 block of squares one of their own size. */
  const cut = (block: (Square | null)[], size: number): Square | null => {
    const [offsetX, offsetY] = [BigInt.asUintN(size, dx), BigInt.asUintN(size, dy)];
    if ((offsetX === 0n && offsetY === 0n) || block.every((square) => !square)) return block[0];
    const key = keyOf(block);
    let result = known.get(key);
    if (result !== undefined) return result;
    if (size === TILE_LEVEL) {
      const tiles = block.map((square) => (square && isLeaf(square) ? square.tile : undefined));
      result = leaf(tileAcross(tiles, Number(offsetX), Number(offsetY)));
    } else {
      const [left, top] = [offsetX, offsetY].map((offset) => Number(offset >> BigInt(size - 1)));
      const sixteenth = (column: number, row: number): Square | null => {
        const square = block[(row & 2) + (column >> 1)];
        return square && !isLeaf(square) ? square.quarters[(row & 1) * 2 + (column & 1)] : null;
      };
      const quarters: (Square | null)[] = [];
      for (let at = 0; at < 4; at++) {
        const [column, row] = [left + (at & 1), top + (at >> 1)];
        const inner = [0, 1, 2, 3].map((part) => sixteenth(column + (part & 1), row + (part >> 1)));
        quarters.push(cut(inner, size - 1));
      }
      result = branch(quarters);
    }
    known.set(key, result);
    return result;
  };

  const [top, side] = [root, powerOfTwo(level)];
  return cut(
    [0, 1, 2, 3].map((at) =>
      squareAt(top, level, at & 1 ? dx + side : dx, at & 2 ? dy + side : dy),
    ),
    level,
  );
}
