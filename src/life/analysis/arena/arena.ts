import { instantiate, PAGE_BYTES } from '../../kernel/assembler';
import type { Cells } from '../objects/cells';
import type { Place } from '../objects/space';
import { emitArena, type ArenaKernel } from './emit-arena';
import {
  ARENA_BYTES,
  AWAKE,
  AWAKE_END,
  CELLS,
  COLUMNS,
  CURRENT,
  FLAGS,
  IS_AWAKE,
  IS_USED,
  MASKS,
  NEIGHBOURS,
  NEIGHBOURS_BYTES,
  RIM,
  ROWS,
  SELECTED,
  TILE_BYTES,
  TILE_HEIGHT,
  TILE_WIDTH,
  USED,
  USED_END,
  VECTORS,
  WANTED,
} from './layout';

/** The most generations in one `advance`. Less than the height of a tile, so that nothing crosses a whole tile unseen. */
export const STRIDE = 12;

/** A tile this close to the border is not stepped again, as its neighbours' neighbours may not exist. */
const BORDER = 4;
/** A soup's (0, 0), placed so that a 16 × 16 square lies in the middle of one tile. */
const CENTRE_X = (COLUMNS >> 1) * TILE_WIDTH + (TILE_WIDTH - 16) / 2;
const CENTRE_Y = (ROWS >> 1) * TILE_HEIGHT + (TILE_HEIGHT - 16) / 2;

/** Packed cells, as a list that counts from the place `origin`. */
export function unpacked(packed: Int32Array, origin: number): Cells {
  const cells = new Int32Array(3 * packed.length);
  for (let at = 0; at < packed.length; at++) {
    cells[3 * at] = (packed[at] & 0xffff) - (origin & 0xffff);
    cells[3 * at + 1] = (packed[at] >> 16) - (origin >> 16);
    cells[3 * at + 2] = 1;
  }
  return cells;
}

/**
 * A fixed stretch of the plane, about 12,000 cells square, for running one small soup after another.
 * Only the memory that a soup has touched is ever taken from the system.
 */
export class Arena {
  generation = 0;
  private readonly kernel: ArenaKernel;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  /** How far the list of used tiles is known to be clear of the border. */
  private checkedEnd = USED;
  /** Where `nextNewTile` has come to in that list. */
  private newStart = USED;

