import type { Point } from '../patterns/geometry';

export interface NestedSquare {
  /** The margin around the square, as a share of the cell's width. */
  readonly inset: number;
  readonly colour: string;
}

/** The squares of a live cell in the Tiles theme. They follow from its place, so they hold still. */
export function nestedSquares(
  corner: Point,
  column: number,
  row: number,
  colours: readonly string[],
): NestedSquare[] {
  const x = Number(BigInt.asIntN(32, corner.x)) + column;
  const y = Number(BigInt.asIntN(32, corner.y)) + row;
  let hash = Math.imul(x | 0, 0x9e3779b1) ^ Math.imul(y | 0, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  hash = (hash ^ (hash >>> 13)) >>> 0;
  const count = 2 + (hash % 3);
  const first = (hash >>> 4) % colours.length;
  const step = 1 + ((hash >>> 12) % (colours.length - 1));
  return Array.from({ length: count }, (_, ring) => ({
    inset: ring / (2 * count),
    colour: colours[(first + ring * step) % colours.length],
  }));
}
