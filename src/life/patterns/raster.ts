import { powerOfTwo } from '../common/integers';
import type { Point } from './geometry';
import { isLeaf, type Pattern, type Square } from './pattern';
import { forEachInTile } from './tile';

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

/** Draws a pattern into samples that are all 0. The cost follows the region, not the pattern. */
export function rasterisePattern(pattern: Pattern, region: Region, samples: Uint8Array): void {
  const { shift, width, height } = region;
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
      put(column, row, density(Number(square.population), shift));
    } else if (!isLeaf(square)) {
      square.quarters.forEach((quarter, at) =>
        near(quarter, column + ((at & 1) * span) / 2, row + ((at >> 1) * span) / 2),
      );
    } else if (shift === 0) {
      forEachInTile(square.tile, (x, y, state) => put(column + x, row + y, state));
    } else {
      const counts = new Uint16Array(span * span);
      forEachInTile(square.tile, (x, y) => counts[(y >> shift) * span + (x >> shift)]++);
      counts.forEach((cells, at) => {
        if (cells) put(column + (at % span), row + Math.floor(at / span), density(cells, shift));
      });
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
