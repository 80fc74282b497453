import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { fromSquares, type PlacedSquare } from './from-squares';
import type { Rect } from './geometry';
import { leaf, type Pattern } from './pattern';
import { emptyTile, TILE_SIDE, type Tile } from './tile';

/** Of one tile. */
const WORK_PER_ROW = 16;

/** Fills a rectangle row by row from xorshift32. `isAlive` judges each unsigned value. */
export function* xorshiftSoup(
  rect: Rect,
  seed: number,
  isAlive: (value: number) => boolean,
): Task<Pattern> {
  const width = Number(rect.width);
  const height = Number(rect.height);
  const squares: PlacedSquare[] = [];
  let value = seed | 0;
  const fillRow = (tile: Tile, y: number, cells: number): void => {
    let state = value;
    for (let x = 0; x < cells; x++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      tile[2 * y + (x >> 5)] |= Number(isAlive(state >>> 0)) << (x & 31);
    }
    value = state;
  };

  const budget = new WorkBudget();
  for (let top = 0; top < height; top += TILE_SIDE) {
    const band: Tile[] = [];
    for (let y = top; y < Math.min(top + TILE_SIDE, height); y++) {
      for (let left = 0; left < width; left += TILE_SIDE) {
        const tile = (band[left / TILE_SIDE] ??= emptyTile());
        fillRow(tile, y - top, Math.min(TILE_SIDE, width - left));
        if (budget.spend(WORK_PER_ROW)) yield y / height;
      }
    }
    band.forEach((tile, column) =>
      squares.push({ column, row: top / TILE_SIDE, square: leaf(tile) }),
    );
  }
  return yield* fromSquares(squares, rect);
}

/** A random fill. The same size, seed and density (0 to 1) always give the same cells. */
export function randomSoup(rect: Rect, seed: number, density: number): Task<Pattern> {
  // xorshift starts slowly from a small seed and never leaves 0, so the seed is scrambled first.
  const scrambled = Math.imul(seed + 1, 0x9e3779b1) || 0x6d2b79f5;
  const threshold = density * 2 ** 32;
  return xorshiftSoup(rect, scrambled, (value) => value < threshold);
}
