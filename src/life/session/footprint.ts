import { isLeaf, type Pattern, type Square } from '../patterns/pattern';

/** An estimate for a square's object, array and population, beside its tile's bits. */
const SQUARE_BYTES = 200;

/**
 * Measures what a series of patterns costs to keep. What one shares, in the same place, with the
 * one before counts once. A weak set of all squares would be exact, but slows garbage collection.
 */
export class Footprint {
  private previous: Square | null = null;

  /** The bytes that this pattern adds to those before it. */
  add({ root }: Pattern): number {
    const counted = new Set<Square>();
    const visit = (square: Square | null, twin: Square | null): number => {
      if (!square || square === twin || counted.has(square)) return 0;
      counted.add(square);
      if (isLeaf(square)) return SQUARE_BYTES + square.tile.byteLength;
      const twins = twin && !isLeaf(twin) && twin.level === square.level ? twin.quarters : [];
      return square.quarters.reduce(
        (bytes, quarter, at) => bytes + visit(quarter, twins[at] ?? null),
        SQUARE_BYTES,
      );
    };
    const bytes = SQUARE_BYTES + visit(root, this.previous);
    this.previous = root;
    return bytes;
  }
}
