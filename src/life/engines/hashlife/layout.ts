/*
 * What HashLife keeps in its WebAssembly memory, from the lowest address up:
 *
 *   the empty node | registers | a walker | the rule's constants | perhaps a second walker | nodes | the hash table | kinds
 *
 * A walker is the variables, scratch space and stack with which one thread works on a jump.
 *
 * A node is known by its address. All nodes have one size, and each exists once. Address 0 is the
 * empty square of every level: it reads as a leaf without cells, and as a branch that is its own
 * quarters and its own result.
 */

/**
 * A leaf has 16 × 16 cells. In each bit plane, word y holds row y and, above it, row y + 8.
 * A rule table has smaller leaves, and converts its squares of this size when they are read or made.
 */
export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;
export const LEAF_PLANE_WORDS = 8;

/** The smallest squares that are nodes. */
export interface LeafShape {
  readonly level: number;
  readonly vectors: number;
}

/** A node's size, as a power of two, so that a shift turns its address into its number. */
export const nodeShiftFor = ({ vectors }: LeafShape): number =>
  Math.max(5, 4 + Math.ceil(Math.log2(vectors)));

/** The hash table has four entries to a bucket, which one vector compares at once. */
export const BUCKET_BYTES = 16;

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
/** In place of `UNKNOWN`, once a walker has begun on the result. It is odd too, and only a hint. */
export const CLAIMED = 3;

/** One byte for each node says what it is. A free node has none of these bits. */
export const KIND = { branch: 1, leaf: 2, reached: 4 } as const;

export const SCRATCH_LEAF = 256;

/** The addresses of the variables that TypeScript and WebAssembly share. */
export const REGISTER = {
  table: 512,
  /** The bits of an entry that no node's address uses, and those that a bucket's offset does. */
  tagMask: 516,
  bucketMask: 520,
  kinds: 524,
  constants: 528,
  /** The address that the second walker's offsets count from. The first's count from 0. */
  secondWalker: 532,
  /** 1 while both walkers run. */
  isShared: 536,
  /** The first node that no walker has set aside. It has a cache line of its own, as has the next. */
  fresh: 576,
  /** Set by the walker that ends its burst first. */
  stop: 640,
} as const;

/** A walker sets aside this many fresh nodes at a time, so that two seldom write to one cache line. */
export const CHUNK_NODES = 128;

/** The offsets of a walker's variables. */
export const WALKER = {
  /** The last node freed, or 0. Each free node starts with the address of the next. */
  free: 704,
  /** What is left of its chunk. */
  next: 708,
  chunkEnd: 712,
  nodeCount: 716,
  /** The innermost frame of the jump in flight. */
  frame: 720,
  stackEnd: 724,
  /** The other walker's address. */
  partner: 728,
  /** Reads whose values went nowhere could be optimised away, so they go here. */
  sink: 732,
  /** While it waits for a loan, the highest level that it can take, and then `LENT`. Otherwise 0. */
  wish: 768,
  /** What it has lent last: up to half a batch. */
  loanLevel: 832,
  loanBytes: 836,
  loan: 840,
} as const;

export const LENT = -1;

/** The most branches that one frame works on. */
export const BATCH = 128;

/** From here to the stack, all is a walker's own. A small table that notices when a square joins a batch twice. */
export const SEEN = 1152;
export const SEEN_BITS = 9;

/** Byte offsets in a request for the branch with four given quarters, which come first. */
export const REQUEST = {
  /** Where the branch's address is to be written. */
  destination: 16,
  /** The address of the bucket where the search starts, and the tag to look for. */
  bucket: 20,
  tag: 24,
  /** The node that the table most likely has for it. */
  candidate: 28,
  bytes: 32,
} as const;

export const REQUESTS = SEEN + 4 * 2 ** SEEN_BITS;

/** Scratch for a rule table's cells, as bytes. */
export const BYTE_CELLS = REQUESTS + 9 * BATCH * REQUEST.bytes;

export const STACK = BYTE_CELLS + 256;

/**
 * Byte offsets in a frame. It lists a batch of branches of one level, and then has nine slots for
 * each, or four in the second phase. A slot holds a square, and later that square's result.
 */
export const FRAME = {
  parent: 0,
  /** 0 for the first phase, 1 for the second. */
  phase: 4,
  /** Addresses: the first slot, the first without a result, the first not begun, and the end. */
  slots: 8,
  settled: 12,
  begun: 16,
  end: 20,
  /** That of the squares in the slots. */
  level: 24,
  branches: 28,
} as const;

/** Set in a slot whose square is in the batch of the next frame in, or has been lent. */
export const WAITING = 1;

export const BYTES_PER_BRANCH = 4 + 9 * 4;
export const SMALLEST_FRAME = FRAME.branches + BYTES_PER_BRANCH;
