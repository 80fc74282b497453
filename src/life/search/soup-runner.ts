import { Arena, STRIDE } from '../analysis/arena/arena';
import { decompose } from '../analysis/objects/decompose';
import { GrowthWatch } from '../analysis/objects/growth-watch';
import { Sorter, type Sort } from '../analysis/objects/sorter';
import { Space } from '../analysis/objects/space';
import type { Task } from '../common/task';
import { UNBOUNDED } from '../rules/edges';
import { storedTables, type Rule } from '../rules/rule';
import { Ash } from './ash';
import { UNSETTLED, type Fate } from './fate';
import { Flight } from './flight';
import { Pieces } from './pieces';
import { Rhythm } from './rhythm';

const MAX_GENERATIONS = 32_768;
/** Chaos over three million cells. Eight switch engines and all their gliders keep a fifth as many awake. */
const MAX_AWAKE_TILES = 4096;
const FIRST_GROWTH_CHECK = 8 * STRIDE;
/** In tiles awake at each `advance`: about two milliseconds. */
const WORK_PER_SLICE = 4096;
/** The general proof takes a hundred times as long as the quick one, which may succeed in a later phase. */
const QUICK_TRIES = 4;
const PATIENCE = { longestPeriod: 1024, work: 50_000 };

/** Takes nearly every soup to its end, in the arena. */
export class SoupRunner {
  private readonly space: Space;
  private readonly arena: Arena;
  private readonly ash: Ash;
  private readonly flight: Flight;
  private readonly rhythm = new Rhythm();
  private workLeft = WORK_PER_SLICE;

  constructor(rule: Rule) {
    this.space = new Space(rule, UNBOUNDED, 0);
    this.arena = new Arena(storedTables(rule));
    const pieces = new Pieces(this.space);
    this.ash = new Ash(pieces);
    this.flight = new Flight(this.arena, pieces);
  }

  /** Of the last soup, when its run ended. */
  population(): number {
    return this.arena.population();
  }

  /** Null if the soup outlasts or outgrows the arena. */
  *fateOf(cells: readonly number[]): Task<Fate | null> {
    const { arena } = this;
    arena.load(cells);
    this.rhythm.reset();
    this.flight.reset();
    const growth = new GrowthWatch();
    let nextGrowthCheck = FIRST_GROWTH_CHECK;
    let nextProof = 0;
    let failures = 0;
    for (;;) {
      const stop = this.runUntil(nextGrowthCheck, nextProof);
      if (stop === 'border') return null;
      if (stop === 'hint') {
        this.flight.landAll();
        let objects = yield* this.ash.objectsIn(arena.packedCells());
        if (objects === null && ++failures % QUICK_TRIES === 0) objects = yield* this.proveSlowly();
        if (Array.isArray(objects)) return { kind: 'settles', objects };
        nextProof = arena.generation + (objects ?? STRIDE * 2 ** Math.floor(failures / 2));
      }
      if (arena.generation >= nextGrowthCheck) {
        if (growth.explodesAt(arena.population())) return UNSETTLED;
        nextGrowthCheck *= 2;
      }
      if (arena.awakeTiles > MAX_AWAKE_TILES) return UNSETTLED;
      if (arena.generation >= MAX_GENERATIONS) return null;
      if (this.workLeft > 0) continue;
      this.workLeft = WORK_PER_SLICE;
      yield;
    }
  }

  /** The hot loop, which is faster outside a generator. */
  private runUntil(generation: number, firstHint: number): 'border' | 'hint' | 'time' {
    const { arena, rhythm, flight } = this;
    do {
      // A ship that leaves the soup enters one unused tile after another.
      for (let tile = arena.nextNewTile(); tile >= 0; tile = arena.nextNewTile()) {
        if (arena.generation > 0) flight.liftAround(tile);
      }
      flight.guard();
      if (arena.reachesBorder()) return 'border';
      const changes = arena.advance();
      this.workLeft -= arena.awakeTiles + 1;
      if ((rhythm.add(changes) || changes === 0) && arena.generation >= firstHint) return 'hint';
    } while (arena.generation < generation && this.workLeft > 0);
    return 'time';
  }

  private *proveSlowly(): Task<Sort[] | null> {
    const convoys = yield* decompose(this.space, this.arena.listCells(), PATIENCE);
    return convoys && (yield* Sorter.of(this.space.rule).sortsInAll(convoys));
  }
}
