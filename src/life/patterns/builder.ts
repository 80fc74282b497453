import { ORIGIN, type Cell, type Point } from './geometry';
import { combine } from './operations';
import { branch, EMPTY, leaf, type Pattern, type Square } from './pattern';
import { bitRange, emptyTile, PLANE_WORDS, planesFor, TILE_SIDE, type Tile } from './tile';

/** Values by row, then by column. */
type Sparse<Value> = Map<number, Map<number, Value>>;

function rowOf<Value>(rows: Sparse<Value>, row: number): Map<number, Value> {
  let columns = rows.get(row);
  if (!columns) rows.set(row, (columns = new Map()));
  return columns;
}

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
    const parents: Sparse<(Square | null)[]> = new Map();
    for (const { column, row, square } of layer) {
      const columns = rowOf(parents, Math.floor(row / 2));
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

/** Collects cells, at coordinates that fit a number, into a pattern. Set each cell once at most. */
export class PatternBuilder {
  private readonly tiles: Sparse<Tile> = new Map();

  /** Sets `length` cells, from (x, y) to the right. */
  add(x: number, y: number, state = 1, length = 1): void {
    if (state === 0) return;
    const columns = rowOf(this.tiles, Math.floor(y / TILE_SIDE));
    const planes = planesFor(state);
    for (let start = x - (x & 31); start < x + length; start += 32) {
      const column = Math.floor(start / TILE_SIDE);
      let tile = columns.get(column);
      if (!tile || tile.length < planes * PLANE_WORDS) {
        const larger = emptyTile(planes);
        if (tile) larger.set(tile);
        columns.set(column, (tile = larger));
      }
      const cells = bitRange(x - start, x + length - start);
      const word = 2 * (y & 63) + ((start >> 5) & 1);
      for (let plane = 0; plane < planes; plane++) {
        if ((state >> plane) & 1) tile[plane * PLANE_WORDS + word] |= cells;
      }
    }
  }

  /** The builder's (0, 0) lands on `origin`. Add nothing afterwards. */
  build(origin: Point = ORIGIN): Pattern {
    const squares = [...this.tiles].flatMap(([row, columns]) =>
      [...columns].map(([column, tile]) => ({ column, row, square: leaf(tile) })),
    );
    return fromSquares(squares, origin);
  }
}

/** A pattern from cells at any distance from each other. */
export function fromCells(cells: Iterable<Cell>): Pattern {
  // A builder counts in numbers, so each region of 2^40 × 2^40 cells gets its own.
  const regions = new Map<string, { origin: Point; builder: PatternBuilder }>();
  for (const { x, y, state } of cells) {
    const origin = { x: x - BigInt.asIntN(40, x), y: y - BigInt.asIntN(40, y) };
    const key = origin.x || origin.y ? `${origin.x},${origin.y}` : '';
    const region = regions.get(key) ?? { origin, builder: new PatternBuilder() };
    regions.set(key, region);
    region.builder.add(Number(x - origin.x), Number(y - origin.y), state);
  }
  return [...regions.values()].reduce(
    (whole, { origin, builder }) => combine(whole, builder.build(origin), 'add'),
    EMPTY,
  );
}
