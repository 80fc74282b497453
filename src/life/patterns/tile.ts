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
 * Gives a function that makes empty tiles for one pattern. A buffer costs far more to make and to
 * collect than its bytes do, so neighbours share one.
 */
export function tileMaker(): (words: number) => Tile {
  const MAX_WORDS = 64 * PLANE_WORDS;
  let buffer = new ArrayBuffer(0);
  let used = 0;
  return (words) => {
    const bytes = 4 * words;
    if (used + bytes > buffer.byteLength) {
      const tiles = Math.min(MAX_WORDS, buffer.byteLength / 2) / words;
      buffer = new ArrayBuffer(Math.max(1, Math.floor(tiles)) * bytes);
      used = 0;
    }
    used += bytes;
    return new Uint32Array(buffer, used - bytes, words);
  };
}

export function tileCopier(): (source: Tile) => Tile {
  const make = tileMaker();
  return (source) => {
    const tile = make(source.length);
    tile.set(source);
    return tile;
  };
}

/** Whether `words` has the same words as a tile, from `start` on. */
export function isTileAt(tile: Tile, words: Uint32Array, start = 0): boolean {
  for (let at = 0; at < tile.length; at++) if (tile[at] !== words[start + at]) return false;
  return true;
}

/** Whether two tiles have the same states. One may have more planes than the other, all empty. */
export function sameTiles(a: Tile, b: Tile): boolean {
  if (a.length > b.length) return sameTiles(b, a);
  return isTileAt(a, b) && (a.length === b.length || !b.subarray(a.length).some(Boolean));
}

/** The cells of one word that are in any state but 0. */
export function occupied(tile: Tile, word: number): number {
  let cells = 0;
  for (let at = word; at < tile.length; at += PLANE_WORDS) cells |= tile[at];
  return cells;
}

export function tilePopulation(tile: Tile): number {
  let population = 0;
  for (let word = 0; word < PLANE_WORDS; word++) {
    const cells = occupied(tile, word);
    if (cells !== 0) population += countBits(cells);
  }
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

/** Adds a tile's cells to another's, moved right and down by −63 to 64 cells. */
export function addMoved(target: Tile, tile: Tile, right: number, down: number): void {
  const shift = right & 31;
  const words = right >> 5;
  const first = 2 * Math.max(0, -down);
  const end = PLANE_WORDS - 2 * Math.max(0, down);
  for (let plane = 0; plane < tile.length; plane += PLANE_WORDS) {
    for (let at = plane + first; at < plane + end; at += 2) {
      // The row spreads over three words. Two shifts, because one by 32 would shift by 0.
      const west = tile[at] << shift;
      const middle = (tile[at + 1] << shift) | ((tile[at] >>> 1) >>> (31 - shift));
      const east = (tile[at + 1] >>> 1) >>> (31 - shift);
      const to = at + 2 * down;
      target[to] |= words === 0 ? west : words === -1 ? middle : words === -2 ? east : 0;
      target[to + 1] |= words === 1 ? west : words === 0 ? middle : words === -1 ? east : 0;
    }
  }
}
