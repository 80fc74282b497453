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
import { PLANE_BYTES, SHADES, SPARE_TILE } from '../../kernel/tile-tools';
import { transposeBox, transposePlane } from '../../kernel/transpose';
import type { Extent, Point } from '../../patterns/geometry';
import { bitRange, PLANE_WORDS, TILE_SIDE, type Tile } from '../../patterns/tile';
import type { GridKernel } from './grid-kernel';
import { VECTOR_BYTES, type GridLayout } from './layout';

/** How much of a row is checked for emptiness at once. */
const SURVEY_BYTES = 512;

/** Scratch that is free while no raster is drawn. */
const SLID_PLANE = SHADES;

/** Copies one plane of a tile to `SLID_PLANE`, moved to the right (or left, if negative) and up. */
function slidePlane(words: Uint32Array, start: number, right: number, up: number): void {
  const bits = right & 31;
  for (let at = 0; at < PLANE_WORDS; at++) {
    const row = (at & -2) + 2 * up;
    const half = (at & 1) - (right >> 5);
    const own = row < PLANE_WORDS && half >>> 1 === 0 ? words[start + row + half] : 0;
    const before = row < PLANE_WORDS && (half - 1) >>> 1 === 0 ? words[start + row + half - 1] : 0;
    words[SLID_PLANE / 4 + at] = (own << bits) | (bits && before >>> (32 - bits));
  }
}

/**
 * Reads and writes the cells of the last whole generation, counted from the board's top left.
 * If the board is `transposed`, its columns are the layout's rows.
 */
export class GridCells implements TileSource {
  readonly planes: number;

  constructor(
    readonly memory: KernelMemory<GridKernel>,
    private readonly layout: GridLayout,
    private readonly transposed: boolean,
    readonly origin: Point,
    private readonly buffers: { readonly front: number },
  ) {
    this.planes = layout.planes;
  }

  stateAt(x: number, y: number): number {
    return readState(this.memory.bytes, this.planes, this.locate(x, y));
  }

  setState(x: number, y: number, state: number): void {
    writeState(this.memory.bytes, this.planes, this.locate(x, y), state);
  }

  private locate(x: number, y: number): CellBit {
    if (this.transposed) [x, y] = [y, x];
    const address = this.buffers.front + this.layout.byteOf(x, y);
    return { address, bit: this.layout.bitOf(x), planeBytes: this.layout.planeBytes };
  }

  population(): number {
    const { width, height, rowBytes, stride, planeBytes } = this.layout;
    const { bytes, kernel } = this.memory;
    const corner = this.buffers.front + this.layout.byteOf(0, 0);
    const count = (firstWord: number, endWord: number): number => {
      if (firstWord >= endWord) return 0;
      for (let at = 0; at < 8; at++) {
        const segmentsOnBoard = Math.max(0, Math.ceil((width - 8 * firstWord - at) / rowBytes));
        bytes[SPARE_TILE + at] = (1 << segmentsOnBoard) - 1;
      }
      const start = corner + 8 * firstWord;
      const words = endWord - firstWord;
      return kernel.countBlock(start, words, height, stride, planeBytes, SPARE_TILE);
    };
    // The words before the one in which the board ends have one segment more than those after it.
    const last = (width % rowBytes) >> 3;
    if (width % 8 === 0) return count(0, last) + count(last, rowBytes / 8);
    return count(0, last) + count(last, last + 1) + count(last + 1, rowBytes / 8);
  }

  clear(): void {
    const { front } = this.buffers;
    this.memory.bytes.fill(0, front, front + this.layout.bufferBytes);
  }

  /** Adds the cells of a tile, which may start up to 63 cells before the board does. */
  addTile(left: number, top: number, tile: Tile): void {
    const { width, height, rowBytes, planeBytes } = this.layout;
    const { words, kernel } = this.memory;
    const x = this.transposed ? top : left;
    const y = this.transposed ? left : top;
    const skipped = Math.max(0, -y);
    const rows = Math.min(TILE_SIDE, height - y) - skipped;
    const start = this.buffers.front + this.layout.byteOf(0, y + skipped);
    const aligned = (x & 15) === 0 && x >= 0 && skipped === 0;
    putTile(words, SPARE_TILE, this.planes, tile);
    for (let plane = 0; plane < this.planes; plane++) {
      const row = start + plane * planeBytes;
      const spare = SPARE_TILE + plane * PLANE_BYTES;
      if (this.transposed) transposePlane(words, spare / 4);
      if (aligned) {
        kernel.addTile(row, x, rows, rowBytes, spare);
        continue;
      }
      for (let part = Math.max(0, x & -64); part < Math.min(width, x + 64); part += 64) {
        slidePlane(words, spare / 4, x - part, skipped);
        kernel.addTile(row, part, rows, rowBytes, SLID_PLANE);
      }
    }
  }

