import { TILE_SIDE } from '../../patterns/tile';

/** The columns or the rows of tiles. Along a finite side they count from 0 at the board's start. */
export class Axis {
  readonly finite: boolean;
  private readonly tiles: number;

  /** A `length` of 0 is infinite. */
  constructor(
    private readonly length: number,
    private readonly wraps: boolean,
  ) {
    this.finite = length > 0;
    this.tiles = Math.ceil(length / TILE_SIDE);
  }

  /** The place of a tile's neighbour, `step` being −1, 0 or 1. Null is beyond a dead edge. */
  neighbour(place: number, step: number): number | null {
    const next = place + step;
    if (!this.finite || (next >= 0 && next < this.tiles)) return next;
    return this.wraps ? (next + this.tiles) % this.tiles : null;
  }

  /** The cells that a tile has along this axis. */
  sizeAt(place: number | null): number {
    if (!this.finite || place === null) return TILE_SIDE;
    return Math.min(TILE_SIDE, this.length - place * TILE_SIDE);
  }
}
