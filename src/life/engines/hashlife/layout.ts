/*
 * What HashLife keeps in its WebAssembly memory, from the lowest address up:
 *
 *   the empty node | a scratch leaf | registers | the stack | nodes | the hash table | kinds
 *
 * A node is known by its address. All nodes have one size, and each exists once. Address 0 is the
 * empty square of every level: it reads as a leaf without cells, and as a branch that is its own
 * quarters and its own result.
 */

/** A leaf has 16 × 16 cells. In each bit plane, word y holds row y and, above it, row y + 8. */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const LEAF_PLANE_WORDS = 8;

/** A node's size, as a power of two, so that a shift turns its address into its number. */
export const nodeShiftFor = (planes: number): number => 5 + Math.ceil(Math.log2(planes));

/** Byte offsets in a branch, after its quarters: north-west, north-east, south-west, south-east. */
export const BRANCH = {
  /** The central half after 2^(level − 2) generations, from an even one; or `UNKNOWN`. */
  result: 16,
  /** The central half after some other step, which `otherStep` names. */
  otherResult: 20,
  otherStep: 24,
  /** 0 until counted. */
  population: 28,
} as const;

/** No node has this address. */
export const UNKNOWN = 1;

/** One byte for each node says what it is. A free node has none of these bits. */
export const KIND = { branch: 1, leaf: 2, reached: 4 } as const;

export const SCRATCH_LEAF = 256;

/** The addresses of the variables that TypeScript and WebAssembly share. */
export const REGISTER = {
  table: 512,
  /** The table has 2^(32 − tableShift) slots of four bytes. */
  tableShift: 516,
  tableMask: 520,
  kinds: 524,
  /** The first node that has never been used. */
  fresh: 528,
  /** The last node freed, or 0. Each free node starts with the address of the next. */
  free: 532,
  nodeCount: 536,
  /** The innermost frame of the jump in flight, and the level of the squares in its slots. */
  frame: 540,
  level: 544,
} as const;

export const STACK = 1024;

/** Byte offsets in a frame, after its nine slots, each of which holds a square or its result. */
export const FRAME = {
  /** The branch whose result the frame works out. */
  node: 36,
  /** A bit for each slot whose square still waits for its result. */
  waiting: 40,
  /** 0 while the slots hold nine overlapping squares, and 1 for the four that follow. */
  phase: 44,
  bytes: 48,
} as const;
