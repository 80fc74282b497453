import { Arena, STRIDE } from '../analysis/arena/arena';
import { decompose } from '../analysis/objects/decompose';
import { GrowthWatch } from '../analysis/objects/growth-watch';
import { Sorter, type Sort } from '../analysis/objects/sorter';
import { Space } from '../analysis/objects/space';
import type { Task } from '../common/task';
import { UNBOUNDED } from '../rules/edges';
import { storedTables, type LifeLikeRule } from '../rules/rule';
import { Ash } from './ash';
import { UNSETTLED, type Fate } from './fate';
import { Flight } from './flight';
import { Pieces } from './pieces';
import { Rhythm } from './rhythm';

const MAX_GENERATIONS = 32_768;
/** That is chaos over an area of three million cells. */
const MAX_AWAKE_TILES = 8192;
/** The cells are counted at doubling intervals, up to a longest. */
const FIRST_COUNT = 8 * STRIDE;
const MAX_COUNT_GAP = 128 * STRIDE;
/** In tiles awake at each `advance`: about two milliseconds. */
const WORK_PER_SLICE = 4096;
/** After so many failures of the quick proof, the general one is tried. It takes a hundred times as long. */
const SLOW_TRIES = [4, 10];
const PATIENCE = { longestPeriod: 1024, work: 20_000 };

/** Takes nearly every soup to its end, in the arena. */
export class SoupRunner {
  private readonly space: Space;
  private readonly arena: Arena;
  private readonly ash: Ash;
  private readonly flight: Flight;
  private readonly rhythm = new Rhythm();
  private workLeft = WORK_PER_SLICE;

  constructor(rule: LifeLikeRule) {
    this.space = new Space(rule, UNBOUNDED, 0);
    this.arena = new Arena(storedTables(rule));
    const pieces = new Pieces(this.space);
    this.ash = new Ash(pieces);
    this.flight = new Flight(this.arena, pieces);
  }

  /** A soup is `crowded` once it is seen with more than `maxCells`, and `lasting` if the arena is not enough. */
  *fateOf(cells: readonly number[], maxCells: number): Task<Fate | 'crowded' | 'lasting'> {
    const { arena } = this;
    arena.load(cells);
    this.rhythm.reset();
    this.flight.reset();
    const growth = new GrowthWatch();
    let nextCount = FIRST_COUNT;
    let nextProof = 0;
    let failures = 0;
    let mostCells = 0;
    for (;;) {
      const stop = this.runUntil(nextCount, nextProof);
      if (stop === 'border') return 'lasting';
      if (stop === 'chaos') return UNSETTLED;
      if (stop === 'hint') {
        this.flight.landAll();
        const packed = arena.packedCells();
        // A population that keeps setting records is a puffer's, on which the slow proof is wasted.
        const isRecord = packed.length > mostCells;
        mostCells = Math.max(mostCells, packed.length);
        let objects = yield* this.ash.objectsIn(packed);
        if (objects === null && SLOW_TRIES.includes(++failures) && !isRecord) {
          objects = yield* this.proveSlowly();
        }
        if (Array.isArray(objects)) return { kind: 'settles', objects };
        nextProof = arena.generation + (objects ?? STRIDE * 2 ** Math.floor(failures / 2));
      }
      if (arena.generation >= nextCount) {
        const population = arena.population();
        if (population > maxCells) return 'crowded';
        if (growth.explodesAt(arena.generation, population)) return UNSETTLED;
        if (arena.generation >= MAX_GENERATIONS) return 'lasting';
        nextCount += Math.min(nextCount, MAX_COUNT_GAP);
      }
      if (this.workLeft > 0) continue;
      this.workLeft = WORK_PER_SLICE;
      yield;
    }
  }

  /** The hot loop, which is faster outside a generator. Where a slice ends decides nothing. */
  private runUntil(generation: number, firstHint: number): 'border' | 'chaos' | 'hint' | 'time' {
    const { arena, rhythm, flight } = this;
    do {
      // A ship that leaves the soup enters one unused tile after another.
      for (let tile = arena.nextNewTile(); tile >= 0; tile = arena.nextNewTile()) {
        if (arena.generation > 0) flight.liftAround(tile);
      }
      flight.guard();
      if (arena.reachesBorder()) return 'border';
      if (arena.awakeTiles > MAX_AWAKE_TILES) return 'chaos';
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
