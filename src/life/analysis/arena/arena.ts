import { instantiate, PAGE_BYTES } from '../../kernel/assembler';
import type { Cells } from '../objects/cells';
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

  /** Starts again at generation 0, with triples like those of `Cells` in any order, near (0, 0). */
  load(cells: ArrayLike<number>): void {
    const { words } = this;
    this.kernel.clear();
    // The tiles that were woken last may never have been stepped, so `clear` does not know them.
    for (let at = AWAKE; at < words[AWAKE_END / 4]; at += 4) this.bytes[FLAGS + words[at / 4]] = 0;
    words[AWAKE_END / 4] = AWAKE;
    words[USED_END / 4] = this.checkedEnd = USED;
    words[CURRENT / 4] = this.generation = 0;
    let previous = -1;
    for (let at = 0; at < cells.length; at += 3) {
      const x = cells[at] + CENTRE_X;
      const y = cells[at + 1] + CENTRE_Y;
      const tile = ((y / TILE_HEIGHT) | 0) * COLUMNS + ((x / TILE_WIDTH) | 0);
      const row = y % TILE_HEIGHT;
      const word = 4 * (row % VECTORS) + ((row / VECTORS) | 0);
      words[(CELLS + tile * TILE_BYTES) / 4 + word] |= 1 << ((x % TILE_WIDTH) + RIM);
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

  /** Ask after each `advance`. Once it is true, the cells are still right, but cannot be run on. */
  reachesBorder(): boolean {
    for (; this.checkedEnd < this.words[USED_END / 4]; this.checkedEnd += 4) {
      const tile = this.words[this.checkedEnd / 4];
      const column = tile % COLUMNS;
      const row = (tile - column) / COLUMNS;
      if (Math.min(column, row, COLUMNS - 1 - column, ROWS - 1 - row) < BORDER) return true;
    }
    return false;
  }

  population(): number {
    return this.kernel.population();
  }

  /** In reading order, each as y × 2^16 + x, counted from the arena's corner. Valid until the next call. */
  packedCells(): Int32Array {
    return this.words.subarray(WANTED / 4, this.kernel.listCells() / 4).sort();
  }

  listCells(): Cells {
    return unpacked(this.packedCells(), (CENTRE_Y << 16) + CENTRE_X);
  }

  private wakeAround(middle: number): void {
    for (let place = 0; place < 9; place++) {
      const tile = middle + (((place / 3) | 0) - 1) * COLUMNS + (place % 3) - 1;
      if (this.bytes[FLAGS + tile]) continue;
      this.bytes[FLAGS + tile] = IS_AWAKE | IS_USED;
      this.append(AWAKE_END, tile);
      this.append(USED_END, tile);
    }
  }

  private append(end: number, tile: number): void {
    this.words[this.words[end / 4] / 4] = tile;
    this.words[end / 4] += 4;
  }
}
