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
import { BRANCH_BYTES, TreeStore } from './tree-store';

const WORK_PER_SQUARE = 64;
/** From this many whole tiles on, a run is one piece and not a part of each tile. */
const LONG_RUN_TILES = 8;
const MANY_PIECES = 100_000;
/** Lone tiles can share their branches only as high up as their places' low bits agree. */
const SHARED_DEPTH = 5;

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

const withinChain = (tile: SafeInt): number => withinTile(tile) % 2 ** SHARED_DEPTH;

/** Where a reader puts cells. */
export interface CellSink extends Pick<PatternBuilder, 'add' | 'addTile'> {
  readonly ignoresPlaces?: boolean;
}

/** Keeps no cells, and refuses when there are too many. */
export class CellCounter implements CellSink {
  readonly ignoresPlaces = true;
  private cells = 0;

  add(_x: SafeInt, _y: SafeInt, _state: number, length = 1): void {
    this.count(length);
  }

  addTile(_column: number, _row: number, _tile: Tile, population: number): void {
    this.count(population);
  }

  count(cells: number): void {
    if ((this.cells += cells) > LIMITS.liveCellsInFlatFile) throw new LifeError('too-many-cells');
  }
}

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
  private lastHash = 0;
  private readonly counter = new CellCounter();
  private readonly budget = new WorkBudget();
  private readonly scratchTiles: Tile[] = [];
  private piecesBuilt = 0;

  /** Sets `length` cells, from (x, y) to the right. Only cells of state 1 may be set twice. */
  add(x: SafeInt, y: SafeInt, state: number, length = 1): void {
    this.counter.count(length);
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
    this.counter.count(population);
    this.pieceAt(column, row).addTile(tile, population);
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
    if (piece?.first !== column || piece.last !== column || piece.row !== row) {
      this.joinLastPieces();
      piece = new Piece(row, column, column, this.store);
      this.recent.set((this.lastHash = hash), piece);
      this.pieces.push(piece);
    }
    return (this.current = piece);
  }

  /** In a very long row, equal tiles become one piece. A shorter one may yet get more rows. */
  private joinLastPieces(): void {
    const { pieces, current } = this;
    if (!this.isLarge || current !== pieces[pieces.length - 1]) return;
    if (!pieces[pieces.length - 2].absorb(current)) return;
    pieces.pop();
    this.recent.delete(this.lastHash);
  }

  /** It has so many pieces that their memory counts. */
  get isLarge(): boolean {
    return this.pieces.length > MANY_PIECES;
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
    if (!this.store.hasRoom(this.pieces.length * depth * BRANCH_BYTES)) {
      yield* this.checkBranches(left, top, halves);
    }
    const root = yield* this.squareOf(this.pieces, left, top, halves, depth);
    return { root, x: origin.x + x * 64n, y: origin.y + y * 64n };
  }

  /** Refuses scattered cells before their branches are made, by counting those that they must have. */
  private *checkBranches(left: SafeInt, top: SafeInt, halves: readonly SafeInt[]): Task<void> {
    const chains = new Set<number>();
    const tiles = this.pieces.filter(({ first, last }) => first === last);
    const pending = [{ pieces: tiles, column: left, row: top, depth: halves.length }];
    let branches = 0;
    for (let square; (square = pending.pop());) {
      const { pieces, column, row, depth } = square;
      if (this.budget.spend(pieces.length + 8)) yield;
      if (pieces.length === 1) {
        const [piece] = pieces;
        const place = [minus(piece.first, left), minus(piece.row, top)].map(withinChain);
        const { size } = chains;
        const isNew =
          chains.add(piece.fingerprint((place[0] << SHARED_DEPTH) + place[1])).size > size;
        if (isNew) branches += Math.max(0, depth - SHARED_DEPTH);
      } else if (depth > 0) {
        const east = plus(column, halves[depth - 1]);
        const south = plus(row, halves[depth - 1]);
        const parts: Piece[][] = [[], [], [], []];
        for (const piece of pieces)
          parts[(piece.first < east ? 0 : 1) + (piece.row < south ? 0 : 2)].push(piece);
        const before = pending.length;
        parts.forEach((part, at) => {
          const corner = { column: at & 1 ? east : column, row: at & 2 ? south : row };
          if (part.length) pending.push({ pieces: part, ...corner, depth: depth - 1 });
        });
        if (pending.length > before + 1) branches++;
      }
      if (!this.store.hasRoom(branches * BRANCH_BYTES)) throw new LifeError('cells-too-scattered');
    }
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
