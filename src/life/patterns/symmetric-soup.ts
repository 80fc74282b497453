import type { Task } from '../common/task';
import { orbitOf, type SymmetryName } from '../search/symmetries';
import { fromSquares, type PlacedSquare } from './from-squares';
import type { Rect } from './geometry';
import { EMPTY, leaf, type Pattern } from './pattern';
import { randomSoup } from './soup';
import { emptyTile, TILE_SIDE } from './tile';

/**
 * A random fill with a symmetry. It takes as much of the rectangle as can have that symmetry:
 * a row or a column may be left out, or all but a square in the middle.
 */
export function* symmetricSoup(
  rect: Rect,
  seed: number,
  density: number,
  symmetry: SymmetryName = 'C1',
): Task<Pattern> {
  if (symmetry === 'C1') return yield* randomSoup(rect, seed, density);
  const size = largestWith(symmetry, Number(rect.width), Number(rect.height));
  if (!size) return EMPTY;
  const [width, height] = size;
  const numberings = numberingsOf(symmetry, width, height);
  const salt = mixed(seed + 1);
  const threshold = density * 2 ** 32;
  const squares: PlacedSquare[] = [];
  for (let top = 0; top < height; top += TILE_SIDE) {
    for (let left = 0; left < width; left += TILE_SIDE) {
      const tile = emptyTile();
      for (let y = 0; y < Math.min(TILE_SIDE, height - top); y++) {
        for (let x = 0; x < Math.min(TILE_SIDE, width - left); x++) {
          // A cell and its images all go by the lowest of their numbers, so they share one fate.
          let lowest = Infinity;
          for (const { first, across, down } of numberings) {
            lowest = Math.min(lowest, first + across * (left + x) + down * (top + y));
          }
          if (mixed(mixed(lowest) ^ salt) < threshold) tile[2 * y + (x >> 5)] |= 1 << (x & 31);
        }
      }
      squares.push({ column: left / TILE_SIDE, row: top / TILE_SIDE, square: leaf(tile) });
      yield top / height;
    }
  }
  const x = rect.x + (rect.width - BigInt(width)) / 2n;
  const y = rect.y + (rect.height - BigInt(height)) / 2n;
  return yield* fromSquares(squares, { x, y });
}

/** The symmetries are about (0, 0), and a side that is centred there starts here. */
const startOf = (side: number): number => -Math.floor(side / 2);

function largestWith(symmetry: SymmetryName, width: number, height: number): number[] | undefined {
  const side = Math.min(width, height);
  const sizes = [0, 1].flatMap((less) => [width, width - 1].map((wide) => [wide, height - less]));
  return [...sizes, [side, side], [side - 1, side - 1]].find(([wide, high]) => {
    const columns = [startOf(wide), startOf(wide) + wide - 1];
    const rows = [startOf(high), startOf(high) + high - 1];
    const images = columns.flatMap((x) => rows.flatMap((y) => orbitOf(symmetry, x, y)));
    return wide * high > 0 && images.every(([x, y]) => columns.includes(x) && rows.includes(y));
  });
}

/** The number, in reading order, of the image of (x, y) is `first + across * x + down * y`. */
interface Numbering {
  readonly first: number;
  readonly across: number;
  readonly down: number;
}

/** One for each map of the symmetry, read off the images of three cells that lie on no axis. */
function numberingsOf(symmetry: SymmetryName, width: number, height: number): Numbering[] {
  const left = startOf(width);
  const top = startOf(height);
  const numbersOf = (x: number, y: number): number[] =>
    orbitOf(symmetry, x, y).map((image) => image[0] - left + (image[1] - top) * width);
  const toTheRight = numbersOf(11, 3);
  const below = numbersOf(10, 4);
  return numbersOf(10, 3).map((number, map) => {
    const across = toTheRight[map] - number;
    const down = below[map] - number;
    return { first: number - across * (10 - left) - down * (3 - top), across, down };
  });
}

/** Two rounds of multiplying and shifting, after which each bit depends on all the others. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
