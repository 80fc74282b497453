import type { Extent } from '../patterns/geometry';
import { blockMover } from '../rules/rule';

// Both engines keep some boards on their side, with rows and columns swapped.

/** The table of the same rule on a board whose rows and columns are swapped. */
export function transposeTable(table: Uint8Array): Uint8Array {
  const transposed = blockMover((dx, dy) => [dy, dx]);
  return table.map((_, block) => table[transposed(block)]);
}

/** Mirrors one plane of a tile in its diagonal, by swapping ever smaller blocks. */
export function transposePlane(words: Uint32Array, start: number): void {
  for (let y = 0; y < 32; y++) {
    const northEast = words[start + 2 * y + 1];
    words[start + 2 * y + 1] = words[start + 2 * y + 64];
    words[start + 2 * y + 64] = northEast;
  }
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    for (let at = 0; at < 128; at++) {
      if (at & (2 * size)) continue;
      const moved = ((words[start + at] >>> size) ^ words[start + at + 2 * size]) & mask;
      words[start + at] ^= moved << size;
      words[start + at + 2 * size] ^= moved;
    }
  }
}

export function transposeBox({ left, top, right, bottom }: Extent): Extent {
  return { left: top, top: left, right: bottom, bottom: right };
}
