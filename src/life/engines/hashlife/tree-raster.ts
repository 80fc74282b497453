import { countBits, powerOfTwo } from '../../common/integers';
import { density, type Region } from '../../patterns/raster';
import { LEAF_LEVEL, LEAF_PLANE_WORDS, LEAF_SIDE } from './layout';
import type { NodeStore } from './node-store';
import type { Populations } from './populations';
import { occupiedIn, stateInLeaf, type Tree } from './tree';

/** A square of this many samples a side is drawn once, and copied to where else it appears. */
const STAMP_SIDE = 32;
/** Below this many samples a side, positions are small integers. */
const NEAR_SPAN = 2n ** 28n;

/** Draws one frame. The cost follows the region, not the pattern. */
export class TreeRaster {
  /** Where each stamp was first drawn. */
  private readonly stamps = new Map<number, number>();
  /** `density` of the lower counts, as they come up. */
  private readonly shades = new Uint8Array(4097);

  constructor(
    private readonly store: NodeStore,
    private readonly populations: Populations,
    private readonly region: Region,
    private readonly samples: Uint8Array,
  ) {}

  draw({ root, level, x, y }: Tree): void {
    const shift = BigInt(this.region.shift);
    this.far(root, level, (x - this.region.x) >> shift, (y - this.region.y) >> shift);
  }

  private far(node: number, level: number, column: bigint, row: bigint): void {
    const { shift, width, height } = this.region;
    const span = powerOfTwo(Math.max(0, level - shift));
    if (!node || column >= width || row >= height || column <= -span || row <= -span) return;
    if (span < NEAR_SPAN) return this.near(node, level, Number(span), Number(column), Number(row));
    for (let at = 0; at < 4; at++) {
      const left = at & 1 ? column + span / 2n : column;
      const top = at & 2 ? row + span / 2n : row;
      this.far(this.store.quarter(node, at), level - 1, left, top);
    }
  }

  private near(node: number, level: number, span: number, column: number, row: number): void {
    const { width, height } = this.region;
    if (column >= width || row >= height || column <= -span || row <= -span) return;
    if (span === 1) {
      this.samples[row * width + column] = this.shade(this.populations.roughly(node, level));
    } else if (level === LEAF_LEVEL) {
      if (span === LEAF_SIDE) this.drawCells(this.store.cellsOf(node), column, row);
      else this.drawBlocks(this.store.cellsOf(node), span, column, row);
    } else if (span !== STAMP_SIDE || !this.stamp(node, column, row)) {
      const half = span >> 1;
      for (let at = 0; at < 4; at++) {
        const quarter = this.store.quarter(node, at);
        if (!quarter) continue;
        this.near(quarter, level - 1, half, column + (at & 1) * half, row + (at >> 1) * half);
      }
    }
  }

  /** Copies the square if it has been drawn whole before, and says whether it has. */
  private stamp(node: number, column: number, row: number): boolean {
    const { width, height } = this.region;
    if (column < 0 || row < 0 || column + STAMP_SIDE > width || row + STAMP_SIDE > height) {
      return false;
    }
    const source = this.stamps.get(node);
    const target = row * width + column;
    if (source === undefined) {
      this.stamps.set(node, target);
      return false;
    }
    for (let offset = 0; offset < STAMP_SIDE * width; offset += width) {
      this.samples.copyWithin(target + offset, source + offset, source + offset + STAMP_SIDE);
    }
    return true;
  }

  private shade(cells: number): number {
    const { shift } = this.region;
    if (cells >= this.shades.length) return density(cells, shift);
    return (this.shades[cells] ||= density(cells, shift));
  }

  private put(column: number, row: number, value: number): void {
    const { width, height } = this.region;
    if (column >= 0 && row >= 0 && column < width && row < height) {
      this.samples[row * width + column] = value;
    }
  }

  private drawCells(leaf: number, column: number, row: number): void {
    const { store } = this;
    for (let word = 0; word < LEAF_PLANE_WORDS; word++) {
      for (let cells = occupiedIn(store, leaf, word); cells !== 0; cells &= cells - 1) {
        const bit = 31 - Math.clz32(cells & -cells);
        const x = bit & 15;
        const y = word + 8 * (bit >> 4);
        this.put(column + x, row + y, store.planes === 1 ? 1 : stateInLeaf(store, leaf, x, y));
      }
    }
  }

  /** Draws a leaf as 2, 4 or 8 samples a side. */
  private drawBlocks(leaf: number, span: number, column: number, row: number): void {
    const side = LEAF_SIDE / span;
    const lanes = 2 * span;
    const mask = (1 << side) - 1;
    for (let first = 0; first < LEAF_PLANE_WORDS; first += side) {
      // A word holds two rows, so its lanes belong to two rows of samples.
      let any = 0;
      for (let word = first; word < first + side; word++) any |= occupiedIn(this.store, leaf, word);
      for (let lane = 0; lane < lanes; lane++) {
        const bits = mask << (lane * side);
        if (!(any & bits)) continue;
        let cells = 0;
        for (let word = first; word < first + side; word++) {
          cells += countBits(occupiedIn(this.store, leaf, word) & bits);
        }
        const y = (first + (lane < span ? 0 : 8)) >> this.region.shift;
        this.put(column + (lane & (span - 1)), row + y, this.shade(cells));
      }
    }
  }
}
