import { countInGroups, powerOfTwo } from '../../common/integers';
import { densitiesAt, type Region } from '../../patterns/raster';
import { LEAF_LEVEL, LEAF_PLANE_WORDS, LEAF_SIDE } from './layout';
import type { NodeStore } from './node-store';
import type { Populations } from './populations';
import { occupiedIn, stateInLeaf, type Tree } from './tree';

/** A square of this many samples a side is drawn once, and copied to where else it appears. */
const STAMP_SIDE = 32;
/** Below this many samples a side, positions are small integers. */
const NEAR_SPAN = 2n ** 28n;

/** Moves each of four bits to a byte of its own. */
const bitsToBytes = (bits: number): number => (bits * 0x204081) & 0x01010101;

/** Draws one frame. The cost follows the region, not the pattern. */
export class TreeRaster {
  /** Where each stamp was first drawn. */
  private readonly stamps = new Map<number, number>();
  private readonly shade: (cells: number) => number;
  private readonly view: DataView;

  constructor(
    private readonly store: NodeStore,
    private readonly populations: Populations,
    private readonly region: Region,
    private readonly samples: Uint8Array,
  ) {
    this.shade = densitiesAt(region.shift);
    this.view = new DataView(samples.buffer, samples.byteOffset, samples.length);
  }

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
      const leaf = this.store.cellsOf(node);
      if (span < LEAF_SIDE) this.drawBlocks(leaf, span, column, row);
      else if (this.holds(column, row, LEAF_SIDE)) this.spreadCells(leaf, column, row);
      else this.drawCells(leaf, column, row);
    } else if (span !== STAMP_SIDE || !this.stamp(node, column, row)) {
      const half = span >> 1;
      for (let at = 0; at < 4; at++) {
        const quarter = this.store.quarter(node, at);
        if (!quarter) continue;
        this.near(quarter, level - 1, half, column + (at & 1) * half, row + (at >> 1) * half);
      }
    }
  }

  private holds(column: number, row: number, side: number): boolean {
    const { width, height } = this.region;
    return column >= 0 && row >= 0 && column + side <= width && row + side <= height;
  }

  /** Copies the square if it has been drawn whole before, and says whether it has. */
  private stamp(node: number, column: number, row: number): boolean {
    const { width } = this.region;
    if (!this.holds(column, row, STAMP_SIDE)) return false;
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

  private put(column: number, row: number, value: number): void {
    const { width, height } = this.region;
    if (column >= 0 && row >= 0 && column < width && row < height) {
      this.samples[row * width + column] = value;
    }
  }

  /** Draws a leaf that lies wholly in the region, four cells at a time. */
  private spreadCells(leaf: number, column: number, row: number): void {
    const { view, store, region } = this;
    for (let word = 0; word < store.planes * LEAF_PLANE_WORDS; word++) {
      const cells = store.words[(leaf >> 2) + word];
      const start = (row + (word & 7)) * region.width + column;
      for (let bit = 0; cells !== 0 && bit < 32; bit += 4) {
        const at = start + (bit & 15) + (bit >> 4) * 8 * region.width;
        const states = bitsToBytes((cells >>> bit) & 15) << (word >> 3);
        view.setInt32(at, view.getInt32(at, true) | states, true);
      }
    }
  }

  private drawCells(leaf: number, column: number, row: number): void {
    const { store } = this;
    for (let word = 0; word < LEAF_PLANE_WORDS; word++) {
      for (let cells = occupiedIn(store, leaf, word); cells !== 0; cells &= cells - 1) {
        const bit = 31 - Math.clz32(cells & -cells);
        const x = bit & 15;
        const y = word + 8 * (bit >> 4);
        this.put(column + x, row + y, stateInLeaf(store, leaf, x, y));
      }
    }
  }

  /** Draws a leaf as 2, 4 or 8 samples a side. */
  private drawBlocks(leaf: number, span: number, column: number, row: number): void {
    const side = LEAF_SIDE / span;
    const mask = (1 << side) - 1;
    // Even and odd groups are added up apart, so that each sum has twice a group's bits.
    const evenGroups = (0xffffffff / (mask + 2)) | 0;
    for (let first = 0; first < LEAF_PLANE_WORDS; first += side) {
      let even = 0;
      let odd = 0;
      for (let word = first; word < first + side; word++) {
        const counts = countInGroups(occupiedIn(this.store, leaf, word), side);
        even += counts & evenGroups;
        odd += (counts >>> side) & evenGroups;
      }
      // A word holds two rows, so its groups belong to two rows of samples.
      for (let group = 0; (even | odd) !== 0 && group < 2 * span; group++) {
        const cells =
          ((group & 1 ? odd : even) >>> ((group & ~1) * side)) & ((1 << (2 * side)) - 1);
        const y = (first + (group < span ? 0 : 8)) >> this.region.shift;
        if (cells) this.put(column + (group & (span - 1)), row + y, this.shade(cells));
      }
    }
  }
}
