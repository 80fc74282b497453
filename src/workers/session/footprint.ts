import { isLeaf, type Pattern, type Square } from '../../life/patterns/pattern';

/** An estimate for a square's object, array and population, beside its tile's bits. */
const SQUARE_BYTES = 200;

/** Measures what a series of patterns costs to keep: squares that they share count once. */
export class Footprint {
  private readonly counted = new WeakSet<Square>();

  /** The bytes that this pattern adds to those before it. */
  add({ root }: Pattern): number {
    return SQUARE_BYTES + this.visit(root);
  }

  private visit(square: Square | null): number {
    if (!square || this.counted.has(square)) return 0;
    this.counted.add(square);
    if (isLeaf(square)) return SQUARE_BYTES + square.tile.byteLength;
    return square.quarters.reduce((bytes, quarter) => bytes + this.visit(quarter), SQUARE_BYTES);
  }
}
