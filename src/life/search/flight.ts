import { STRIDE, type Arena } from '../analysis/arena/arena';
import { shifted, type Cells } from '../analysis/objects/cells';
import { REACH } from '../analysis/objects/clusters';
import { finish } from '../common/task';
import { endOfEncounter } from './boxes';
import type { Piece, Pieces } from './pieces';

/** Enough for the common ships, and few enough that sparks are seldom looked at. */
const MAX_SHIP_CELLS = 18;
const MAX_SHIP_SPAN = 6;
/** Each is looked at in every stride, and a gun makes any number. */
const MAX_SHIPS = 256;
/** A live cell farther than this from a ship's path cannot affect it within one stride. */
const GUARD = STRIDE + REACH + 1;

interface Ship {
  readonly piece: Piece;
  /** When it was taken out, and where its first cell was then. */
  readonly since: number;
  readonly x: number;
  readonly y: number;
}

/**
 * Lone spaceships, taken out of the arena because stepping them would be a third of all the work.
 * None is forgotten: it goes back in, where it has come to, before anything can reach it.
 */
export class Flight {
  private ships: Ship[] = [];

  constructor(
    private readonly arena: Arena,
    private readonly pieces: Pieces,
  ) {}

  reset(): void {
    this.ships = [];
  }

  /** Takes out what stands around a tile, if that is one ship. Call `guard` before running on. */
  liftAround(tile: number): void {
    const { arena, pieces } = this;
    const cells = arena.cellsAround(tile, MAX_SHIP_CELLS);
    if (!cells || this.ships.length >= MAX_SHIPS || !this.standsAlone(cells)) return;
    let piece = pieces.recall(cells, 0, cells.length);
    if (piece === undefined) piece = finish(pieces.learn(cells, 0, cells.length));
    if (!piece || (piece.vx === 0 && piece.vy === 0)) return;
    const [x, y] = arena.placeOf(cells[0]);
    const ship = { piece, since: arena.generation, x, y };
    if (this.ships.some((other) => this.meet(ship, other))) return;
    arena.write(this.cellsOf(ship), false);
    this.ships.push(ship);
  }

  /** Puts back each ship that has live cells or the border near it. */
  guard(): void {
    const { ships } = this;
    for (let at = 0; at < ships.length; at++) {
      if (this.isClear(ships[at])) continue;
      this.arena.write(this.cellsOf(ships.splice(at, 1)[0]), true);
      // Its cells may be near one that was clear so far.
      at = -1;
    }
  }

  landAll(): void {
    for (const ship of this.ships) this.arena.write(this.cellsOf(ship), true);
    this.reset();
  }

  private cellsOf({ piece, since, x, y }: Ship): Cells {
    return shifted(piece.orbit.at(this.arena.generation - since), x, y);
  }

  private isClear({ piece, since, x, y }: Ship): boolean {
    const middle = this.arena.generation - since + STRIDE / 2;
    const atX = x + piece.vx * middle;
    const atY = y + piece.vy * middle;
    const reachX = GUARD + (Math.abs(piece.vx) * STRIDE) / 2;
    const reachY = GUARD + (Math.abs(piece.vy) * STRIDE) / 2;
    const population = this.arena.populationUnder(
      atX + piece.left - reachX,
      atY + piece.top - reachY,
      atX + piece.right + reachX,
      atY + piece.bottom + reachY,
    );
    return population === 0;
  }

  /** Most cells that are found are the fringe of something larger, and not worth running alone. */
  private standsAlone(packed: Int32Array): boolean {
    const [x, y] = this.arena.placeOf(packed[0]);
    for (const cell of packed) {
      const across = Math.abs((cell & 0xffff) - (packed[0] & 0xffff));
      if (Math.max(across, (cell >> 16) - (packed[0] >> 16)) > MAX_SHIP_SPAN) return false;
    }
    const reach = GUARD + MAX_SHIP_SPAN;
    return this.arena.populationUnder(x - reach, y - reach, x + reach, y + reach) === packed.length;
  }

  private meet(ship: Ship, other: Ship): boolean {
    const time = ship.since - other.since;
    const dx = other.x + other.piece.vx * time - ship.x;
    const dy = other.y + other.piece.vy * time - ship.y;
    return endOfEncounter(ship.piece, other.piece, dx, dy) > 0;
  }
}
