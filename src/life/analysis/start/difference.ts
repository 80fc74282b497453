import type { Task } from '../../common/task';
import { populationOf } from '../../patterns/pattern';
import { groupsOf } from '../groups';
import { merged, patternOf, sizeOf, type Cells } from '../objects/cells';
import { REACH } from '../objects/clusters';
import { decompose } from '../objects/decompose';
import { lcm } from '../objects/numbers';
import type { Orbit } from '../objects/orbit';
import type { Cycle } from './cycle';
import type { PlaneRun } from './plane-run';

/** In cells stepped: enough to find which parts of a Cordership belong together. */
const WORK_PER_CELL = 4000;
const MAX_WORK = 8_000_000;
const MAX_OBJECT_PERIOD = 4096;
/** A multiple of the periods of the commonest objects. */
const COMMON_PERIOD = 12;

/** Compares the cells of a run at one time with those of a later one. */
export class Differ {
  constructor(
    private readonly run: PlaneRun,
    private readonly time: number,
    private readonly before: Cells,
    /** The period of the population. */
    private readonly rhythm: number,
  ) {}

  /** Null unless they differ by free objects alone. `after` is already moved back. */
  *from(after: Cells): Task<Pick<Cycle, 'gone' | 'come'> | null> {
    // Islands part a dense trail. Wider groups keep an object whole where one island of it matches by chance.
    for (const gap of [1, REACH]) {
      const earlier = yield* groupsOf(this.before, gap);
      const later = yield* groupsOf(after, gap);
      const come = yield* this.freeObjects(without(later, earlier));
      const gone = come && (yield* this.freeObjects(without(earlier, later)));
      if (come && gone) return { gone, come };
    }
    return null;
  }

  private *freeObjects(cells: Cells): Task<Orbit[] | null> {
    if (cells.length === 0) return [];
    const { run, time } = this;
    // An engine sees through a wrong guess much sooner than the search for objects gives up.
    const alone = { time, pattern: patternOf([cells]) };
    const later = yield* run.advance(alone, time + lcm(this.rhythm, COMMON_PERIOD));
    if (populationOf(later.pattern) !== populationOf(alone.pattern)) return null;
    const work = Math.min(WORK_PER_CELL * sizeOf(cells), MAX_WORK);
    const patience = { longestPeriod: MAX_OBJECT_PERIOD, work };
    const convoys = yield* decompose(run.spaceAt(time), cells, patience);
    return convoys && convoys.flatMap(({ orbits }) => orbits);
  }
}

function without(groups: readonly Cells[], others: readonly Cells[]): Cells {
  const known = new Set(others.map((group) => group.join()));
  return merged(groups.filter((group) => !known.has(group.join())));
}
