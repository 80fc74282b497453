import { MEGABYTE } from '../common/limits';
import {
  EMPTY,
  isLeaf,
  isLink,
  populationOf,
  type Pattern,
  type Square,
} from '../patterns/pattern';

/** An estimate for a square's object, array and population, beside its tile's bits. */
const SQUARE_BYTES = 200;

/** The size of each tree that shared nothing with the one before it, such as a file's. */
const wholeSizes = new WeakMap<Square, number>();

/** Each lone cell hangs on a chain of branches, and many operations walk them all. */
const MAX_SMOOTH_BYTES = 50 * MEGABYTE;
/** A dense pattern takes under a byte for each cell. */
const SCATTERED_BYTES_PER_CELL = 100;

export function isScattered(pattern: Pattern): boolean {
  const bytes = bytesBeyond(pattern, EMPTY);
  return bytes > MAX_SMOOTH_BYTES && bytes / SCATTERED_BYTES_PER_CELL > populationOf(pattern);
}

/**
 * What a pattern costs to keep beside another. What they share in the same place is left out. A
 * weak set of all squares would be exact, but slows garbage collection.
 */
export function bytesBeyond({ root }: Pattern, other: Pattern): number {
  if (!root || root === other.root) return SQUARE_BYTES;
  const known = wholeSizes.get(root);
  if (known) return known;
  const counted = new Set<Square>();
  let isWhole = true;
  const visit = (square: Square, twin: Square | null): number => {
    if (square === twin) isWhole = false;
    if (square === twin || (!isLink(square) && counted.size === counted.add(square).size)) return 0;
    if (isLeaf(square)) return SQUARE_BYTES + square.tile.byteLength;
    const twins = twin && !isLeaf(twin) && twin.level === square.level ? twin.quarters : null;
    let bytes = SQUARE_BYTES;
    for (let at = 0; at < 4; at++) {
      const quarter = square.quarters[at];
      if (quarter) bytes += visit(quarter, twins && twins[at]);
    }
    return bytes;
  };
  const bytes = SQUARE_BYTES + visit(root, other.root);
  if (isWhole) wholeSizes.set(root, bytes);
  return bytes;
}

/** Measures a series of patterns that are dropped in the order in which they came. */
export class Footprint {
  private previous = EMPTY;

  /** The bytes that this pattern adds to those before it. */
  add(pattern: Pattern): number {
    const bytes = bytesBeyond(pattern, this.previous);
    this.previous = pattern;
    return bytes;
  }
}
