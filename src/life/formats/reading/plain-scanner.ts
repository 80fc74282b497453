import { instantiate, PAGE_BYTES } from '../../kernel/assembler';
import type { CellSink } from '../../patterns/builder';
import { PLANE_WORDS } from '../../patterns/tile';
import {
  compileScanner,
  END,
  FIELD,
  MAX_RUN,
  MAX_TEXT,
  MAX_TILES,
  MAX_X,
  POPULATIONS,
  TEXT,
  TILES,
  TOUCHED,
  type ScannerKernel,
} from './emit-scanner';

const encoder = new TextEncoder();
let compiled: WebAssembly.Module | undefined;

/** The fast path for RLE, which writes short runs of states 0 and 1 straight into a row of tiles. */
export class PlainScanner {
  private readonly memory = new WebAssembly.Memory({ initial: Math.ceil(END / PAGE_BYTES) });
  private readonly kernel = instantiate<ScannerKernel>(
    (compiled ??= compileScanner()),
    this.memory,
  );
  private readonly fields = new Int32Array(this.memory.buffer, 0, Object.keys(FIELD).length);
  /** ASCII, with room for the 0 that must end it. */
  private readonly text = new Uint8Array(this.memory.buffer, TEXT, MAX_TEXT + 1);
  private readonly tiles = new Uint32Array(this.memory.buffer, TILES, MAX_TILES * PLANE_WORDS);
  /** The first `touchedCount` are the columns of the tiles that have cells. */
  private readonly touched = new Int32Array(this.memory.buffer, TOUCHED, MAX_TILES);
  private readonly populations = new Int32Array(this.memory.buffer, POPULATIONS, MAX_TILES);
  /** Where the loaded characters start in their text. */
  private offset = 0;

  /** Throws where WebAssembly is missing, forbidden or out of memory. */
  constructor(private readonly builder: CellSink) {}

  /**
   * `x`, `y` and `count` are where `scan` stopped: the next cell, and the count read so far.
   * `width` and `height` are of the rows that it has ended, dead cells included.
   */
  get(name: 'x' | 'y' | 'count' | 'width' | 'height'): number {
    return this.fields[FIELD[name]];
  }

  /** Makes a part of a text the one to scan, if it is ASCII and fits. */
  load(text: string, from: number, to: number): boolean {
    const length = to - from;
    if (length > MAX_TEXT) return false;
    const { read, written } = encoder.encodeInto(text.slice(from, to), this.text);
    this.text[length] = 0;
    this.offset = from;
    return read === length && written === length;
  }

  /** The number of lines in a block that holds only plain runs, or 0. */
  countPlainLines(block: string): number {
    if (!this.load(block, 0, block.length)) return 0;
    return Math.max(0, this.kernel.countPlainLines(block.length));
  }

  /** Makes ready to scan from a cell on, if it is within reach. */
  moveTo(x: number, y: number, count: number): boolean {
    if (x >= MAX_X || y >= 2 ** 30 || count > MAX_RUN) return false;
    const { fields } = this;
    if (y >> 6 !== fields[FIELD.y] >> 6) this.flush();
    fields[FIELD.x] = x;
    fields[FIELD.y] = y;
    fields[FIELD.count] = count;
    return true;
  }

  /** Returns the place of the first character that it leaves alone. */
  scan(from: number): number {
    return this.offset + this.kernel.scan(from - this.offset);
  }

  /** Hands the tiles over to the builder. */
  flush(): void {
    const { fields, tiles, touched, populations } = this;
    for (let at = 0; at < fields[FIELD.touchedCount]; at++) {
      const column = touched[at];
      const tile = tiles.subarray(column * PLANE_WORDS, (column + 1) * PLANE_WORDS);
      this.builder.addTile(column, fields[FIELD.y] >> 6, tile, populations[column]);
      tile.fill(0);
      populations[column] = 0;
    }
    fields[FIELD.touchedCount] = 0;
  }
}
