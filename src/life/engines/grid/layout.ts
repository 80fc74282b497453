import { MEGABYTE } from '../../common/limits';
import { DATA_START } from '../../kernel/kernel-memory';

/** The bytes of a vector, and of the gap between two rows. */
export const VECTOR_BYTES = 16;

/** A band is this many rows. A block is the part of a band that is one vector wide. */
export const BAND_ROWS = 8;

/** The kernel serves boards of any size, and finds these words at the start of the data. */
export const SHAPE = [
  'height',
  'rowBytes',
  'planeBytes',
  'bufferBytes',
  'bands',
  'flags',
  'flagStride',
  'flagBytes',
  'awake',
  'awakeBytes',
  'endByte',
  'endBit',
  'ringByte',
  'ringBit',
  'closing',
] as const;

/** Three vectors: which cells are on the board before, in and after the vector of its last column. */
export const MASKS = DATA_START + 64;
export const BUFFERS = DATA_START + 128;

/** Who fills the ring: each band for itself, with dead cells or wrapped ones, or else the stepper. */
export const CLOSING = { dead: 0, wrapped: 1, byStepper: 2 } as const;

/** A block's flag says where it differs from two generations before. */
export const CHANGED = { anywhere: 1, west: 2, east: 4, top: 8, bottom: 16 } as const;
export const AWAKE = 0xff;

/**
 * The bytes to leave after a plane. Without them, the buffers of a large board of round size lie a
 * distance apart at which AMD's first cache mistakes their lines for each other. That costs a fifth.
 */
const paddingAfter = (bytes: number): number => (bytes > MEGABYTE ? 1060 * VECTOR_BYTES : 0);

const wholeVectors = (bytes: number): number => VECTOR_BYTES * Math.ceil(bytes / VECTOR_BYTES);

/**
 * Where a board's cells lie in memory. Each row is cut into eight segments, which lie on top of
 * each other: segment s is bit s of the row's bytes. A cell's left and right neighbours are then
 * the same bit of the bytes next to it, so a step needs loads at three addresses and no shifts.
 *
 * The ring around the board has a place too: rows −1 and `height`, and in each row the columns −1
 * and `width`. Columns past that hold junk, which never reaches the board.
 *
 * After the two buffers come, for each of them, a flag for each block, and a byte for each band
 * that is `AWAKE` if any of its flags is set.
 */
export class GridLayout {
  /** The bytes of a row, and so the cells of a segment. */
  readonly rowBytes: number;
  readonly vectors: number;
  readonly stride: number;
  readonly planeBytes: number;
  /** One generation: its planes, one after another. */
  readonly bufferBytes: number;
  readonly bands: number;
  readonly flags: number;
  readonly flagStride: number;
  readonly flagBytes: number;
  readonly awake: number;
  readonly awakeBytes: number;
  readonly totalBytes: number;
  /** The places in a row of the board's last column, and of the ring's cell after it. */
  readonly endByte: number;
  readonly endBit: number;
  readonly ringByte: number;
  readonly ringBit: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly planes: number,
  ) {
    this.rowBytes = wholeVectors(width / 8);
    this.vectors = this.rowBytes / VECTOR_BYTES;
    this.stride = this.rowBytes + VECTOR_BYTES;
    const used = VECTOR_BYTES + this.stride * (height + 2);
    this.planeBytes = used + paddingAfter(used);
    this.bufferBytes = planes * this.planeBytes;
    this.bands = Math.ceil(height / BAND_ROWS);
    // A band writes its flags a vector at a time, and one byte to either side. No two bands may meet.
    this.flags = this.buffer(2) + VECTOR_BYTES;
    this.flagStride = wholeVectors(this.vectors) + VECTOR_BYTES;
    this.flagBytes = this.bands * this.flagStride + VECTOR_BYTES;
    this.awake = this.flags + 2 * this.flagBytes;
    this.awakeBytes = wholeVectors(this.bands) + 2 * VECTOR_BYTES;
    this.totalBytes = this.awake + 2 * this.awakeBytes - DATA_START;
    this.endBit = this.bitOf(width - 1);
    this.endByte = width - 1 - this.endBit * this.rowBytes;
    this.ringBit = this.bitOf(width);
    this.ringByte = width - this.ringBit * this.rowBytes;
  }

  /** The address of the generations that have this parity. */
  buffer(parity: number): number {
    return BUFFERS + parity * this.bufferBytes;
  }

  /** The first and the last segment reach into the gaps between rows, for the ring. */
  bitOf(x: number): number {
    return Math.max(0, Math.min(7, Math.floor(x / this.rowBytes)));
  }

  /** A cell's byte, counted from the start of a plane. */
  byteOf(x: number, y: number): number {
    return VECTOR_BYTES + (y + 1) * this.stride + x - this.bitOf(x) * this.rowBytes;
  }

  /** Tells the kernel the board's shape. */
  publish(words: Uint32Array, closing: number): void {
    words.set(
      SHAPE.map((name) => (name === 'closing' ? closing : this[name])),
      DATA_START / 4,
    );
    new Uint8Array(words.buffer, MASKS, 3 * VECTOR_BYTES)
      .fill((1 << this.endBit) - 1)
      .fill((2 << this.endBit) - 1, 0, VECTOR_BYTES + (this.endByte % VECTOR_BYTES) + 1);
    // The first and the last band are always looked at, since they may be neighbours.
    const bytes = new Uint8Array(words.buffer);
    for (const start of [this.awake, this.awake + this.awakeBytes]) {
      bytes[start - 1] = bytes[start + this.bands] = AWAKE;
    }
  }
}
