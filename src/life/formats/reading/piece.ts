import { bitRange, emptyTile, PLANE_WORDS, planesFor, type Tile } from '../../patterns/tile';
import type { TreeStore } from './tree-store';
import type { Whole } from '../whole';

/** A piece lists its runs until they would take about as much memory as a tile. */
const MOST_LISTED_RUNS = 16;
const PIECE_BYTES = 200;
const TILE_OVERHEAD_BYTES = 300;

/** Cells that every tile has, from column `first` to column `last` of one row of tiles. */
export class Piece {
  private runs: number[] | null = null;
  private tile: Tile | null = null;
  planes = 1;

  constructor(
    readonly row: Whole,
    readonly first: Whole,
    readonly last: Whole,
    private readonly store: TreeStore,
  ) {
    store.charge(PIECE_BYTES);
  }

  /** Sets cells of one row, all within the tile. */
  add(x: number, y: number, state: number, length: number): void {
    if (state >> this.planes) {
      this.planes = planesFor(state);
      if (this.tile) this.makeTile();
    }
    if (this.tile) return paintRun(this.tile, x, y, state, length);
    const run = x | (y << 6) | ((length - 1) << 12) | (state << 18);
    if (!this.runs) this.runs = [run];
    else if (this.runs.push(run) > MOST_LISTED_RUNS) this.makeTile();
  }

  paintOnto(target: Tile): void {
    const { tile, runs } = this;
    if (tile) for (let at = 0; at < tile.length; at++) target[at] |= tile[at];
    for (const run of runs ?? []) {
      paintRun(target, run & 63, (run >> 6) & 63, run >> 18, ((run >> 12) & 63) + 1);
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
    this.store.charge(TILE_OVERHEAD_BYTES + tile.byteLength);
    this.tile = tile;
    this.runs = null;
  }
}

function paintRun(tile: Tile, x: number, y: number, state: number, length: number): void {
  if (state === 1 && (x & 31) + length <= 32) {
    tile[2 * y + (x >> 5)] |= (-1 >>> (32 - length)) << x;
    return;
  }
  const west = bitRange(x, x + length);
  const east = bitRange(x - 32, x + length - 32);
  for (let bits = state, at = 2 * y; bits !== 0; bits >>= 1, at += PLANE_WORDS) {
    if (!(bits & 1)) continue;
    tile[at] |= west;
    tile[at + 1] |= east;
  }
}
