import { ORIGIN, type Point } from './geometry';
import { branch, EMPTY, type Pattern, type Square } from './pattern';

/** A square's place, counted in squares of its own size. */
export interface PlacedSquare {
  readonly column: number;
  readonly row: number;
  readonly square: Square | null;
}

/** Joins squares of one level into a pattern. The one at column 0 and row 0 starts at `origin`. */
export function fromSquares(squares: readonly PlacedSquare[], origin: Point = ORIGIN): Pattern {
  let layer = squares.filter(({ square }) => square);
  const level = layer[0]?.square?.level;
  if (level === undefined) return EMPTY;
  const left = layer.reduce((least, { column }) => Math.min(least, column), Infinity);
  const top = layer.reduce((least, { row }) => Math.min(least, row), Infinity);
  layer = layer.map(({ column, row, square }) => ({
    column: column - left,
    row: row - top,
    square,
  }));
  while (layer.length > 1) {
    const parents = new Map<number, Map<number, (Square | null)[]>>();
    for (const { column, row, square } of layer) {
      const columns = parents.get(Math.floor(row / 2)) ?? new Map<number, (Square | null)[]>();
      parents.set(Math.floor(row / 2), columns);
      const quarters = columns.get(Math.floor(column / 2)) ?? [null, null, null, null];
      quarters[(row % 2) * 2 + (column % 2)] = square;
      columns.set(Math.floor(column / 2), quarters);
    }
    layer = [...parents].flatMap(([row, columns]) =>
      [...columns].map(([column, quarters]) => ({ column, row, square: branch(quarters) })),
    );
  }
  return {
    root: layer[0].square,
    x: origin.x + (BigInt(left) << BigInt(level)),
    y: origin.y + (BigInt(top) << BigInt(level)),
  };
}
