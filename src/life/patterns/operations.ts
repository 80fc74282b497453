import { bitLength, clamp, max, powerOfTwo } from '../common/integers';
import { finish, type Task } from '../common/task';
import { cutSquare, cutSquareInSlices, growToCover, SQUARES_PER_SLICE, tupleKeys } from './align';
import { fromCells } from './builder';
import type { Cell, Rect } from './geometry';
import {
  boundsOf,
  branch,
  fold,
  isLeaf,
  leaf,
  populationOf,
  type Pattern,
  type Square,
} from './pattern';
import {
  bitRange,
  emptyTile,
  forEachInTile,
  occupied,
  paintWord,
  PLANE_WORDS,
  planesFor,
  TILE_LEVEL,
  tileMaker,
  sameTiles,
  type Tile,
} from './tile';

/**
 * What the occupied cells of an overlay do to the cells beneath. `add` overwrites them, `toggle`
 * fills the empty and empties the others, `erase` empties them, and `differ` leaves occupied
 * exactly the cells whose states differ.
 */
export type Blend = 'add' | 'toggle' | 'erase' | 'differ';

function blendTiles(under: Tile, over: Tile, blend: Blend, make: (words: number) => Tile): Tile {
  const result = make(Math.max(under.length, over.length));
  for (let word = 0; word < PLANE_WORDS; word++) {
    // Which bits of each tile get through, before the two are joined by exclusive or.
    const fromUnder = blend === 'differ' ? -1 : ~occupied(over, word);
    const fromOver = blend === 'erase' ? 0 : blend === 'toggle' ? ~occupied(under, word) : -1;
    for (let at = word; at < under.length; at += PLANE_WORDS) result[at] = under[at] & fromUnder;
    for (let at = word; at < over.length; at += PLANE_WORDS) result[at] ^= over[at] & fromOver;
  }
  return result;
}

export const combine = (base: Pattern, overlay: Pattern, blend: Blend): Pattern =>
  finish(combineInSlices(base, overlay, blend));

export function* combineInSlices(base: Pattern, overlay: Pattern, blend: Blend): Task<Pattern> {
  const bounds = boundsOf(overlay);
  if (!bounds) return base;
  const grown = growToCover(base, bounds);
  if (!grown.root) return blend === 'erase' ? base : overlay;
  const keyOf = tupleKeys();
  const known = new Map<string, Square | null>();
  const make = tileMaker();

  function* merge(under: Square | null, over: Square | null): Task<Square | null> {
    if (!over) return under;
    if (!under) return blend === 'erase' ? null : over;
    if (under === over) return blend === 'add' ? under : null;
    const key = keyOf([under, over]);
    let result = known.get(key);
    if (result !== undefined) return result;
    if (isLeaf(under)) {
      result = leaf(blendTiles(under.tile, (over as typeof under).tile, blend, make));
    } else {
      const quarters: (Square | null)[] = [];
      for (let at = 0; at < 4; at++) {
        quarters.push(yield* merge(under.quarters[at], (over as typeof under).quarters[at]));
      }
      result = branch(quarters);
    }
    if (known.set(key, result).size % SQUARES_PER_SLICE === 0) yield;
    return result;
  }
  const aligned = yield* cutSquareInSlices(overlay, grown, grown.root.level);
  return { ...grown, root: yield* merge(grown.root, aligned) };
}

/** The pattern with some cells set. Of two at one place, the later counts. */
export function withCells(pattern: Pattern, cells: readonly Cell[]): Pattern {
  const latest = [...new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values()];
  const erased = latest.filter(({ state }) => !state).map((cell) => ({ ...cell, state: 1 }));
  return combine(combine(pattern, fromCells(erased), 'erase'), fromCells(latest), 'add');
}

/** Whether two patterns have the same states in the same places. */
export function sameCells(a: Pattern, b: Pattern): boolean {
  const compared = new Map<Square, Set<Square>>();
  const same = (one: Square | null, other: Square | null): boolean => {
    if (!one || !other || one === other) return one === other;
    if (isLeaf(one)) return sameTiles(one.tile, (other as typeof one).tile);
    // The first difference ends the walk, so a pair that comes again is known to be alike.
    const twins = compared.get(one) ?? new Set();
    if (twins.has(other)) return true;
    compared.set(one, twins.add(other));
    return one.quarters.every((quarter, at) => same(quarter, (other as typeof one).quarters[at]));
  };
  if (populationOf(a) !== populationOf(b)) return false;
  return !a.root || same(a.root, cutSquare(b, a, a.root.level));
}

