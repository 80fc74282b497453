import { powerOfTwo } from '../../common/integers';
import type { Task } from '../../common/task';
import { cutSquare, tupleKeys } from '../../patterns/align';
import { ORIGIN, type Point } from '../../patterns/geometry';
import { branch, squareAt, type Branch, type Pattern, type Square } from '../../patterns/pattern';
import { TILE_LEVEL } from '../../patterns/tile';
import { Pace } from '../progress';

const WORK_PER_SQUARE = 256;

export interface TreeFolder<Value> {
  /** For a square that is ready: an empty one, a tile, or one that was in line already. */
  ofSquare(square: Square | null): Task<Value>;
  ofQuarters(level: number, quarters: readonly Value[]): Value;
}

/**
 * Folds the square that `cutSquare` would give. One call of that takes seconds on a large pattern
 * and builds a second tree, so here it cuts tile by tile, and each tile is used up at once.
 */
export function* foldCut<Value>(
  pattern: Pattern,
  corner: Point,
  level: number,
  folder: TreeFolder<Value>,
): Task<Value> {
  const [dx, dy] = [corner.x - pattern.x, corner.y - pattern.y];
  const offsets = Array.from({ length: level + 1 }, (_, size) => {
    const [x, y] = [BigInt.asUintN(size, dx), BigInt.asUintN(size, dy)];
    const half = powerOfTwo(size) / 2n;
    return { x, y, column: Number(x >= half), row: Number(y >= half) };
  });
  const keyOf = tupleKeys();
  const known = new Map<string, Value>();
  const pace = new Pace();

  /** `block` is the 2 × 2 squares of the pattern's own grid that the wanted one lies across. */
  function* across(block: readonly (Square | null)[], size: number): Task<Value> {
    const offset = offsets[size];
    if (!block.some(Boolean) || (!offset.x && !offset.y)) return yield* folder.ofSquare(block[0]);
    const key = keyOf(block);
    let value = known.get(key);
    if (value !== undefined) return value;
    if (size === TILE_LEVEL) {
      value = yield* folder.ofSquare(cutSquare({ root: branch(block), ...ORIGIN }, offset, size));
    } else {
      const quarters: Value[] = [];
      for (let at = 0; at < 4; at++) {
        const inner = innerBlock(block, offset.column + (at & 1), offset.row + (at >> 1));
        quarters.push(yield* across(inner, size - 1));
      }
      value = folder.ofQuarters(size, quarters);
    }
    known.set(key, value);
    if (pace.isDue(WORK_PER_SQUARE)) yield;
    return value;
  }

  let { root } = pattern;
  while (root && root.level < level) root = branch([root, null, null, null]);
  const side = powerOfTwo(level);
  const block = [0, 1, 2, 3].map(
    (at) => root && squareAt(root, level, at & 1 ? dx + side : dx, at & 2 ? dy + side : dy),
  );
  return yield* across(block, level);
}

/** Of the 4 × 4 quarters of a block, the 2 × 2 that start at a column and row. */
function innerBlock(
  block: readonly (Square | null)[],
  left: number,
  top: number,
): (Square | null)[] {
  return [0, 1, 2, 3].map((at) => {
    const column = left + (at & 1);
    const row = top + (at >> 1);
    const square = block[(row & 2) + (column >> 1)] as Branch | null;
    return square && square.quarters[(row & 1) * 2 + (column & 1)];
  });
}
