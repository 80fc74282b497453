import { finish, type Task } from '../../common/task';
import { RecentCache } from '../../kernel/cache';
import { hasSimd } from '../../kernel/support';
import { centreOf, type Point } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { isUnbounded } from '../../rules/edges';
import type { LifeLikeRule } from '../../rules/rule';
import { listCells, offsetOf, sizeOf, type Cells } from '../objects/cells';
import { KeptBoards, type Listing, type Run } from '../objects/run';
import { Space } from '../objects/space';
import { step } from '../objects/step';
import { Arena, STRIDE } from './arena';
import { ARENA_BYTES } from './layout';

const MAX_CELLS = 4096;
const MAX_SIDE = 1024;
/** Past these, the general engines are likely to be faster. */
const MAX_GENERATIONS = 8192;
const MAX_AWAKE_TILES = 1024;
/** In tiles awake at each stride: about two milliseconds. */
const WORK_PER_SLICE = 4096;

/** The run has to start again on a general engine. */
export class ArenaOutgrown extends Error {}

/** Runs take turns in one arena, which stays compiled for the next. */
const arenas = new RecentCache<{ arena: Arena; owner?: ArenaRun }>(1);
let simdWorks: boolean | undefined;

/** A small pattern on the plane. It runs several times as fast here, and goes back at almost no cost. */
export class ArenaRun implements Run {
  elapsed = 0;
  private readonly kept: KeptBoards<Cells>;
  /** The generation at which the arena was loaded. It is even, as the arena makes two at a time. */
  private loadedAt = 0;
  /** The cells at `elapsed`, once they have been listed. */
  private listed?: Cells;
  private live: number;

  /** Null if the pattern does not suit the arena. */
  static of(start: Universe<LifeLikeRule>, maxBytes: number): ArenaRun | null {
    const { rule, edges, pattern } = start;
    if (!isUnbounded(edges) || rule.states > 2 || maxBytes < ARENA_BYTES) return null;
    const bounds = populationOf(pattern) <= MAX_CELLS && boundsOf(pattern);
    if (!bounds || bounds.width > MAX_SIDE || bounds.height > MAX_SIDE) return null;
    if (!(simdWorks ??= hasSimd())) return null;
    const origin = centreOf(bounds);
    const space = new Space(rule, edges, Number(start.generation & 1n));
    return new ArenaRun(space, origin, finish(listCells(pattern, origin)));
  }

  private constructor(
    private readonly space: Space,
    private readonly origin: Point,
    cells: Cells,
  ) {
    this.kept = new KeptBoards(cells);
    this.listed = cells;
    this.live = sizeOf(cells);
  }

  *goTo(elapsed: number): Task<void> {
    if (elapsed > MAX_GENERATIONS) throw new ArenaOutgrown();
    while (!this.approach(elapsed - (elapsed % 2))) yield;
    this.elapsed = elapsed;
    this.listed = undefined;
    this.live = elapsed % 2 ? sizeOf(this.cells()) : this.shared().arena.population();
  }

  keep(): void {
    if (this.elapsed % 2 === 0) this.kept.add(this.elapsed, this.cells());
  }

  population(): number {
    return this.live;
  }

  *list(): Task<Listing> {
    yield;
    return { cells: this.cells(), origin: this.origin };
  }

  holds(cells: Cells): boolean {
    const board = this.cells();
    for (let at = 0; at < cells.length; at += 3) {
      if (offsetOf(board, cells[at], cells[at + 1]) < 0) return false;
    }
    return true;
  }

  private cells(): Cells {
    if (this.listed) return this.listed;
    const isOdd = this.elapsed % 2;
    // Another run may have had the arena since `goTo`.
    while (!this.approach(this.elapsed - isOdd));
    const even = this.shared().arena.listCells();
    return (this.listed = isOdd ? step(this.space, even, 0) : even);
  }

  private shared(): { arena: Arena; owner?: ArenaRun } {
    const { space } = this;
    return arenas.get(space.rule.id + space.key, () => ({
      arena: new Arena([space.tableAt(0), space.tableAt(1)]),
    }));
  }

  /** Takes the arena towards an even generation for one slice of time, and says whether it is there. */
  private approach(target: number): boolean {
    const shared = this.shared();
    const { arena } = shared;
    const nearest = this.kept.nearest(target);
    const now = this.loadedAt + arena.generation;
    if (shared.owner !== this || now > target || now < nearest.elapsed) {
      shared.owner = this;
      arena.load(nearest.board);
      this.loadedAt = nearest.elapsed;
    }
    for (let work = 0; work < WORK_PER_SLICE; work += arena.awakeTiles + 1) {
      const left = target - this.loadedAt - arena.generation;
      if (left === 0) return true;
      arena.advance(Math.min(left, STRIDE));
      if (arena.reachesBorder() || arena.awakeTiles > MAX_AWAKE_TILES) throw new ArenaOutgrown();
    }
    return false;
  }
}
