import { powerOfTwo } from '../common/integers';
import type { Cell, Extent, Point, Rect } from './geometry';
import {
  extentOf,
  forEachInTile,
  PLANE_WORDS,
  stateInTile,
  TILE_LEVEL,
  tilePopulation,
  type Tile,
} from './tile';

export interface Leaf {
  readonly level: typeof TILE_LEVEL;
  readonly population: bigint;
  readonly tile: Tile;
}

export interface Branch {
  readonly level: number;
  readonly population: bigint;
  /** North-west, north-east, south-west, south-east: each one level lower, or null if empty. */
  readonly quarters: readonly (Square | null)[];
}

/** 2^level × 2^level cells, at least one of them in a state other than 0. Squares may be shared. */
export type Square = Leaf | Branch;

/**
 * An immutable set of cells that belongs to no engine: a quadtree of tiles, whose top left corner
 * is at (x, y). Operations share what they leave unchanged, and never expand a shared tree.
 */
export interface Pattern extends Point {
  readonly root: Square | null;
}

export const EMPTY: Pattern = { root: null, x: 0n, y: 0n };

export const isLeaf = (square: Square): square is Leaf => square.level === TILE_LEVEL;

/**
 * A scattered pattern is mostly chains of branches, each above one cell. A walk that remembers the
 * squares that it has seen can leave out these, which are seven in eight of a chain.
 */
export const isLink = ({ level, population }: Square): boolean =>
  level % 8 !== TILE_LEVEL && population === 1n;

/** Takes over the tile, which must not change afterwards. */
export function leaf(tile: Tile, population = tilePopulation(tile)): Leaf | null {
  return population === 0 ? null : { level: TILE_LEVEL, population: BigInt(population), tile };
}

export function branch(quarters: readonly (Square | null)[]): Branch | null {
  let level = 0;
  let population = 0n;
  for (let at = 0; at < 4; at++) {
    const quarter = quarters[at];
    if (!quarter) continue;
    // A sum is a new object, so a lone quarter's count is passed on as it is.
    population = level ? population + quarter.population : quarter.population;
    level = quarter.level + 1;
  }
  return level === 0 ? null : { level, population, quarters };
}

/** The number of cells in any state but 0. */
export const populationOf = (pattern: Pattern): bigint => pattern.root?.population ?? 0n;

export function translate(pattern: Pattern, dx: bigint, dy: bigint): Pattern {
  return { root: pattern.root, x: pattern.x + dx, y: pattern.y + dy };
}

/** The square of a level that holds (x, y), counted from the root's corner. */
export function squareAt(root: Square, level: number, x: bigint, y: bigint): Square | null {
  if (x >> BigInt(root.level) !== 0n || y >> BigInt(root.level) !== 0n) return null;
  let square: Square | null = root;
  while (square && square.level > level && !isLeaf(square)) {
    const bit: bigint = BigInt(square.level - 1);
    square = square.quarters[Number(((y >> bit) & 1n) * 2n + ((x >> bit) & 1n))];
  }
  return square;
}

export function stateAt(pattern: Pattern, x: bigint, y: bigint): number {
  const dx = x - pattern.x;
  const dy = y - pattern.y;
  const square = pattern.root && squareAt(pattern.root, TILE_LEVEL, dx, dy);
  return square && isLeaf(square)
    ? stateInTile(square.tile, Number(dx & 63n), Number(dy & 63n))
    : 0;
}

/** Every occupied cell, tile by tile. This expands the tree: check the population first. */
export function* cellsOf(pattern: Pattern): Generator<Cell> {
  const pending = [pattern];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { root, x, y } = next;
    if (!root) continue;
    if (isLeaf(root)) {
      const cells: Cell[] = [];
      forEachInTile(root.tile, (i, j, state) =>
        cells.push({ x: x + BigInt(i), y: y + BigInt(j), state }),
      );
      yield* cells;
      continue;
    }
    const half = powerOfTwo(root.level - 1);
    for (let at = 3; at >= 0; at--) {
      if (!root.quarters[at]) continue;
      pending.push({ root: root.quarters[at], x: at & 1 ? x + half : x, y: at & 2 ? y + half : y });
    }
  }
}

/** Computes a value for a tree from the leaves up, once for each shared square but a link. */
export function fold<Value>(
  root: Square,
  ofLeaf: (leaf: Leaf) => Value,
  ofBranch: (branch: Branch, valueOf: (quarter: Square) => Value) => Value,
): Value {
  const known = new Map<Square, Value>();
  const valueOf = (square: Square): Value => {
    if (isLink(square)) return ofBranch(square as Branch, valueOf);
    if (!known.has(square)) {
      known.set(square, isLeaf(square) ? ofLeaf(square) : ofBranch(square, valueOf));
    }
    return known.get(square) as Value;
  };
  return valueOf(root);
}

/** The empty space between a tile's cells and its left, top, right and bottom sides. */
function tileMargins(tile: Tile): number[] {
  const { left, top, right, bottom } = extentOf(tile, 0, tile.length / PLANE_WORDS) as Extent;
  return [left, top, 63 - right, 63 - bottom];
}

/** For the left, top, right and bottom side: the quarters that touch it, then the other two. */
const QUARTERS_BY_SIDE = [
  [0, 2, 1, 3],
  [0, 1, 2, 3],
  [1, 3, 0, 2],
  [2, 3, 0, 1],
];

function margin(root: Square, side: number): bigint {
  return fold(
    root,
    ({ tile }) => BigInt(tileMargins(tile)[side]),
    ({ quarters, level }, marginOf) => {
      const [a, b, c, d] = QUARTERS_BY_SIDE[side].map((at) => quarters[at]);
      const margins = (a || b ? [a, b] : [c, d]).filter((q) => q !== null).map(marginOf);
      const least = margins.reduce((one, other) => (other < one ? other : one));
      return a || b ? least : least + powerOfTwo(level - 1);
    },
  );
}

/** The smallest rectangle around the occupied cells, or null if there are none. */
export function boundsOf({ root, x, y }: Pattern): Rect | null {
  if (!root) return null;
  const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => margin(root, side));
  const side = powerOfTwo(root.level);
  return { x: x + left, y: y + top, width: side - left - right, height: side - top - bottom };
}
