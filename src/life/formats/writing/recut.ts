import { powerOfTwo } from '../../common/integers';
import { finish, type Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { squaresUnder, cutSquare, innerBlock, tupleKeys } from '../../patterns/align';
import { ORIGIN, type Cell, type Point } from '../../patterns/geometry';
import { branch, cellsOf, leaf, type Pattern, type Square } from '../../patterns/pattern';
import { emptyTile, paintWord, planesFor, TILE_LEVEL } from '../../patterns/tile';

const WORK_PER_SQUARE = 256;
/** So few cells under a long chain of branches are quicker to move one by one. */
const FEW_CELLS = 8n;
const LONG_CHAIN_LEVEL = 12;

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
    return { x, y, half, column: Number(x >= half), row: Number(y >= half) };
  });
  const keyOf = tupleKeys();
  const known = new Map<string, Value>();
  const budget = new WorkBudget();

  const nothing = yield* folder.ofSquare(null);

  /** The cells are counted from the corner of some square that has the wanted one on its grid. */
  function ofCells(cells: readonly Cell[], size: number): Value {
    if (cells.length === 0) return nothing;
    if (size > TILE_LEVEL) {
      const parts: Cell[][] = [[], [], [], []];
      const { half } = offsets[size];
      for (const cell of cells) parts[(cell.x & half ? 1 : 0) + (cell.y & half ? 2 : 0)].push(cell);
      return folder.ofQuarters(
        size,
        parts.map((part) => ofCells(part, size - 1)),
      );
    }
    const tile = emptyTile(planesFor(Math.max(...cells.map(({ state }) => state))));
    for (const { x, y, state } of cells) {
      paintWord(tile, 2 * Number(y & 63n) + Number((x >> 5n) & 1n), 1 << Number(x & 31n), state);
    }
    return finish(folder.ofSquare(leaf(tile, cells.length)));
  }

  /** `block` is the 2 × 2 squares of the pattern's own grid that the wanted one lies across. */
  function* across(block: readonly (Square | null)[], size: number): Task<Value> {
    const offset = offsets[size];
    if (!block.some(Boolean) || (!offset.x && !offset.y)) return yield* folder.ofSquare(block[0]);
    const key = keyOf(block);
    let value = known.get(key);
    if (value !== undefined) return value;
    const whole = branch(block);
    if (whole && size >= LONG_CHAIN_LEVEL && whole.population <= FEW_CELLS) {
      const cells = [...cellsOf({ root: whole, x: -offset.x, y: -offset.y })];
      value = ofCells(
        cells.filter(({ x, y }) => (x | y) >> BigInt(size) === 0n),
        size,
      );
      budget.spent += cells.length * size * 16;
    } else if (size === TILE_LEVEL) {
      value = yield* folder.ofSquare(cutSquare({ root: whole, ...ORIGIN }, offset, size));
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