  forEachTile(box: Extent, visit: TileVisitor, wants?: TileFilter): void {
    const { width, height } = this.layout;
    const { left, top, right, bottom } = this.transposed ? transposeBox(box) : box;
    const start = Math.max(0, left * TILE_SIDE);
    const end = Math.min(width, (right + 1) * TILE_SIDE);
    for (let row = Math.max(0, top); row <= bottom && row * TILE_SIDE < height; row++) {
      this.forEachColumnInUse(row * TILE_SIDE, start, end, (column) => {
        if (wants && !(this.transposed ? wants(row, column) : wants(column, row))) return;
        this.readTile(column * TILE_SIDE, row * TILE_SIDE);
        if (this.transposed) visit(row, column, SPARE_TILE);
        else visit(column, row, SPARE_TILE);
      });
    }
  }

  *everyTile(visit: TileVisitor): Task<void> {
    const { width, height } = this.layout;
    const rows = Math.ceil(TILES_PER_SLICE / Math.ceil(width / TILE_SIDE));
    for (let top = 0; top * TILE_SIDE < height; top += rows) {
      if (top > 0) yield (top * TILE_SIDE) / height;
      const box = { ...EVERYWHERE, top, bottom: top + rows - 1 };
      this.memory.enter();
      this.forEachTile(this.transposed ? transposeBox(box) : box, visit);
    }
  }

  /** Skips the empty stretches of a row of tiles, since a large board is often nearly empty. */
  private forEachColumnInUse(
    y: number,
    start: number,
    end: number,
    visit: (column: number) => void,
  ): void {
    const { rowBytes } = this.layout;
    const surveys: number[] = [];
    let column = 0;
    for (let x = start; x < end;) {
      const byte = x % rowBytes;
      const survey = Math.floor(byte / SURVEY_BYTES);
      const stretchEnd = Math.min(end, x - byte + Math.min(rowBytes, (survey + 1) * SURVEY_BYTES));
      surveys[survey] ??= this.usedSegments(survey * SURVEY_BYTES, y);
      if ((surveys[survey] >> this.layout.bitOf(x)) & 1) {
        column = Math.max(column, Math.floor(x / TILE_SIDE));
        while (column * TILE_SIDE < stretchEnd) visit(column++);
      }
      x = stretchEnd;
    }
  }

  private usedSegments(byte: number, y: number): number {
    const { height, rowBytes, stride, planeBytes } = this.layout;
    const start = this.buffers.front + this.layout.byteOf(byte, y);
    const vectors = Math.min(SURVEY_BYTES, rowBytes - byte) / VECTOR_BYTES;
    const rows = Math.min(TILE_SIDE, height - y);
    let used = 0;
    for (let plane = 0; plane < this.planes; plane++) {
      used |= this.memory.kernel.usedSegments(start + plane * planeBytes, vectors, rows, stride);
    }
    return used;
  }

  private readTile(x: number, y: number): void {
    const { width, height, rowBytes, planeBytes } = this.layout;
    const { bytes, words, kernel } = this.memory;
    const start = this.buffers.front + this.layout.byteOf(0, y);
    const rows = Math.min(TILE_SIDE, height - y);
    const low = bitRange(0, width - x);
    const high = bitRange(0, width - x - 32);
    if (rows < TILE_SIDE) bytes.fill(0, SPARE_TILE, SPARE_TILE + this.planes * PLANE_BYTES);
    for (let plane = 0; plane < this.planes; plane++) {
      const spare = SPARE_TILE + plane * PLANE_BYTES;
      kernel.readTile(start + plane * planeBytes, x, rows, rowBytes, spare, low, high);
      if (this.transposed) transposePlane(words, spare / 4);
    }
  }
}
