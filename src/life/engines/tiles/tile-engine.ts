import { abs, bitLength, max } from '../../common/integers';
import { LifeError } from '../../errors/life-error';
import type { KernelMemory } from '../../kernel/kernel-memory';
import type { NearRule } from '../../kernel/rule-logic';
import type { RuleProgram } from '../../kernel/rule-program';
import { forEachLeaf } from '../../kernel/tile-source';
import { cutSquare } from '../../patterns/align';
import type { Cell, Point, Rect } from '../../patterns/geometry';
import { boundsOf, isLeaf, type Pattern, type Square } from '../../patterns/pattern';
import { TILE_LEVEL, TILE_SIDE, type Tile } from '../../patterns/tile';
import { boardRect, isFiniteBoard } from '../../rules/edges';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import type { Engine } from '../engine';
import { SteppingEngine } from '../stepping-engine';
import { ABSENT, FIRST_SLOT } from './record';
import { TileCells } from './tile-cells';
import { TileStepper } from './tile-stepper';
import { TileStore } from './tile-store';

/**
 * Cells are placed less than 2^this from the origin. Numbers are exact up to 2^53, which leaves
 * more room than a pattern can cross in a lifetime of single steps.
 */
const REACH_LEVEL = 51;
const REACH = 1n << BigInt(REACH_LEVEL);

/** The tiles of a tree once it is expanded, or some number above `most`. */
function countTiles(
  square: Square | null,
  most: number,
  known = new Map<Square, number>(),
): number {
  if (!square) return 0;
  if (isLeaf(square)) return 1;
  let tiles = known.get(square) ?? 0;
  if (tiles > 0) return tiles;
  for (const quarter of square.quarters) {
    tiles += countTiles(quarter, most - tiles, known);
    if (tiles > most) return tiles;
  }
  known.set(square, tiles);
  return tiles;
}

interface PlacedTile {
  readonly column: number;
  readonly row: number;
  readonly tile: Tile;
}

/**
 * A step reads all of the tiles to either side, but only one row of those above and below. So tiles
 * take their slots row by row, which keeps what they read in the cache of the thread that steps them.
 */
function tilesInOrder(root: Square | null, transposed: boolean): PlacedTile[] {
  const tiles: PlacedTile[] = [];
  forEachLeaf(root, (column, row, tile) => tiles.push({ column, row, tile }));
  return tiles.sort((a, b) => (transposed ? a.column - b.column : a.row - b.row));
}

/** The plane, or a board with one infinite side, as tiles that exist only where there is life. */
export class TileEngine extends SteppingEngine implements Engine {
  readonly name = 'tiles';
  private readonly board: Rect;
  private readonly store: TileStore;
  protected readonly program: RuleProgram;
  protected readonly memory: KernelMemory<unknown>;
  protected readonly cells: TileCells;
  protected readonly stepper: TileStepper;

  constructor(ruleAndEdges: RuleAndEdges<NearRule>, maxBytes: number, pool?: ThreadPool) {
    super();
    if (isFiniteBoard(ruleAndEdges.edges)) throw new LifeError('tiles-need-infinite-side');
    this.board = boardRect(ruleAndEdges.edges);
    this.store = new TileStore(ruleAndEdges, maxBytes, pool);
    this.program = this.store.program;
    this.memory = this.store.memory;
    this.cells = new TileCells(this.store);
    this.stepper = new TileStepper(this.store);
  }

  population(): bigint {
    this.store.memory.enter();
    return BigInt(this.store.population());
  }

  stateAt(x: bigint, y: bigint): number {
    const { store } = this;
    const dx = x - this.cells.origin.x;
    const dy = y - this.cells.origin.y;
    const slot = store.find(Number(dx >> 6n), Number(dy >> 6n));
    if (slot === ABSENT) return 0;
    store.memory.enter();
    return this.cells.stateAt(slot, Number(dx & 63n), Number(dy & 63n));
  }

