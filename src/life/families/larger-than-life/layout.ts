import { DATA_START } from '../../kernel/kernel-memory';
import { TILE_SIDE } from '../../patterns/tile';
import { i32, type Code } from '../../kernel/instructions';
import { ROUND_CELLS } from './columns';

/** The kernel serves boards of any size, and finds these words at the start of the data. */
const SHAPE = [
  'width',
  'height',
  'wraps',
  'stride',
  'bufferBytes',
  'buffers',
  'emptyRow',
  'maskRow',
  'sums',
  'sumBytes',
  'bandRows',
] as const;

export const shape = (name: (typeof SHAPE)[number]): Code =>
  i32.load(DATA_START + 4 * SHAPE.indexOf(name));

/** A band's rows of sums take this many bytes for each cell: its counts, and four rows of terms. */
const SUM_BYTES_PER_CELL = 4 + 4 * 2;
const MAX_BANDS = 64;

const roundUp = (value: number, unit: number): number => unit * Math.ceil(value / unit);

/** The bytes before a row, and after it. */
export const marginFor = (range: number): number => roundUp(range + 2, 16);

/**
 * Where a board's cells lie in memory: a byte each, row by row, in two buffers. A row's margins are
 * empty, or on a torus continue it. Rows beyond the top and the bottom have no place of their own.
 *
 * The board is stepped in bands, which each keep their sums from one row to the next.
 */
export class LtlLayout {
  readonly stride: number;
  readonly bufferBytes: number;
  /** From a buffer's first cell to its last. */
  readonly hashedBytes: number;
  /** Each of these is the address of a row's first cell. */
  readonly emptyRow: number;
  /** 0xff for each column of the board, and 0 past the last. */
  readonly maskRow: number;
  readonly buffers: number;
  readonly sums: number;
  readonly sumBytes: number;
  /** A band starts by summing the rows above it, so a short one would not repay that. */
  readonly maxBands: number;
  readonly totalBytes: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly wraps: boolean,
    private readonly range: number,
  ) {
    const margin = marginFor(range);
    this.stride = roundUp(width, ROUND_CELLS) + 2 * margin + ROUND_CELLS;
    this.bufferBytes = this.stride * roundUp(height, TILE_SIDE);
    this.hashedBytes = this.stride * (height - 1) + width;
    this.emptyRow = DATA_START + 64 + margin;
    this.maskRow = this.emptyRow + this.stride;
    this.buffers = this.maskRow + this.stride;
    this.sums = this.buffers + 2 * this.bufferBytes;
    this.sumBytes = SUM_BYTES_PER_CELL * this.stride;
    this.maxBands = Math.max(1, Math.min(MAX_BANDS, Math.floor(height / Math.max(32, 2 * range))));
    this.totalBytes = this.sums + this.maxBands * this.sumBytes - DATA_START;
  }

  addressOf(parity: number, x: number, y: number): number {
    return this.buffers + parity * this.bufferBytes + y * this.stride + x;
  }

  /** The rows that a band goes through: those above it that its first row can see, and its own. */
  rowsToDo(bands: number): number {
    return 2 * this.range + Math.ceil(this.height / bands);
  }

  /** Tells the kernel the board's shape. */
  publish(words: Uint32Array, bands: number): void {
    const bandRows = Math.ceil(this.height / bands);
    words.set(
      SHAPE.map((name) => (name === 'bandRows' ? bandRows : Number(this[name]))),
      DATA_START / 4,
    );
  }
}
