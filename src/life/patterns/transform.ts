import { powerOfTwo } from '../common/integers';
import { spanning, type Point, type Rect } from './geometry';
import { mapTiles } from './operations';
import type { Pattern } from './pattern';
import { PLANE_WORDS, type Tile } from './tile';

/** Each keeps the cell (0, 0) in place. */
export type Transform = 'flip-x' | 'flip-y' | 'rotate-right' | 'rotate-left';

export function transformPoint({ x, y }: Point, transform: Transform): Point {
  if (transform === 'flip-x') return { x: -x, y };
  if (transform === 'flip-y') return { x, y: -y };
  return transform === 'rotate-right' ? { x: -y, y: x } : { x: y, y: -x };
}

export function transformRect(rect: Rect, transform: Transform): Rect {
  const corner = { x: rect.x + rect.width - 1n, y: rect.y + rect.height - 1n };
  return spanning(transformPoint(rect, transform), transformPoint(corner, transform));
}

/** For each transform: where a tile's cell goes, and which old quarter takes each place. */
const MOVES: Record<Transform, { place: (x: number, y: number) => number; order: number[] }> = {
  'flip-x': { place: (x, y) => 64 * y + 63 - x, order: [1, 0, 3, 2] },
  'flip-y': { place: (x, y) => 64 * (63 - y) + x, order: [2, 3, 0, 1] },
  'rotate-right': { place: (x, y) => 64 * x + 63 - y, order: [2, 0, 3, 1] },
  'rotate-left': { place: (x, y) => 64 * (63 - x) + y, order: [1, 3, 0, 2] },
};

function moveBits(tile: Tile, place: (x: number, y: number) => number): Tile {
  const moved = new Uint32Array(tile.length);
  for (let at = 0; at < tile.length; at++) {
    for (let bits = tile[at] | 0; bits !== 0; bits &= bits - 1) {
      const to = place((at & 1) * 32 + 31 - Math.clz32(bits & -bits), (at >> 1) & 63);
      moved[(at & -PLANE_WORDS) + (to >> 5)] |= 1 << (to & 31);
    }
  }
  return moved;
}

export function transformPattern(pattern: Pattern, transform: Transform): Pattern {
  if (!pattern.root) return pattern;
  const side = powerOfTwo(pattern.root.level);
  const { x, y } = transformRect({ ...pattern, width: side, height: side }, transform);
  const { place, order } = MOVES[transform];
  return { root: mapTiles(pattern.root, (tile) => moveBits(tile, place), order), x, y };
}
