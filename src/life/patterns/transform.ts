import { powerOfTwo } from '../common/integers';
import { transposePlane } from '../kernel/transpose';
import { spanning, type Point, type Rect } from './geometry';
import { mapTiles } from './operations';
import type { Pattern } from './pattern';
import { PLANE_WORDS, tileCopier, type Tile } from './tile';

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

/** A turn is a mirror in the diagonal, and then a flip. `order` is the old quarter for each place. */
const MOVES: Record<Transform, { transposes: boolean; flip: typeof flipX; order: number[] }> = {
  'flip-x': { transposes: false, flip: flipX, order: [1, 0, 3, 2] },
  'flip-y': { transposes: false, flip: flipY, order: [2, 3, 0, 1] },
  'rotate-right': { transposes: true, flip: flipX, order: [2, 0, 3, 1] },
  'rotate-left': { transposes: true, flip: flipY, order: [1, 3, 0, 2] },
};

function reverseBits(word: number): number {
  word = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  word = ((word >>> 2) & 0x33333333) | ((word & 0x33333333) << 2);
  word = ((word >>> 4) & 0x0f0f0f0f) | ((word & 0x0f0f0f0f) << 4);
  word = ((word >>> 8) & 0x00ff00ff) | ((word & 0x00ff00ff) << 8);
  return (word >>> 16) | (word << 16);
}

function flipX(tile: Tile): void {
  for (let at = 0; at < tile.length; at += 2) {
    const west = tile[at];
    tile[at] = reverseBits(tile[at + 1]);
    tile[at + 1] = reverseBits(west);
  }
}

function flipY(tile: Tile): void {
  for (let at = 0; at < tile.length; at++) {
    const opposite = at ^ (PLANE_WORDS - 2);
    if (opposite < at) continue;
    const upper = tile[at];
    tile[at] = tile[opposite];
    tile[opposite] = upper;
  }
}

export function transformPattern(pattern: Pattern, transform: Transform): Pattern {
  if (!pattern.root) return pattern;
  const side = powerOfTwo(pattern.root.level);
  const { x, y } = transformRect({ ...pattern, width: side, height: side }, transform);
  const { transposes, flip, order } = MOVES[transform];
  const copy = tileCopier();
  const move = (source: Tile): Tile => {
    const tile = copy(source);
    for (let at = 0; transposes && at < tile.length; at += PLANE_WORDS) transposePlane(tile, at);
    flip(tile);
    return tile;
  };
  return { root: mapTiles(pattern.root, move, order), x, y };
}
