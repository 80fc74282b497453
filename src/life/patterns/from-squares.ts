import type { Task } from '../common/task';
import { ORIGIN, type Point } from './geometry';
import { branch, EMPTY, type Pattern, type Square } from './pattern';

/** A square's place, counted in squares of its own size. */
export interface PlacedSquare {
  readonly column: number;
  readonly row: number;
  readonly square: Square | null;
}

const SQUARES_PER_SLICE = 4096;

/** Joins squares of one level into a pattern. The one at column 0 and row 0 starts at `origin`. */
export function* fromSquares(
  squares: readonly PlacedSquare[],
  origin: Point = ORIGIN,
): Task<Pattern> {
  let layer = squares.filter(({ square }) => square);
  const level = layer[0]?.square?.level;
  if (level === undefined) return EMPTY;
  const left = layer.reduce((least, { column }) => Math.min(least, column), Infinity);
  const top = layer.reduce((least, { row }) => Math.min(least, row), Infinity);
  for (let dx = left, dy = top; layer.length > 1; dx = dy = 0) {
    const byRow = new Map<number, Map<number, (Square | null)[]>>();
    const parents: { column: number; row: number; quarters: (Square | null)[] }[] = [];
    for (let at = 0; at < layer.length; at++) {
      const x = layer[at].column - dx;
      const y = layer[at].row - dy;
      const column = Math.floor(x / 2);
      const row = Math.floor(y / 2);
      let columns = byRow.get(row);
      if (!columns) byRow.set(row, (columns = new Map()));
      let quarters = columns.get(column);
      if (!quarters) {
        columns.set(column, (quarters = [null, null, null, null]));
        parents.push({ column, row, quarters });
      }
      quarters[(y % 2) * 2 + (x % 2)] = layer[at].square;
      if ((at + 1) % SQUARES_PER_SLICE === 0) yield;
    }
    layer = parents.map(({ column, row, quarters }) => ({ column, row, square: branch(quarters) }));
  }
  return {
    root: layer[0].square,
    x: origin.x + (BigInt(left) << BigInt(level)),
    y: origin.y + (BigInt(top) << BigInt(level)),
  };
}
