/** The bytes of a vector, and of the gap between two rows. */
export const VECTOR_BYTES = 16;

/**
 * Where a board's cells lie in memory. Each row is cut into eight segments, which lie on top of
 * each other: segment s is bit s of the row's bytes. A cell's left and right neighbours are then
 * the same bit of the bytes next to it, so a step needs loads at three addresses and no shifts.
 *
 * The ring around the board has a place too: rows −1 and `height`, and in each row the columns −1
 * and `width`. Columns past that hold junk, which never reaches the board.
 */
export class GridLayout {
  /** The bytes of a row, and so the cells of a segment. */
  readonly rowBytes: number;
  readonly stride: number;
  readonly planeBytes: number;
  /** One generation: its planes, one after another. */
  readonly bufferBytes: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly planes: number,
  ) {
    this.rowBytes = VECTOR_BYTES * Math.ceil(width / (8 * VECTOR_BYTES));
    this.stride = this.rowBytes + VECTOR_BYTES;
    this.planeBytes = VECTOR_BYTES + this.stride * (height + 2);
    this.bufferBytes = planes * this.planeBytes;
  }

  /** The first and the last segment reach into the gaps between rows, for the ring. */
  bitOf(x: number): number {
    return Math.max(0, Math.min(7, Math.floor(x / this.rowBytes)));
  }

  /** A cell's byte, counted from the start of a plane. */
  byteOf(x: number, y: number): number {
    return VECTOR_BYTES + (y + 1) * this.stride + x - this.bitOf(x) * this.rowBytes;
  }
}
