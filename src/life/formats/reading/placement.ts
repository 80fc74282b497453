import type { Size } from '../../patterns/geometry';
import { translate, type Pattern } from '../../patterns/pattern';
import type { Edges } from '../../rules/edges';

/**
 * Places cells that come with a size but no position, as Golly places RLE: at (0, 0) on the plane,
 * centred on a board that they fit, and else at its top left.
 */
export function placeBySize(pattern: Pattern, size: Size, edges: Edges): Pattern {
  const width = BigInt(edges.width);
  const height = BigInt(edges.height);
  const fits = (cells: bigint, side: bigint): boolean => cells > 0n && (!side || cells <= side);
  return (width || height) && fits(size.width, width) && fits(size.height, height)
    ? translate(pattern, -(size.width / 2n), -(size.height / 2n))
    : translate(pattern, -(width / 2n), -(height / 2n));
}
