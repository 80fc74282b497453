import { bitLength, max, powerOfTwo } from '../common/integers';
import { LIMITS } from '../common/limits';
import { minus, plus, safeInt, type SafeInt } from '../common/safe-int';
import { finish, type Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { LifeError } from '../errors/life-error';
import { ORIGIN, type Cell, type Point } from './geometry';
import { EMPTY, type Leaf, type Pattern, type Square } from './pattern';
import { Piece } from './piece';
import { emptyTile, TILE_SIDE, type Tile } from './tile';
import { TreeStore } from './tree-store';

const WORK_PER_SQUARE = 64;
/** From this many whole tiles on, a run is one piece and not a part of each tile. */
const LONG_RUN_TILES = 8;

const tileOf = (cell: SafeInt): SafeInt =>
  typeof cell === 'number' ? Math.floor(cell / TILE_SIDE) : safeInt(cell >> 6n);
const withinTile = (cell: SafeInt): number =>
  typeof cell === 'number' ? cell & 63 : Number(cell & 63n);
const bitOf = (value: SafeInt, bit: number): number =>
  typeof value === 'number' && bit < 32
    ? (value >> bit) & 1
    : Number((BigInt(value) >> BigInt(bit)) & 1n);
const lowBits = (value: SafeInt): number =>
  typeof value === 'number' ? value : Number(value % 0x7fffffffn);

/** Where a reader puts cells. */
export type CellSink = Pick<PatternBuilder, 'add' | 'addTile'>;

/**
 * Collects runs of cells, in any order and at any distance, and builds their tree in
 * slices. A run costs the same whatever its length, so memory follows the runs and not the area.
 */
export class PatternBuilder {
  private readonly store = new TreeStore();
  private readonly pieces: Piece[] = [];
  /** By a hash of the place. A collision only costs a second piece for the same tile. */
  private readonly recent = new Map<number, Piece>();
  private current: Piece | null = null;
  private liveCells = 0;
  private readonly budget = new WorkBudget();
  private readonly scratchTiles: Tile[] = [];
  private piecesBuilt = 0;

  /** Sets `length` cells, from (x, y) to the right. Only cells of state 1 may be set twice. */
  add(x: SafeInt, y: SafeInt, state: number, length = 1): void {
    this.count(length);
    for (let left = x, rest = length; rest > 0;) {
      const start = withinTile(left);
      const tiles = start === 0 ? rest >> 6 : 0;
      const cells = tiles >= LONG_RUN_TILES ? tiles << 6 : Math.min(rest, 32 - (start & 31));
      if (cells > 32) this.addStretch(tileOf(left), tiles, y, state);
      else this.setWord(left, y, (-1 >>> (32 - cells)) << start, state);
      left = plus(left, cells);
      rest -= cells;
    }
  }

  /** Brings to life the cells of a one-plane tile, which the caller keeps. */
  addTile(column: number, row: number, tile: Tile, population: number): void {
    this.count(population);
    this.pieceAt(column, row).addTile(tile, population);
  }

  private count(cells: number): void {
    if ((this.liveCells += cells) > LIMITS.liveCellsInFlatFile) {
      throw new LifeError('too-many-cells');
    }
  }

  private setWord(x: SafeInt, y: SafeInt, cells: number, state: number): void {
    const word = 2 * withinTile(y) + (withinTile(x) >> 5);
    this.pieceAt(tileOf(x), tileOf(y)).add(word, cells, state);
  }

  private addStretch(column: SafeInt, tiles: number, y: SafeInt, state: number): void {
    const stretch = new Piece(tileOf(y), column, plus(column, tiles - 1), this.store);
    stretch.add(2 * withinTile(y), -1, state);
    stretch.add(2 * withinTile(y) + 1, -1, state);
    this.pieces.push(stretch);
  }

  private pieceAt(column: SafeInt, row: SafeInt): Piece {
    if (this.current?.first === column && this.current.row === row) return this.current;
    const hash = (Math.imul(lowBits(row), 0x9e3779b1) + lowBits(column)) & 0x3fffffff;
    let piece = this.recent.get(hash);
    if (piece?.first !== column || piece.row !== row) {
      piece = new Piece(row, column, column, this.store);
      this.recent.set(hash, piece);
      this.pieces.push(piece);
    }
    return (this.current = piece);
  }

  /** The builder's (0, 0) lands on `origin`. Add nothing afterwards. */
  *build(origin: Point = ORIGIN): Task<Pattern> {
    if (this.pieces.length === 0) return EMPTY;
    this.recent.clear();
    let { first: left, last: right, row: top, row: bottom } = this.pieces[0];
    for (const { first, last, row } of this.pieces) {
      if (first < left) left = first;
      if (last > right) right = last;
      if (row < top) top = row;
      if (row > bottom) bottom = row;
      if (this.budget.spend(1)) yield;
    }
    const x = BigInt(left);
    const y = BigInt(top);
    const depth = bitLength(max(BigInt(right) - x, BigInt(bottom) - y));
    const halves = Array.from({ length: depth }, (_, at) => safeInt(powerOfTwo(at)));
    const root = yield* this.squareOf(this.pieces, left, top, halves, depth);
    return { root, x: origin.x + x * 64n, y: origin.y + y * 64n };
  }

  /** The square of 2^depth tiles a side that starts at a column and row, from the pieces in it. */
  private *squareOf(
    pieces: readonly Piece[],
    column: SafeInt,
    row: SafeInt,
    halves: readonly SafeInt[],
    depth: number,
  ): Task<Square | null> {
    if (this.budget.spend(WORK_PER_SQUARE))
      yield Math.min(1, this.piecesBuilt / this.pieces.length);
    if (depth === 0) return this.leafOf(pieces);
    if (pieces.length === 1 && pieces[0].first === pieces[0].last) {
      if (this.budget.spend(depth * WORK_PER_SQUARE)) yield;
      return this.aroundLonePiece(pieces[0], column, row, depth);
    }
    const half = halves[depth - 1];
    const east = plus(column, half);
    const south = plus(row, half);
    const last = plus(plus(east, half), -1);
    const parts: Piece[][] = [[], [], [], []];
    let allCross = true;
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at];
      const side = piece.row < south ? 0 : 2;
      if (piece.first < east) parts[side].push(piece);
      if (piece.last >= east) parts[side + 1].push(piece);
      allCross &&= piece.first <= column && piece.last >= last;
      if (this.budget.spend(2)) yield;
    }
    const quarters: (Square | null)[] = [null, null, null, null];
    for (let at = 0; at < 4; at++) {
      if (parts[at].length === 0) continue;
      // Where every run crosses the whole square, its east half is its west half again.
      if (allCross && at & 1) quarters[at] = quarters[at - 1];
      else if (depth === 1) quarters[at] = this.leafOf(parts[at]);
      else {
        quarters[at] = yield* this.squareOf(
          parts[at],
          at & 1 ? east : column,
          at & 2 ? south : row,
          halves,
          depth - 1,
        );
      }
    }
    return this.store.branch(quarters);
  }

  /** The chain of branches above one tile. A scattered pattern is mostly these, so they are quick. */
  private aroundLonePiece(
    piece: Piece,
    column: SafeInt,
    row: SafeInt,
    depth: number,
  ): Square | null {
    const x = minus(piece.first, column);
    const y = minus(piece.row, row);
    let square: Square | null = this.leafOf([piece]);
    for (let bit = 0; bit < depth; bit++) {
      const quarters: (Square | null)[] = [null, null, null, null];
      quarters[bitOf(x, bit) + 2 * bitOf(y, bit)] = square;
      square = this.store.branch(quarters);
    }
    return square;
  }

  private leafOf(pieces: readonly Piece[]): Leaf | null {
    this.piecesBuilt += pieces.length;
    this.budget.spent += WORK_PER_SQUARE;
    const own = pieces.length === 1 && pieces[0].takeTile();
    if (own) return this.store.leaf(own, false, pieces[0].population);
    const planes = pieces.reduce((most, piece) => Math.max(most, piece.planes), 1);
    const tile = (this.scratchTiles[planes] ??= emptyTile(planes)).fill(0);
    for (const piece of pieces) piece.paintOnto(tile);
    return this.store.leaf(tile, true);
  }
}

/** A pattern from cells at any distance from each other. */
export function fromCells(cells: Iterable<Cell>): Pattern {
  const builder = new PatternBuilder();
  for (const { x, y, state } of cells) if (state) builder.add(safeInt(x), safeInt(y), state);
  return finish(builder.build());
}
