import { PLANE_WORDS, TILE_SIDE } from '../../patterns/tile';
import type { PatternBuilder } from '../../patterns/builder';
import { FIELD, MAX_RUN, MAX_TEXT, MAX_TILES, type PlainScanner } from './plain-scanner';

const encoder = new TextEncoder();

/**
 * The fast path for RLE: the short runs of `b` and `o` that make up nearly all of a large file go
 * straight into one row of tiles.
 */
export class PlainBand {
  /** Where the loaded characters start in their text. */
  private offset = 0;

  constructor(
    private readonly scanner: PlainScanner,
    private readonly builder: PatternBuilder,
  ) {}

  /**
   * `x`, `y` and `count` are where `scan` stopped: the next cell, and the count read so far.
   * `width` and `height` are of the rows that it has ended, dead cells included.
   */
  get(name: 'x' | 'y' | 'count' | 'width' | 'height'): number {
    return this.scanner.fields[FIELD[name]];
  }

  /** Makes a part of a text the one to scan, if it is ASCII and fits. */
  load(text: string, from: number, to: number): boolean {
    const length = to - from;
    if (length > MAX_TEXT) return false;
    const { read, written } = encoder.encodeInto(text.slice(from, to), this.scanner.text);
    this.scanner.text[length] = 0;
    this.offset = from;
    return read === length && written === length;
  }

  /** The number of lines in a block that holds only plain runs, or 0. */
  countPlainLines(block: string): number {
    if (!this.load(block, 0, block.length)) return 0;
    return Math.max(0, this.scanner.countPlainLines(block.length));
  }

  /** Makes ready to scan from a cell on, if it is within reach. */
  moveTo(x: number, y: number, count: number): boolean {
    if (x >= (MAX_TILES - 1) * TILE_SIDE || y >= 2 ** 30 || count > MAX_RUN) return false;
    const { fields } = this.scanner;
    if (y >> 6 !== fields[FIELD.y] >> 6) this.flush();
    fields[FIELD.x] = x;
    fields[FIELD.y] = y;
    fields[FIELD.count] = count;
    return true;
  }

  /** Returns the place of the first character that it leaves alone. */
  scan(from: number): number {
    return this.offset + this.scanner.scan(from - this.offset);
  }

  /** Hands the tiles over to the builder. */
  flush(): void {
    const { fields, tiles, touched, populations } = this.scanner;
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
