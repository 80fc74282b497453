// Where the arena keeps what, in its WebAssembly memory. docs/search.md explains the layout.

/** A step is two generations, so a tile needs this many cells of each neighbour. */
export const RIM = 2;
/** A row is a 32-bit lane. Its outer bits are left free for the rim. */
export const TILE_WIDTH = 32 - 2 * RIM;
/** Lane l of vector v is row l × VECTORS + v, so that the row below is in the next vector. */
export const VECTORS = 4;
export const TILE_HEIGHT = 4 * VECTORS;

export const BUFFER_BYTES = 16 * VECTORS;
export const TILE_BYTES = 2 * BUFFER_BYTES;

/** Not a power of two, so that tiles above each other do not compete for one place in the cache. */
export const COLUMNS = 453;
export const ROWS = 768;
const TILES = COLUMNS * ROWS;

/** A tile's flags: it is on the list of those to step, or of those to clear after the soup. */
export const IS_AWAKE = 1;
export const IS_USED = 2;

/** The words that hold the ends of the two lists, and the offset of the current buffer in a tile. */
export const AWAKE_END = 0;
export const USED_END = 4;
export const CURRENT = 8;
/** Three vectors, which pick the west, all and the east of a tile's own cells. */
export const MASKS = 16;
/** The generation in the middle of a step. */
export const HALFWAY = 64;

/** For each set of the nine tiles in a block, how far their numbers are from the middle one's. */
export const NEIGHBOURS = 1024;
export const NEIGHBOURS_BYTES = 48;

export const FLAGS = NEIGHBOURS + 512 * NEIGHBOURS_BYTES;
export const AWAKE = FLAGS + TILES;
export const USED = AWAKE + 4 * TILES;
/** The tiles that a step wants woken, some of them several times. */
export const WANTED = USED + 4 * TILES;
/** The used tiles in a rectangle. */
export const SELECTED = WANTED + 9 * 4 * TILES;
export const CELLS = SELECTED + 4 * TILES;
export const ARENA_BYTES = CELLS + TILES * TILE_BYTES;
