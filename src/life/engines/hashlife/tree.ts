import { powerOfTwo } from '../../common/integers';
import type { Point, Rect } from '../../patterns/geometry';
import { TILE_LEVEL } from '../../patterns/tile';
import { LEAF_LEVEL, LEAF_PLANE_WORDS, LEAF_SIDE } from './layout';
import type { NodeStore } from './node-store';

/** A node with its level, and the place of its top left cell. It is never smaller than a tile. */
export interface Tree extends Point {
  readonly root: number;
  readonly level: number;
}

/** The most nodes that `padded` or `trimmed` makes. */
export const NODES_PER_RESIZE = 5;

/** The same cells in the middle of a tree of twice the width. */
export function padded(store: NodeStore, { root, level, x, y }: Tree): Tree {
  const { join } = store.machine;
  const margin = powerOfTwo(level - 1);
  return {
    root: join(
      join(0, 0, 0, store.quarter(root, 0)),
      join(0, 0, store.quarter(root, 1), 0),
      join(0, store.quarter(root, 2), 0, 0),
      join(store.quarter(root, 3), 0, 0, 0),
    ),
    level: level + 1,
    x: x - margin,
    y: y - margin,
  };
}

/** The first of two adjoining lines, out of four, that hold all the occupied ones; or −1. */
function pairHolding(occupied: number): number {
  return [1, 0, 2].find((first) => (occupied & ~(3 << first)) === 0) ?? -1;
}

/** The same cells in a tree of half the width, or null if they do not fit one on the same grid. */
export function trimmed(store: NodeStore, { root, level, x, y }: Tree): Tree | null {
  if (level === TILE_LEVEL) return null;
  const part = (column: number, row: number): number =>
    store.quarter(store.quarter(root, (row & 2) + (column >> 1)), 2 * (row & 1) + (column & 1));
  let columns = 0;
  let rows = 0;
  for (let at = 0; at < 16; at++) {
    if (!part(at & 3, at >> 2)) continue;
    columns |= 1 << (at & 3);
    rows |= 1 << (at >> 2);
  }
  const i = pairHolding(columns);
  const j = pairHolding(rows);
  if (i < 0 || j < 0) return null;
  const unit = powerOfTwo(level - 2);
  return {
    root: store.machine.join(part(i, j), part(i + 1, j), part(i, j + 1), part(i + 1, j + 1)),
    level: level - 1,
    x: x + BigInt(i) * unit,
    y: y + BigInt(j) * unit,
  };
}

export function tilesUnder(store: NodeStore, node: number, level: number, most: number): number {
  if (!node || level === TILE_LEVEL) return node ? 1 : 0;
  let tiles = 0;
  for (let at = 0; at < 4 && tiles <= most; at++) {
    tiles += tilesUnder(store, store.quarter(node, at), level - 1, most - tiles);
  }
  return tiles;
}

/** The cells of one word of a leaf that are in any state but 0. */
export function occupiedIn({ words, planes }: NodeStore, leaf: number, word: number): number {
  let cells = 0;
  for (let plane = 0; plane < planes; plane++) {
    cells |= words[(leaf >> 2) + plane * LEAF_PLANE_WORDS + word];
  }
  return cells;
}

export function stateInLeaf(store: NodeStore, leaf: number, x: number, y: number): number {
  let state = 0;
  for (let plane = 0; plane < store.planes; plane++) {
    const word = store.words[(leaf >> 2) + plane * LEAF_PLANE_WORDS + (y & 7)];
    state |= ((word >>> (x + 2 * (y & 8))) & 1) << plane;
  }
  return state;
}

export function stateInTree(store: NodeStore, tree: Tree, x: bigint, y: bigint): number {
  const dx = x - tree.x;
  const dy = y - tree.y;
  if ((dx | dy) >> BigInt(tree.level) !== 0n) return 0;
  let node = tree.root;
  for (let bit = BigInt(tree.level - 1); node && bit >= LEAF_LEVEL; bit--) {
    node = store.quarter(node, Number(((dy >> bit) & 1n) * 2n + ((dx >> bit) & 1n)));
  }
  return stateInLeaf(store, store.cellsOf(node), Number(dx & 15n), Number(dy & 15n));
}

/** The empty space between the cells of some leaves, overlaid, and their four sides. */
function leafMargins(store: NodeStore, leaves: Iterable<number>): number[] {
  let columns = 0;
  let rows = 0;
  for (const node of leaves) {
    const leaf = store.cellsOf(node);
    for (let word = 0; word < LEAF_PLANE_WORDS; word++) {
      const cells = occupiedIn(store, leaf, word);
      columns |= (cells | (cells >>> LEAF_SIDE)) & 0xffff;
      rows |= ((cells & 0xffff ? 1 : 0) | (cells >>> LEAF_SIDE ? 256 : 0)) << word;
    }
  }
  const before = (lines: number): number => 31 - Math.clz32(lines & -lines);
  const after = (lines: number): number => Math.clz32(lines) - LEAF_SIDE;
  return [before(columns), before(rows), after(columns), after(rows)];
}

/** For the left, top, right and bottom side: the quarters that touch it. */
const QUARTERS_BY_SIDE = [
  [0, 2],
  [0, 1],
  [1, 3],
  [2, 3],
];

/** Descends level by level, and keeps only the distinct squares that are nearest to the side. */
function margin(store: NodeStore, tree: Tree, side: number): bigint {
  let nearest = new Set([tree.root]);
  const quartersAt = (places: number[]): Set<number> => {
    const found = new Set<number>();
    for (const node of nearest) for (const at of places) found.add(store.quarter(node, at));
    found.delete(0);
    return found;
  };
  let gap = 0n;
  for (let level = tree.level; level > LEAF_LEVEL; level--) {
    const touching = quartersAt(QUARTERS_BY_SIDE[side]);
    if (touching.size === 0) gap += powerOfTwo(level - 1);
    nearest = touching.size > 0 ? touching : quartersAt(QUARTERS_BY_SIDE[side ^ 2]);
  }
  return gap + BigInt(leafMargins(store, nearest)[side]);
}

export function boundsOfTree(store: NodeStore, tree: Tree): Rect | null {
  if (!tree.root) return null;
  const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => margin(store, tree, side));
  const side = powerOfTwo(tree.level);
  const width = side - left - right;
  const height = side - top - bottom;
  return { x: tree.x + left, y: tree.y + top, width, height };
}