  write(cells: readonly Cell[]): void {
    const { store, stepper } = this;
    store.memory.enterToWrite();
    const first = cells.find(({ state }) => state !== 0);
    if (first && (!store.hasTiles || !this.reaches(first))) this.moveOriginTowards(first);
    // All that can fail comes before the first cell changes.
    const edits = cells.map((cell) => {
      if (cell.state !== 0 && !this.reaches(cell))
        throw new LifeError('tiles-too-far-apart', { level: REACH_LEVEL });
      const dx = cell.x - this.cells.origin.x;
      const dy = cell.y - this.cells.origin.y;
      const column = Number(dx >> 6n);
      const row = Number(dy >> 6n);
      const needed = cell.state !== 0 || store.find(column, row) !== ABSENT;
      const slot = needed ? stepper.claim(column, row) : ABSENT;
      return { slot, x: Number(dx & 63n), y: Number(dy & 63n), state: cell.state };
    });
    for (const { slot, x, y, state } of edits) {
      if (slot === ABSENT) continue;
      this.cells.setState(slot, x, y, state);
      stepper.disturb(
        slot,
        store.directionsTouching(slot, { left: x, top: y, right: x, bottom: y }),
      );
    }
  }

  restore(pattern: Pattern, generation: bigint): void {
    const { store, stepper } = this;
    // Aligning takes time in step with the distinct squares, so a tree too large is refused first.
    store.checkRoom(countTiles(pattern.root, 4 * store.mostTiles) / 4);
    const { root, x, y } = this.aligned(pattern);
    store.memory.enterToWrite();
    store.reserve(countTiles(root, store.mostTiles));
    stepper.clear();
    this.cells.origin = { x, y };
    store.parity = Number(generation & 1n);
    this.generation = generation;
    for (const { column, row, tile } of tilesInOrder(root, store.transposed)) {
      this.cells.put(store.create(column, row), tile);
    }
    // Every tile is woken, so only the neighbours that are still missing need to be named.
    for (let slot = FIRST_SLOT; slot < store.slots; slot++) {
      const absent = store.directionsAbsent(slot);
      const extent = absent && this.cells.extentOf(slot);
      stepper.disturb(slot, extent ? absent & store.directionsTouching(slot, extent) : 0);
    }
  }

  memoryBytes(): number {
    return this.store.memoryBytes();
  }

  private reaches({ x, y }: Point): boolean {
    const { origin } = this.cells;
    return abs(x - origin.x) < REACH && abs(y - origin.y) < REACH;
  }

  /** Along a finite side, the tiles start where the board does. */
  private originNear({ x, y }: Point): Point {
    const { across, down } = this.store;
    return { x: across.finite ? this.board.x : x, y: down.finite ? this.board.y : y };
  }

  /** The origin can move only while the engine has no cells. */
  private moveOriginTowards({ x, y }: Point): void {
    if (this.store.population() > 0) return;
    this.stepper.clear();
    const middle = BigInt(TILE_SIDE / 2);
    this.cells.origin = this.originNear({ x: x - middle, y: y - middle });
  }

  /** The same cells in a tree that starts at a good origin, and is small enough for plain numbers. */
  private aligned(pattern: Pattern): Pattern {
    const start = this.originNear(pattern);
    const fits = (pattern.root?.level ?? 0) <= REACH_LEVEL;
    const bounds =
      fits && start.x === pattern.x && start.y === pattern.y ? null : boundsOf(pattern);
    if (!bounds) return { root: pattern.root, ...start };
    // Keeping to the pattern's own tiles, where a side is infinite, saves shifting their cells.
    const origin = this.originNear({
      x: bounds.x - ((bounds.x - pattern.x) & 63n),
      y: bounds.y - ((bounds.y - pattern.y) & 63n),
    });
    const side = max(bounds.x + bounds.width - origin.x, bounds.y + bounds.height - origin.y);
    const level = Math.max(TILE_LEVEL, bitLength(side - 1n));
    if (level > REACH_LEVEL) throw new LifeError('tiles-too-far-apart', { level: REACH_LEVEL });
    return { root: cutSquare(pattern, origin, level), ...origin };
  }
}
