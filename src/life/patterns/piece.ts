import { plus, type SafeInt } from '../common/safe-int';
import { emptyTile, paintWord, PLANE_WORDS, planesFor, type Tile } from './tile';
import type { TreeStore } from './tree-store';

/** A piece lists its words until they would take about as much memory as a tile. */
const MAX_LIST = 16;
/** What the objects take in V8. A list gets its spare room when it first grows. */
const PIECE_BYTES = 200;
const GROWN_LIST_BYTES = 160;
const TILE_OVERHEAD_BYTES = 300;

/** Cells that every tile has, from column `first` to column `last` of one row of tiles. */
export class Piece {
  planes = 1;
  /** Known while the piece is one tile that came whole. */
  population?: number;
  /** Pairs: a word's index with its state above it, then its cells. */
  private list: number[] | null = null;
  private tile: Tile | null = null;

  constructor(
    readonly row: SafeInt,
    readonly first: SafeInt,
    public last: SafeInt,
    private readonly store: TreeStore,
  ) {
    store.charge(PIECE_BYTES);
  }

  /** Gives a state to some cells of one of the tile's words. */
  add(word: number, cells: number, state: number): void {
    this.population = undefined;
    if (state >> this.planes) {
      this.planes = planesFor(state);
      if (this.tile) this.makeTile();
    }
    if (this.tile) {
      paintWord(this.tile, word, cells, state);
    } else if (this.list) {
      if (this.list.length === 2) this.store.charge(GROWN_LIST_BYTES);
      if (this.list.push(word | (state << 8), cells) > MAX_LIST) this.makeTile();
    } else {
      this.list = [word | (state << 8), cells];
    }
  }

  /** Brings to life the cells of a one-plane tile. */
  addTile(source: Tile, population: number): void {
    if (!this.tile && !this.list && 2 * population > MAX_LIST) {
      this.store.charge(TILE_OVERHEAD_BYTES + source.byteLength);
      this.tile = this.store.copy(source);
      this.population = population;
      return;
    }
    for (let word = 0; word < PLANE_WORDS; word++) {
      if (source[word] !== 0) this.add(word, source[word] | 0, 1);
    }
  }

  /** Grows over the next tile of its row, if that has the same few words. */
  absorb(next: Piece): boolean {
    const { list } = this;
    const fits = list && next.list?.length === list.length && next.row === this.row;
    if (!fits || next.first !== plus(this.last, 1)) return false;
    if (list.some((value, at) => value !== next.list?.[at])) return false;
    this.last = next.last;
    this.store.release(PIECE_BYTES + (list.length > 2 ? GROWN_LIST_BYTES : 0));
    return true;
  }

  /** Tells lone cells apart by their place in the tile, and `salt` of 10 bits. Other pieces all look alike. */
  fingerprint(salt: number): number {
    const [word, cells] =
      this.list?.length === 2 && !(this.list[1] & (this.list[1] - 1)) ? this.list : [0, 0];
    return (((word * 33 + Math.clz32(cells)) << 10) + salt) & 0x3fffffff;
  }

  paintOnto(target: Tile): void {
    const { tile, list } = this;
    for (let at = 0; tile && at < tile.length; at++) target[at] |= tile[at];
    for (let at = 0; list && at < list.length; at += 2) {
      paintWord(target, list[at] & 255, list[at + 1], list[at] >> 8);
    }
  }

  /** Hands over the piece's own tile, if it has one, which saves a copy. */
  takeTile(): Tile | null {
    const tile = this.tile;
    if (tile) this.store.release(TILE_OVERHEAD_BYTES + tile.byteLength);
    this.tile = null;
    return tile;
  }

  private makeTile(): void {
    const tile = emptyTile(this.planes);
    this.paintOnto(tile);
    this.takeTile();
    if (this.list) this.store.release(GROWN_LIST_BYTES);
    this.store.charge(TILE_OVERHEAD_BYTES + tile.byteLength);
    this.tile = tile;
    this.list = null;
  }
}
