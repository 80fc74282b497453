import type { Task } from '../../common/task';
import { branch, isLeaf, isLink, leaf, type Pattern, type Square } from '../../patterns/pattern';
import { emptyTile, PLANE_WORDS, TILE_LEVEL, type Tile } from '../../patterns/tile';
import { LEAF_LEVEL, LEAF_PLANE_WORDS, LEAF_SIDE, SCRATCH_LEAF } from './layout';
import type { Machine } from './machine';
import type { NodeStore } from './node-store';
import type { Tree } from './tree';

const SQUARES_PER_SLICE = 64;
const SPARE_SQUARES = 8192;

/**
 * Turns patterns into nodes and back, and keeps shared squares shared. It remembers the pairs, so a
 * snapshot, or the load that follows an edit, costs only what has changed.
 */
export class Converter {
  private readonly squares = new Map<number, Square>();
  private nodes = new WeakMap<Square, number>();
  /** `squares` keeps old snapshots alive, so it is emptied once they outweigh a current one. */
  private mostSquares = SPARE_SQUARES;
  private converted = 0;

  constructor(private readonly store: NodeStore) {}

  forget(): void {
    this.squares.clear();
    this.nodes = new WeakMap();
  }

  *toTree({ root, x, y }: Pattern): Task<Tree> {
    return { root: root ? yield* this.load(root, []) : 0, level: root?.level ?? TILE_LEVEL, x, y };
  }

  *toPattern({ root, level, x, y }: Tree): Task<Pattern> {
    if (this.squares.size > this.mostSquares) this.squares.clear();
    const afresh = this.squares.size === 0;
    const square = root ? (this.squares.get(root) ?? (yield* this.read(root, level))) : null;
    if (afresh) this.mostSquares = 3 * this.squares.size + SPARE_SQUARES;
    return { root: square, x, y };
  }

  private pair(node: number, square: Square): void {
    // A weak map with millions of keys slows every garbage collection to a crawl.
    if (isLink(square)) return;
    this.squares.set(node, square);
    this.nodes.set(square, node);
  }

  /** `held` has the finished quarters of all unfinished branches, which a collection must keep. */
  private *load(square: Square, held: number[]): Task<number> {
    const { store } = this;
    if (++this.converted % SQUARES_PER_SLICE === 0) yield;
    for (let at = 0; at < 4 && !isLeaf(square); at++) {
      const quarter = square.quarters[at];
      held.push(quarter ? (this.nodes.get(quarter) ?? (yield* this.load(quarter, held))) : 0);
    }
    if (store.room < store.nodesPerTile) yield* store.reserve(store.nodesPerTile, () => [...held]);
    const node = isLeaf(square)
      ? this.loadPart(square.tile, TILE_LEVEL, 0, 0)
      : store.machine.join(...(held.splice(-4) as Parameters<Machine['join']>));
    this.pair(node, square);
    return node;
  }

  private loadPart(tile: Tile, level: number, x: number, y: number): number {
    const { machine, words, planes } = this.store;
    if (level > LEAF_LEVEL) {
      const half = 1 << (level - 1);
      return machine.join(
        this.loadPart(tile, level - 1, x, y),
        this.loadPart(tile, level - 1, x + half, y),
        this.loadPart(tile, level - 1, x, y + half),
        this.loadPart(tile, level - 1, x + half, y + half),
      );
    }
    for (let word = 0; word < planes * LEAF_PLANE_WORDS; word++) {
      const at = (word >> 3) * PLANE_WORDS + 2 * (y + (word & 7)) + (x >> 5);
      words[(SCRATCH_LEAF >> 2) + word] =
        at < tile.length ? ((tile[at] >>> x) & 0xffff) | ((tile[at + 16] >>> x) << LEAF_SIDE) : 0;
    }
    return machine.leaf();
  }

  private *read(node: number, level: number): Task<Square | null> {
    if (++this.converted % SQUARES_PER_SLICE === 0) yield;
    let square: Square | null;
    if (level === TILE_LEVEL) {
      const tile = emptyTile(this.store.planes);
      this.savePart(node, tile, level, 0, 0);
      square = leaf(tile);
    } else {
      const quarters: (Square | null)[] = [];
      for (let at = 0; at < 4; at++) {
        const part = this.store.quarter(node, at);
        quarters.push(
          part ? (this.squares.get(part) ?? (yield* this.read(part, level - 1))) : null,
        );
      }
      square = branch(quarters);
    }
    if (square) this.pair(node, square);
    return square;
  }

  private savePart(node: number, tile: Tile, level: number, x: number, y: number): void {
    if (!node) return;
    const { words, planes } = this.store;
    if (level > LEAF_LEVEL) {
      const half = 1 << (level - 1);
      for (let at = 0; at < 4; at++) {
        const quarter = this.store.quarter(node, at);
        this.savePart(quarter, tile, level - 1, x + (at & 1) * half, y + (at >> 1) * half);
      }
      return;
    }
    const cells = this.store.cellsOf(node);
    for (let word = 0; word < planes * LEAF_PLANE_WORDS; word++) {
      const at = (word >> 3) * PLANE_WORDS + 2 * (y + (word & 7)) + (x >> 5);
      const rows = words[(cells >> 2) + word];
      tile[at] |= (rows & 0xffff) << x;
      tile[at + 16] |= (rows >>> LEAF_SIDE) << x;
    }
  }
}