function mask(pattern: Pattern, rect: Rect, keepInside: boolean): Pattern {
  const keyOf = tupleKeys();
  const known = new Map<string, Square | null>();

  /** `sides` are the rectangle's left, top, right and bottom, counted from the square's corner. */
  const visit = (square: Square | null, sides: bigint[]): Square | null => {
    if (!square) return null;
    const side = powerOfTwo(square.level);
    const [left, top, right, bottom] = sides.map((value) => clamp(value, 0n, side));
    if (left >= right || top >= bottom) return keepInside ? null : square;
    if (right - left === side && bottom - top === side) return keepInside ? square : null;
    const key = `${keyOf([square])} ${left} ${top} ${right} ${bottom}`;
    let result = known.get(key);
    if (result !== undefined) return result;
    if (isLeaf(square)) {
      const [x0, y0, x1, y1] = [left, top, right, bottom].map(Number);
      const masked = square.tile.map((word, at) => {
        const x = (at & 1) * 32;
        const y = (at >> 1) & 63;
        const inside = y >= y0 && y < y1 ? bitRange(x0 - x, x1 - x) : 0;
        return word & (keepInside ? inside : ~inside);
      });
      result = leaf(masked);
    } else {
      const quarters = square.quarters.map((quarter, at) => {
        const dx = at & 1 ? side / 2n : 0n;
        const dy = at & 2 ? side / 2n : 0n;
        return visit(quarter, [left - dx, top - dy, right - dx, bottom - dy]);
      });
      result = branch(quarters);
    }
    if (result?.population === square.population) result = square;
    known.set(key, result);
    return result;
  };
  const x = rect.x - pattern.x;
  const y = rect.y - pattern.y;
  return { ...pattern, root: visit(pattern.root, [x, y, x + rect.width, y + rect.height]) };
}

export const inside = (pattern: Pattern, rect: Rect): Pattern => mask(pattern, rect, true);
export const outside = (pattern: Pattern, rect: Rect): Pattern => mask(pattern, rect, false);

/** A solid rectangle, as a shared tree: its cost does not grow with its area. */
export function solid(rect: Rect, state = 1): Pattern {
  const tile = emptyTile(planesFor(state)).map((_, at) => -((state >> (at / PLANE_WORDS)) & 1));
  let root: Square | null = leaf(tile);
  const level = bitLength(max(rect.width, rect.height) - 1n);
  for (let at = TILE_LEVEL; at < level; at++) root = branch([root, root, root, root]);
  return inside({ root, x: rect.x, y: rect.y }, rect);
}

/** Rebuilds a tree from changed tiles. With `order`, the old quarter for each place, cells only move. */
export function mapTiles(
  root: Square | null,
  change: (tile: Tile) => Tile,
  order?: readonly number[],
): Square | null {
  if (!root) return null;
  return fold<Square | null>(
    root,
    ({ tile, population }) => leaf(change(tile), order && Number(population)),
    ({ quarters }, mapped) =>
      branch((order ?? [0, 1, 2, 3]).map((at) => quarters[at] && mapped(quarters[at]))),
  );
}

/** Gives each occupied cell the state that `change` returns for its own. */
export function mapStates(pattern: Pattern, change: (state: number) => number): Pattern {
  const root = mapTiles(pattern.root, (tile) => {
    const planes = emptyTile(8);
    let used = 0;
    forEachInTile(tile, (x, y, old) => {
      const state = change(old);
      used |= state;
      paintWord(planes, 2 * y + (x >> 5), 1 << (x & 31), state);
    });
    return planes.slice(0, planesFor(used) * PLANE_WORDS);
  });
  return { ...pattern, root };
}

/** The cells in odd states, all in state 1. */
export function oddCells(pattern: Pattern): Pattern {
  return { ...pattern, root: mapTiles(pattern.root, (tile) => tile.subarray(0, PLANE_WORDS)) };
}

export function highestState({ root }: Pattern): number {
  if (!root) return 0;
  return fold(
    root,
    ({ tile }) => {
      let highest = 1;
      for (let word = 0; word < PLANE_WORDS && tile.length > PLANE_WORDS; word++) {
        // From the top plane down, keep to the cells that have each bit, if any has.
        let cells = -1;
        let state = 0;
        for (let at = tile.length - PLANE_WORDS + word; at >= 0; at -= PLANE_WORDS) {
          state = 2 * state + Number((cells & tile[at]) !== 0);
          cells = cells & tile[at] || cells;
        }
        highest = Math.max(highest, state);
      }
      return highest;
    },
    ({ quarters }, of) => Math.max(...quarters.map((quarter) => (quarter ? of(quarter) : 0))),
  );
}
