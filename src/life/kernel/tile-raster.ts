import { density, type Region } from '../patterns/raster';
import { TILE_LEVEL, TILE_SIDE } from '../patterns/tile';
import type { TileSource } from './tile-source';
import { SHADES } from './tile-tools';

/** From this shift on, all tiles fall into the samples next to the origin. */
const WIDEST_SHIFT = 60;
/** The largest samples that the kernel shades by itself. */
const KERNEL_SHIFT = 3;

/** Draws one tile, whose first sample is in a given column and row of the region. */
type Brush = (column: number, row: number, address: number) => void;

/** Draws tiles into samples that are all 0. The samples are aligned with the tiles. */
export function rasteriseTiles(source: TileSource, region: Region, samples: Uint8Array): void {
  const { shift, width, height } = region;
  const left = Number((source.origin.x - region.x) >> BigInt(shift));
  const top = Number((source.origin.y - region.y) >> BigInt(shift));
  const span = 2 ** (TILE_LEVEL - Math.min(shift, WIDEST_SHIFT));
  const box = {
    left: Math.floor(-left / span),
    top: Math.floor(-top / span),
    right: Math.ceil((width - left) / span) - 1,
    bottom: Math.ceil((height - top) / span) - 1,
  };
  const paint = (brush: Brush): void =>
    source.forEachTile(box, (column, row, address) =>
      brush(left + Math.floor(column * span), top + Math.floor(row * span), address),
    );
  if (shift < TILE_LEVEL) return paint(shadingBrush(source, region, samples));

  const counts = new Map<number, number>();
  paint((column, row, address) => {
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    const at = row * width + column;
    counts.set(at, (counts.get(at) ?? 0) + source.memory.kernel.count(address));
  });
  counts.forEach((cells, at) => (samples[at] = density(cells, shift)));
}

function shadingBrush({ memory }: TileSource, region: Region, samples: Uint8Array): Brush {
  const { shift, width, height } = region;
  const { bytes, kernel } = memory;
  const shade = kernel[`shade${Math.min(shift, KERNEL_SHIFT)}`];
  const from = new DataView(bytes.buffer);
  const to = new DataView(samples.buffer, samples.byteOffset, samples.length);
  const span = TILE_SIDE >> shift;
  return (column, row, address) => {
    shade(address);
    if (shift > KERNEL_SHIFT) coarsen(bytes, shift);
    const first = Math.max(0, -column) | 0;
    const end = Math.min(span, width - column) | 0;
    const lastRow = Math.min(span, height - row) | 0;
    for (let y = Math.max(0, -row) | 0; y < lastRow; y++) {
      const source = SHADES + y * TILE_SIDE;
      const target = ((row + y) * width + column) | 0;
      let x = first;
      for (; x + 4 <= end; x += 4) to.setInt32(target + x, from.getInt32(source + x, true), true);
      for (; x < end; x++) samples[target + x] = bytes[source + x];
    }
  };
}

/** Merges the kernel's samples into larger ones, in place. Each tells its count of cells exactly. */
function coarsen(bytes: Uint8Array, shift: number): void {
  const span = TILE_SIDE >> shift;
  const group = 1 << (shift - KERNEL_SHIFT);
  const roundUp = (1 << (2 * shift)) - 1;
  for (let y = 0; y < span; y++) {
    for (let x = 0; x < span; x++) {
      let cells = 0;
      for (let row = y * group; row < (y + 1) * group; row++) {
        const start = SHADES + row * TILE_SIDE + x * group;
        for (let at = start; at < start + group; at++) cells += (bytes[at] + 1) >> 2;
      }
      bytes[SHADES + y * TILE_SIDE + x] = (255 * cells + roundUp) >> (2 * shift);
    }
  }
}
