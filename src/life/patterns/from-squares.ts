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

/** Collects squares into the branches one level above them. */
class Parents {
  private readonly byRow = new Map<number, Map<number, (Square | null)[]>>();
  private readonly places: { column: number; row: number; quarters: (Square | null)[] }[] = [];

  /** The square at `left` and `top` is the first quarter of the parent at column 0 and row 0. */
  add(squares: readonly PlacedSquare[], left: number, top: number): void {
    for (const { column, row, square } of squares) {
      const x = column - left;
      const y = row - top;
      this.quartersAt(Math.floor(x / 2), Math.floor(y / 2))[(y % 2) * 2 + (x % 2)] = square;
    }
  }

  joined(): PlacedSquare[] {
    return this.places.map(({ column, row, quarters }) => ({
      column,
      row,
      square: branch(quarters),
    }));
  }

  private quartersAt(column: number, row: number): (Square | null)[] {
    let columns = this.byRow.get(row);
    if (!columns) this.byRow.set(row, (columns = new Map()));
    let quarters = columns.get(column);
    if (!quarters) {
      columns.set(column, (quarters = [null, null, null, null]));
      this.places.push({ column, row, quarters });
    }
    return quarters;
  }
}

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
    const parents = new Parents();
    // The busy loop is outside this generator, which the browser is slow to optimise.
    for (let first = 0; first < layer.length; first += SQUARES_PER_SLICE) {
      if (first > 0) yield;
      parents.add(layer.slice(first, first + SQUARES_PER_SLICE), dx, dy);
    }
    layer = parents.joined();
  }
  return {
    root: layer[0].square,
    x: origin.x + (BigInt(left) << BigInt(level)),
    y: origin.y + (BigInt(top) << BigInt(level)),
  };
}
