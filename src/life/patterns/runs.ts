import { powerOfTwo } from '../common/integers';
import { plus, safeInt, type SafeInt } from '../common/safe-int';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import type { Point } from './geometry';
import { isLeaf, type Branch, type Pattern, type Square } from './pattern';
import { occupied, PLANE_WORDS, stateInTile, TILE_SIDE, type Tile } from './tile';

/** Takes occupied cells in reading order. A run has 32 cells at most, so the next may continue it. */
export type RunVisitor = (x: SafeInt, y: SafeInt, state: number, length: number) => void;

/** A square that stands `copies` times side by side. */
interface Stretch {
  readonly x: SafeInt;
  readonly square: Square;
  readonly copies: number;
}

const WORK_PER_CELL = 4;

/** Visits a pattern row by row, counting from `corner`. This expands the tree: check its size first. */
export function* eachRun(pattern: Pattern, corner: Point, visit: RunVisitor): Task<void> {
  if (!pattern.root) return;
  const population = Number(pattern.root.population);
  const budget = new WorkBudget();
  let visited = 0;

  function* visitBand(band: readonly Stretch[], top: SafeInt): Task<void> {
    const { level } = band[0].square;
    if (isLeaf(band[0].square)) return yield* visitTiles(band, top);
    const half = safeInt(powerOfTwo(level - 1));
    for (const side of [0, 2]) {
      const inner: Stretch[] = [];
      for (const stretch of band) {
        split(stretch, side, half, inner);
        if (budget.spend(16)) yield;
      }
      if (inner.length > 0) yield* visitBand(inner, side ? plus(top, half) : top);
    }
  }

  function* visitTiles(band: readonly Stretch[], top: SafeInt): Task<void> {
    for (let row = 0; row < TILE_SIDE; row++) {
      const y = plus(top, row);
      for (const { x, square, copies } of band) {
        for (let copy = 0; copy < copies && isLeaf(square); copy++) {
          const cells = visitRow(square.tile, row, plus(x, copy * TILE_SIDE), y, visit);
          visited += cells;
          if (budget.spend(2 + cells * WORK_PER_CELL)) yield visited / population;
          if (cells === 0) break;
        }
      }
    }
  }

  const stretch = { x: safeInt(pattern.x - corner.x), square: pattern.root, copies: 1 };
  yield* visitBand([stretch], safeInt(pattern.y - corner.y));
}

/** Adds the upper (`side` 0) or lower (2) half of a stretch to a band of smaller squares. */
function split({ x, square, copies }: Stretch, side: number, half: SafeInt, band: Stretch[]): void {
  const { quarters } = square as Branch;
  const west = quarters[side];
  const east = quarters[side + 1];
  if (west === east) {
    if (west) band.push({ x, square: west, copies: 2 * copies });
    return;
  }
  for (let copy = 0, left = x; copy < copies; copy++, left = plus(plus(left, half), half)) {
    if (west) band.push({ x: left, square: west, copies: 1 });
    if (east) band.push({ x: plus(left, half), square: east, copies: 1 });
  }
}

/** Returns how many cells it visited. */
function visitRow(tile: Tile, row: number, left: SafeInt, y: SafeInt, visit: RunVisitor): number {
  let cells = 0;
  for (let half = 0; half < 2; half++) {
    for (let bits = occupied(tile, 2 * row + half); bits !== 0;) {
      const lowest = bits & -bits;
      const x = 32 * half + 31 - Math.clz32(lowest);
      if (tile.length === PLANE_WORDS) {
        // Adding the lowest bit carries through the run, and clears it.
        const rest = bits & (bits + lowest);
        const length = Math.clz32(lowest) - Math.clz32(bits ^ rest) + 1;
        visit(plus(left, x), y, 1, length);
        cells += length;
        bits = rest;
      } else {
        visit(plus(left, x), y, stateInTile(tile, x, row), 1);
        cells++;
        bits ^= lowest;
      }
    }
  }
  return cells;
}
