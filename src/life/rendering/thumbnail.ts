import { bitLength, max } from '../common/integers';
import { boundsOf, type Pattern } from '../patterns/pattern';
import { rasterisePattern } from '../patterns/raster';
import type { Thumbnail } from '../view/picture';

/** At most 2^6 samples a side. */
const LEVEL = 6;

export function thumbnailOf(pattern: Pattern): Thumbnail {
  const bounds = boundsOf(pattern);
  if (!bounds) return { width: 1, height: 1, path: '' };
  const shift = Math.max(0, bitLength(max(bounds.width, bounds.height) - 1n) - LEVEL);
  // Zoomed out, a cell may count one sample away from its place.
  const spare = Math.sign(shift);
  const [width, height] = [bounds.width, bounds.height].map(
    (side) => Number(side >> BigInt(shift)) + 3 * spare,
  );
  const [x, y] = [bounds.x, bounds.y].map((start) => start - (BigInt(spare) << BigInt(shift)));
  const samples = new Uint8Array(width * height);
  rasterisePattern(pattern, { x, y, shift, width, height }, samples);
  const side = Math.max(width, height) > 24 ? 1 : 0.88;
  let path = '';
  for (let at = 0; at < samples.length; at++) {
    if (!samples[at]) continue;
    const start = at;
    // Samples that leave no gap are joined into runs, which keeps a soup's path short.
    while (side === 1 && (at + 1) % width && samples[at + 1]) at++;
    const length = at - start + side;
    path += `M${start % width} ${Math.floor(start / width)}h${length}v${side}h-${length}z`;
  }
  return { width, height, path };
}