  constructor(tables: readonly [Uint8Array, Uint8Array]) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(ARENA_BYTES / PAGE_BYTES) });
    this.kernel = instantiate(emitArena(tables).module(), memory);
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    const west = 0b11 << RIM;
    const all = (2 ** TILE_WIDTH - 1) << RIM;
    const east = 0b11 << TILE_WIDTH;
    this.words.set([west, west, west, 0, all, all, all, all, east, east, east, 0], MASKS / 4);
    const block = [-1, 0, 1].flatMap((across) => [-COLUMNS + across, across, COLUMNS + across]);
    for (let set = 0; set < 512; set++) {
      const members = block.filter((_, bit) => set & (1 << bit));
      this.words.set(members, (NEIGHBOURS + set * NEIGHBOURS_BYTES) / 4);
    }
  }

  /** Starts again at generation 0. */
  load(cells: ArrayLike<number>): void {
    const { words } = this;
    this.kernel.clear();
    // The tiles that were woken last may never have been stepped, so `clear` does not know them.
    for (let at = AWAKE; at < words[AWAKE_END / 4]; at += 4) this.bytes[FLAGS + words[at / 4]] = 0;
    words[AWAKE_END / 4] = AWAKE;
    words[USED_END / 4] = this.checkedEnd = this.newStart = USED;
    words[CURRENT / 4] = this.generation = 0;
    this.write(cells, true);
  }

  /** Takes triples like those of `Cells`, in any order. They must lie well inside the border. */
  write(cells: ArrayLike<number>, alive: boolean): void {
    const { words } = this;
    const buffer = CELLS + words[CURRENT / 4];
    let previous = -1;
    for (let at = 0; at < cells.length; at += 3) {
      const x = cells[at] + CENTRE_X;
      const y = cells[at + 1] + CENTRE_Y;
      const tile = ((y / TILE_HEIGHT) | 0) * COLUMNS + ((x / TILE_WIDTH) | 0);
      const row = y % TILE_HEIGHT;
      const word =
        ((buffer + tile * TILE_BYTES) >> 2) + 4 * (row % VECTORS) + ((row / VECTORS) | 0);
      const bit = 1 << ((x % TILE_WIDTH) + RIM);
      words[word] = alive ? words[word] | bit : words[word] & ~bit;
      if (tile !== previous) this.wakeAround((previous = tile));
    }
  }

  /** Runs an even number of generations. Gives the number of cells that differ from two generations ago. */
  advance(generations = STRIDE): number {
    this.generation += generations;
    return this.kernel.run(generations / 2);
  }

  get awakeTiles(): number {
    return (this.words[AWAKE_END / 4] - AWAKE) / 4;
  }

  /** Ask between any two calls of `advance`. Once it is true, the cells are still right, but cannot be run on. */
  reachesBorder(): boolean {
    for (; this.checkedEnd < this.words[USED_END / 4]; this.checkedEnd += 4) {
      const tile = this.words[this.checkedEnd / 4];
      const column = tile % COLUMNS;
      const row = (tile - column) / COLUMNS;
      if (Math.min(column, row, COLUMNS - 1 - column, ROWS - 1 - row) < BORDER) return true;
    }
    return false;
  }

  /** Gives each tile once, after the pattern has first reached it. −1 when there is none left. */
  nextNewTile(): number {
    if (this.newStart === this.words[USED_END / 4]) return -1;
    this.newStart += 4;
    return this.words[this.newStart / 4 - 1];
  }

  population(): number {
    return this.kernel.population(USED, this.words[USED_END / 4]);
  }

  /** In reading order, each as y × 2^16 + x, counted from the arena's corner. Valid until the next call. */
  packedCells(): Int32Array {
    return this.packedIn(USED, this.words[USED_END / 4]);
  }

  /** Those in the 3 × 3 tiles around one. Null if there are none, or too many. */
  cellsAround(tile: number, most: number): Int32Array | null {
    const end = this.select(tile - COLUMNS - 1, 3, 3);
    const population = this.kernel.population(SELECTED, end);
    return population > 0 && population <= most ? this.packedIn(SELECTED, end) : null;
  }

  placeOf(packed: number): Place {
    return [(packed & 0xffff) - CENTRE_X, (packed >> 16) - CENTRE_Y];
  }

  listCells(): Cells {
    return unpacked(this.packedCells(), (CENTRE_Y << 16) + CENTRE_X);
  }

  /** Of the tiles under a box. Infinity if they reach the border. */
  populationUnder(left: number, top: number, right: number, bottom: number): number {
    const column = ((left + CENTRE_X) / TILE_WIDTH) | 0;
    const row = ((top + CENTRE_Y) / TILE_HEIGHT) | 0;
    const lastColumn = ((right + CENTRE_X) / TILE_WIDTH) | 0;
    const lastRow = ((bottom + CENTRE_Y) / TILE_HEIGHT) | 0;
    if (Math.min(column, row, COLUMNS - 1 - lastColumn, ROWS - 1 - lastRow) < BORDER)
      return Infinity;
    const end = this.select(row * COLUMNS + column, lastColumn - column + 1, lastRow - row + 1);
    return end === SELECTED ? 0 : this.kernel.population(SELECTED, end);
  }

  /** Lists the used tiles in a rectangle at `SELECTED`, and gives the end of the list. */
  private select(corner: number, columns: number, rows: number): number {
    let end = SELECTED;
    for (let first = corner; first < corner + rows * COLUMNS; first += COLUMNS) {
      for (let tile = first; tile < first + columns; tile++) {
        if (!(this.bytes[FLAGS + tile] & IS_USED)) continue;
        this.words[end >> 2] = tile;
        end += 4;
      }
    }
    return end;
  }

  private packedIn(list: number, end: number): Int32Array {
    return this.words.subarray(WANTED / 4, this.kernel.listCells(list, end) / 4).sort();
  }

  private wakeAround(middle: number): void {
    for (let place = 0; place < 9; place++) {
      const tile = middle + (((place / 3) | 0) - 1) * COLUMNS + (place % 3) - 1;
      const flags = this.bytes[FLAGS + tile];
      if (!(flags & IS_AWAKE)) this.append(AWAKE_END, tile);
      if (!(flags & IS_USED)) this.append(USED_END, tile);
      this.bytes[FLAGS + tile] = IS_AWAKE | IS_USED;
    }
  }

  private append(end: number, tile: number): void {
    this.words[this.words[end / 4] / 4] = tile;
    this.words[end / 4] += 4;
  }
}
