import { readState, writeState, type CellBit } from '../../kernel/cell-bits';
import {
  extentOf,
  putTile,
  type Box,
  type TileSource,
  type TileVisitor,
} from '../../kernel/tile-source';
import { PLANE_BYTES, SPARE_TILE } from '../../kernel/tile-tools';
import { transposePlane } from '../../kernel/transpose';
import type { Workspace } from '../../kernel/workspace';
import { ORIGIN, type Point } from '../../patterns/geometry';
import type { Tile } from '../../patterns/tile';
import { rowOffset } from './record';
import type { TileKernel } from './tile-kernel';
import type { TileStore } from './tile-store';

/** Reads and writes the cells of the last whole generation, whatever their order in a record. */
export class TileCells implements TileSource {
  readonly workspace: Workspace<TileKernel>;
  readonly planes: number;
  origin: Point = ORIGIN;

  constructor(private readonly store: TileStore) {
    this.workspace = store.workspace;
    this.planes = store.planes;
  }

  stateAt(slot: number, x: number, y: number): number {
    return readState(this.workspace.bytes, this.locate(slot, x, y), this.planes, PLANE_BYTES);
  }

  setState(slot: number, x: number, y: number, state: number): void {
    writeState(this.workspace.bytes, this.locate(slot, x, y), this.planes, PLANE_BYTES, state);
  }

  private locate(slot: number, x: number, y: number): CellBit {
    if (this.store.transposed) [x, y] = [y, x];
    return { address: this.store.cellsOf(slot) + rowOffset(y) + (x >> 3), bit: x & 7 };
  }

  put(slot: number, tile: Tile): void {
    putTile(this.workspace.words, SPARE_TILE, this.planes, tile);
    this.turnSpareTile();
    this.workspace.kernel.zip(SPARE_TILE, this.store.cellsOf(slot));
  }

  extentOf(slot: number): Box | null {
    return extentOf(this.workspace.words, this.read(slot) / 4, this.planes);
  }

  forEachTile(box: Box, visit: TileVisitor): void {
    this.store.forEachSlot(box, (column, row, slot) => visit(column, row, this.read(slot)));
  }

  private read(slot: number): number {
    this.workspace.kernel.unzip(this.store.cellsOf(slot), SPARE_TILE);
    this.turnSpareTile();
    return SPARE_TILE;
  }

  private turnSpareTile(): void {
    if (!this.store.transposed) return;
    for (let plane = 0; plane < this.planes; plane++) {
      transposePlane(this.workspace.words, (SPARE_TILE + plane * PLANE_BYTES) / 4);
    }
  }
}
