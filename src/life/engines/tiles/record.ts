import { PLANE_BYTES } from '../../kernel/tile-tools';

/** Slots whose cells stay empty: for a tile that can never exist, and for one that does not yet. */
export const BEYOND_EDGE = 0;
export const ABSENT = 1;
export const FIRST_SLOT = 2;

/** A set of slots has a byte for each, which is this or 0, and some spare bytes that are 0. */
export const FLAGGED = 0xff;

/** Sets 0 and 1 hold the tiles that are due to step from a generation of that parity. */
export const RESTING = 2;
/** The tiles whose `WANTED_LINKS` have yet to be seen to. */
export const GROWING = 3;
export const SETS = 4;

// Records lie in numbered slots. A tile's record is a header, the cells of even generations, and those of odd ones.

/** Nine words, each a slot: the block of tiles around this one, from north-west to south-east. */
export const LINKS = 0;
/** Bytes. The last tile along a board's finite side may be less than 64 cells wide. */
export const WIDTH = 36;
export const WEST_WIDTH = 37;
/** Two words: the population of each buffer plus one, or 0 if it is not known. */
export const COUNTS = 40;
/** `Directions`: the links that lead to `ABSENT`, and those of them that the last step would wake. */
export const ABSENT_LINKS = 48;
export const WANTED_LINKS = 52;
/** A byte that nothing reads. */
export const SINK = 56;
const HEADER_BYTES = 64;

/** Where a row lies in a plane. Rows y and y + 32 share a vector, so a step need not split any. */
export const rowOffset = (y: number): number => 16 * (y & 31) + 8 * (y >> 5);

export const recordBytes = (planes: number): number => HEADER_BYTES + 2 * planes * PLANE_BYTES;

export const bufferOffset = (planes: number, parity: number): number =>
  HEADER_BYTES + parity * planes * PLANE_BYTES;

/** A set of the nine tiles of a block, with a bit for each in the order of the links. */
export type Directions = number;
