import { PLANE_WORDS, TILE_SIDE } from '../../patterns/tile';
import type { Canvas } from './canvas';

/** Bit 0 marks a digit, bit 1 a letter, and bit 2 a live one. */
const KINDS = new Int32Array(128).fill(1, 48, 58);
KINDS['b'.charCodeAt(0)] = 2;
KINDS['o'.charCodeAt(0)] = 6;
const LOW_BITS = Int32Array.from({ length: 33 }, (_, length) => 2 ** length - 1);
const NEWLINE = '\n'.charCodeAt(0);
const END_ROW = '$'.charCodeAt(0);
const MOST_TILES = 1 << 15;

/**
 * The fast path for RLE: the short runs of `b` and `o` that make up nearly all of a large file go
 * straight into one row of tiles. The loop calls nothing, because a file of a few megabytes would
 * otherwise take longer to compile for than to read.
 */
export class PlainBand {
  /** Where `scan` starts and stops: the next cell, and the count read so far. */
  x = 0;
  y = 0;
  count = 0;
  /** Of the rows that `scan` has ended, dead cells included. */
  width = 0;
  height = 0;
  private words = new Int32Array(0);
  private isTouched = new Uint8Array(0);
  private readonly touched: number[] = [];

  constructor(private readonly canvas: Canvas) {}

  /** Makes ready to scan from a cell on, if it is within reach. */
  moveTo(x: number, y: number, count: number): boolean {
    const column = Math.floor(x / TILE_SIDE);
    if (column >= MOST_TILES - 1 || y >= 2 ** 30 || count > 32) return false;
    const isTooNarrow = column >= this.isTouched.length - 1;
    if (isTooNarrow || y >> 6 !== this.y >> 6) this.flush();
    if (isTooNarrow) {
      this.isTouched = new Uint8Array(Math.min(MOST_TILES, 4 * (column + 16)));
      this.words = new Int32Array(this.isTouched.length * PLANE_WORDS);
    }
    this.x = x | 0;
    this.y = y | 0;
    this.count = count | 0;
    return true;
  }

  /**
   * Returns the place of the first character that it leaves alone. Masks stand in for branches,
   * which random cells would make the processor mispredict.
   */
  scan(text: string, from: number, to: number): number {
    const { words, isTouched } = this;
    const lastLeft = (isTouched.length - 1) * TILE_SIDE;
    let left = this.x & ~31;
    let bit = this.x & 31;
    let count = this.count;
    let cells = 0;
    let at = from;
    for (; ; at++) {
      const code = at < to ? text.charCodeAt(at) : 0;
      if (code === NEWLINE) continue;
      const kind = code > 127 || count > 32 || left >= lastLeft ? 0 : KINDS[code];
      let run = 0;
      if (kind !== 0) {
        const isLetter = (kind << 30) >> 31;
        const length = (count | ((count - 1) >>> 31)) & isLetter;
        run = LOW_BITS[length] & ((kind << 29) >> 31);
        count = (count * 10 + code - 48) & ~isLetter;
        cells |= run << bit;
        if ((bit += length) < 32) continue;
      }
      const column = left >> 6;
      words[column * PLANE_WORDS + 2 * (this.y & 63) + ((left >> 5) & 1)] |= cells;
      if (cells !== 0 && isTouched[column] === 0) {
        isTouched[column] = 1;
        this.touched.push(column);
      }
      left += bit & 32;
      bit &= 31;
      cells = run & LOW_BITS[bit];
      if (kind !== 0) continue;
      // The caller ends the other rows, and those that leave the band.
      if (code !== END_ROW || count !== 0 || (this.y & 63) === 63 || left + bit === 0) break;
      this.width = Math.max(this.width, left + bit);
      this.height = ++this.y;
      left = bit = 0;
    }
    this.x = left + bit;
    this.count = count;
    return at;
  }

  /** Hands the tiles over to the canvas. */
  flush(): void {
    for (const column of this.touched) {
      const tile = new Uint32Array(this.words.buffer, 4 * column * PLANE_WORDS, PLANE_WORDS);
      this.canvas.addTile(column, this.y >> 6, tile);
      tile.fill(0);
      this.isTouched[column] = 0;
    }
    this.touched.length = 0;
  }
}
