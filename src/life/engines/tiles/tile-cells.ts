import type { Task } from '../../common/task';
import { readState, writeState, type CellBit } from '../../kernel/cell-bits';
import type { KernelMemory } from '../../kernel/kernel-memory';
import {
  EVERYWHERE,
  putTile,
  TILES_PER_SLICE,
  type TileFilter,
  type TileSource,
  type TileVisitor,
} from '../../kernel/tile-source';
import { PLANE_BYTES, SPARE_TILE } from '../../kernel/tile-tools';
import { transposePlane } from '../../kernel/transpose';
import { ORIGIN, type Extent, type Point } from '../../patterns/geometry';
import { extentOf, type Tile } from '../../patterns/tile';
import { rowOffset } from './record';
import type { TileKernel } from './tile-kernel';
import type { TileStore } from './tile-store';

/** Reads and writes the cells of the last whole generation, whatever their order in a record. */
export class TileCells implements TileSource {
  readonly memory: KernelMemory<TileKernel>;
  readonly planes: number;
  origin: Point = ORIGIN;

  constructor(private readonly store: TileStore) {
    this.memory = store.memory;
    this.planes = store.planes;
  }

  stateAt(slot: number, x: number, y: number): number {
    return readState(this.memory.bytes, this.planes, this.locate(slot, x, y));
  }

  setState(slot: number, x: number, y: number, state: number): void {
    writeState(this.memory.bytes, this.planes, this.locate(slot, x, y), state);
  }

  private locate(slot: number, x: number, y: number): CellBit {
    if (this.store.transposed) [x, y] = [y, x];
    const address = this.store.cellsOf(slot) + rowOffset(y) + (x >> 3);
    return { address, bit: x & 7, planeBytes: PLANE_BYTES };
  }

  put(slot: number, tile: Tile): void {
    putTile(this.memory.words, SPARE_TILE, this.planes, tile);
    this.turnSpareTile();
    this.memory.kernel.zip(SPARE_TILE, this.store.cellsOf(slot));
  }

  extentOf(slot: number): Extent | null {
    return extentOf(this.memory.words, this.read(slot) / 4, this.planes);
  }

  forEachTile(box: Extent, visit: TileVisitor, wants?: TileFilter): void {
    this.store.forEachSlot(box, (column, row, slot) => {
      if (!wants || wants(column, row)) visit(column, row, this.read(slot));
    });
  }

  *everyTile(visit: TileVisitor): Task<void> {
    const { store } = this;
    const read: TileVisitor = (column, row, slot) => visit(column, row, this.read(slot));
    for (let first = 0; first < store.slots; first += TILES_PER_SLICE) {
      if (first > 0) yield first / store.slots;
      this.memory.enter();
      store.forEachSlot(EVERYWHERE, read, first, Math.min(store.slots, first + TILES_PER_SLICE));
    }
  }

  private read(slot: number): number {
    this.memory.kernel.unzip(this.store.cellsOf(slot), SPARE_TILE);
    this.turnSpareTile();
    return SPARE_TILE;
  }

  private turnSpareTile(): void {
    if (!this.store.transposed) return;
    for (let plane = 0; plane < this.planes; plane++) {
      transposePlane(this.memory.words, (SPARE_TILE + plane * PLANE_BYTES) / 4);
    }
  }
}
