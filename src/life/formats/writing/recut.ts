import { powerOfTwo } from '../../common/integers';
import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { squaresUnder, cutSquare, innerBlock, tupleKeys } from '../../patterns/align';
import { ORIGIN, type Point } from '../../patterns/geometry';
import { branch, type Pattern, type Square } from '../../patterns/pattern';
import { TILE_LEVEL } from '../../patterns/tile';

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
  const dx = corner.x - pattern.x;
  const dy = corner.y - pattern.y;
  const offsets = Array.from({ length: level + 1 }, (_, size) => {
    const x = BigInt.asUintN(size, dx);
    const y = BigInt.asUintN(size, dy);
    const half = powerOfTwo(size) / 2n;
    return { x, y, column: Number(x >= half), row: Number(y >= half) };
  });
  const keyOf = tupleKeys();
  const known = new Map<string, Value>();
  const budget = new WorkBudget();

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
    if (budget.spend(WORK_PER_SQUARE)) yield;
    return value;
  }

  return yield* across(squaresUnder(pattern, corner, level), level);
}
