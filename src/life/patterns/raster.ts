import { countBits, powerOfTwo } from '../common/integers';
import type { Point } from './geometry';
import { isLeaf, type Pattern, type Square } from './pattern';
import { forEachInTile, occupied, PLANE_WORDS, TILE_LEVEL, type Tile } from './tile';

/**
 * A grid of samples, row by row, whose first starts at the cell (x, y).
 *
 * With `shift` 0 a sample is one cell's state. Otherwise it stands for 2^shift × 2^shift cells,
 * and is their `density`. Cells may then count up to one sample away from their true place, so
 * that an engine can use its own grid of blocks.
 */
export interface Region extends Point {
  readonly shift: number;
  readonly width: number;
  readonly height: number;
}

/** 0 for an empty sample, and from 1 for a lone cell to 255 for a full one. */
export function density(cells: number, shift: number): number {
  return cells === 0 ? 0 : Math.min(255, Math.ceil((255 * cells) / 4 ** shift) || 1);
}

/** Gives `density` for one shift. It keeps those of the lower counts, which come up again and again. */
export function densitiesAt(shift: number): (cells: number) => number {
  const known = new Uint8Array(4097);
  return (cells) =>
    cells < known.length ? (known[cells] ||= density(cells, shift)) : density(cells, shift);
}

/** The most samples in a tile, once a sample is not a cell. */
const MOST_SAMPLES = 32 * 32;

/** Counts the cells in each sample of a tile, row by row. `shift` is from 1 to 5. */
function countSamples(tile: Tile, shift: number, counts: Uint16Array): void {
  const perWord = 32 >> shift;
  const mask = -1 >>> (32 - (1 << shift));
  counts.fill(0, 0, 4 * perWord * perWord);
  for (let word = 0; word < PLANE_WORDS; word++) {
    const cells = occupied(tile, word);
    const first = (2 * (word >> (shift + 1)) + (word & 1)) * perWord;
    for (let at = 0; cells !== 0 && at < perWord; at++) {
      counts[first + at] += countBits((cells >>> (at << shift)) & mask);
    }
  }
}

/** Draws a pattern into samples that are all 0. The cost follows the region, not the pattern. */
export function rasterisePattern(pattern: Pattern, region: Region, samples: Uint8Array): void {
  const { shift, width, height } = region;
  const counts = new Uint16Array(MOST_SAMPLES);
  const shade = densitiesAt(shift);
  const put = (column: number, row: number, value: number): void => {
    if (column >= 0 && row >= 0 && column < width && row < height) {
      samples[row * width + column] = value;
    }
  };

  /** Below 2^30 samples a side, positions fit a number, which is far faster. */
  const near = (square: Square | null, column: number, row: number): void => {
    if (!square) return;
    const span = 2 ** Math.max(0, square.level - shift);
    if (column >= width || row >= height || column + span <= 0 || row + span <= 0) return;
    if (span === 1) {
      put(column, row, shade(Number(square.population)));
    } else if (!isLeaf(square)) {
      square.quarters.forEach((quarter, at) =>
        near(quarter, column + ((at & 1) * span) / 2, row + ((at >> 1) * span) / 2),
      );
    } else if (shift === 0) {
      forEachInTile(square.tile, (x, y, state) => put(column + x, row + y, state));
    } else {
      countSamples(square.tile, shift, counts);
      for (let at = 0; at < span * span; at++) {
        if (!counts[at]) continue;
        put(column + (at & (span - 1)), row + (at >> (TILE_LEVEL - shift)), shade(counts[at]));
      }
    }
  };

  const far = (square: Square | null, column: bigint, row: bigint): void => {
    if (!square) return;
    const span = powerOfTwo(Math.max(0, square.level - shift));
    if (column >= width || row >= height || column + span <= 0n || row + span <= 0n) return;
    if (span < 2 ** 30 || isLeaf(square)) return near(square, Number(column), Number(row));
    square.quarters.forEach((quarter, at) =>
      far(quarter, at & 1 ? column + span / 2n : column, at & 2 ? row + span / 2n : row),
    );
  };
  const bits = BigInt(shift);
  far(pattern.root, (pattern.x - region.x) >> bits, (pattern.y - region.y) >> bits);
}
