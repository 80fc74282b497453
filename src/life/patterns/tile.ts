import { countBits } from '../common/integers';
import type { Extent } from './geometry';

/**
 * A tile holds 64 × 64 cells as bit planes, one after another: plane p has bit p of each state.
 * In a plane, cell (x, y) is bit `x & 31` of word `2 * y + (x >> 5)`. Two states need one plane.
 */
export type Tile = Uint32Array;

export const TILE_LEVEL = 6;
export const TILE_SIDE = 64;
export const PLANE_WORDS = 128;

/** How many planes hold every state up to `highestState`. */
export const planesFor = (highestState: number): number =>
  Math.max(1, 32 - Math.clz32(highestState));

export const emptyTile = (planes = 1): Tile => new Uint32Array(planes * PLANE_WORDS);

/**
 * Gives a function that copies tiles of one pattern. A buffer costs far more to make and to collect
 * than its bytes do, so neighbours share one.
 */
export function tileCopier(): (source: Tile) => Tile {
  const MAX_WORDS = 64 * PLANE_WORDS;
  let buffer = new ArrayBuffer(0);
  let used = 0;
  return (source) => {
    if (used + source.byteLength > buffer.byteLength) {
      const tiles = Math.min(MAX_WORDS, buffer.byteLength / 2) / source.length;
      buffer = new ArrayBuffer(Math.max(1, Math.floor(tiles)) * source.byteLength);
      used = 0;
    }
    const tile = new Uint32Array(buffer, used, source.length);
    tile.set(source);
    used += source.byteLength;
    return tile;
  };
}

/** The cells of one word that are in any state but 0. */
export function occupied(tile: Tile, word: number): number {
  let cells = 0;
  for (let at = word; at < tile.length; at += PLANE_WORDS) cells |= tile[at];
  return cells;
}

export function tilePopulation(tile: Tile): number {
  let population = 0;
  for (let word = 0; word < PLANE_WORDS; word++) population += countBits(occupied(tile, word));
  return population;
}

export function stateInTile(tile: Tile, x: number, y: number): number {
  let state = 0;
  for (let at = 2 * y + (x >> 5), plane = 0; at < tile.length; at += PLANE_WORDS, plane++) {
    state |= ((tile[at] >>> (x & 31)) & 1) << plane;
  }
  return state;
}

export function forEachInTile(
  tile: Tile,
  visit: (x: number, y: number, state: number) => void,
): void {
  for (let word = 0; word < PLANE_WORDS; word++) {
    for (let cells = occupied(tile, word); cells !== 0; cells &= cells - 1) {
      const x = (word & 1) * 32 + 31 - Math.clz32(cells & -cells);
      visit(x, word >> 1, tile.length === PLANE_WORDS ? 1 : stateInTile(tile, x, word >> 1));
    }
  }
}

/** The box around the occupied cells of the tile that starts at `words[start]`. */
export function extentOf(words: Uint32Array, start: number, planes: number): Extent | null {
  let west = 0;
  let east = 0;
  let top = TILE_SIDE;
  let bottom = 0;
  for (let at = 0; at < planes * PLANE_WORDS; at += 2) {
    if (!(words[start + at] | words[start + at + 1])) continue;
    west |= words[start + at];
    east |= words[start + at + 1];
    top = Math.min(top, (at >> 1) & 63);
    bottom = Math.max(bottom, (at >> 1) & 63);
  }
  if (!(west | east)) return null;
  const left = west ? 31 - Math.clz32(west & -west) : 63 - Math.clz32(east & -east);
  return { left, top, right: east ? 63 - Math.clz32(east) : 31 - Math.clz32(west), bottom };
}

/** Gives a state to some cells of one word, which must be empty or have that state already. */
export function paintWord(tile: Tile, word: number, cells: number, state: number): void {
  for (let bits = state, at = word; bits !== 0; bits >>= 1, at += PLANE_WORDS) {
    if (bits & 1) tile[at] |= cells;
  }
}

/** The bits from `from` up to, but not including, `to`. Both may lie outside the word. */
export function bitRange(from: number, to: number): number {
  const low = Math.max(from, 0);
  const high = Math.min(to, 32);
  return low < high ? (-1 >>> (32 - (high - low))) << low : 0;
}

/** The tile that starts (dx, dy) cells into a 2 × 2 block of tiles, given as NW, NE, SW, SE. */
export function tileAcross(block: readonly (Tile | undefined)[], dx: number, dy: number): Tile {
  const result = new Uint32Array(Math.max(...block.map((tile) => tile?.length ?? 0)));
  const shift = dx & 31;
  for (let quarter = 0; quarter < 4; quarter++) {
    const tile = block[quarter];
    if (!tile) continue;
    // Where the tile's first row and first word land in the result.
    const top = (quarter & 2 ? TILE_SIDE : 0) - dy;
    const left = (quarter & 1) * 2 - (dx >> 5);
    for (let at = 0; at < tile.length; at++) {
      const y = ((at >> 1) & 63) + top;
      if (tile[at] === 0 || y < 0 || y >= TILE_SIDE) continue;
      const row = (at & -PLANE_WORDS) + 2 * y;
      const word = left + (at & 1);
      if (word === 0 || word === 1) result[row + word] |= tile[at] >>> shift;
      if (shift && (word === 1 || word === 2)) result[row + word - 1] |= tile[at] << (32 - shift);
    }
  }
  return result;
}
