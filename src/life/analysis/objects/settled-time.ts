import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { advanceTo, type Engine } from '../../engines/engine';
import type { Point } from '../../patterns/geometry';
import type { Universe } from '../../patterns/universe';
import { sizeOf } from './cells';
import type { Convoy } from './convoys';
import { clashBetween } from './encounters';
import type { Orbit } from './orbit';
import type { Space } from './space';

export type Moment = Pick<Universe, 'pattern' | 'generation'>;

/** The objects at the engine's generation, which is their time 0. */
export interface Proof {
  readonly space: Space;
  readonly origin: Point;
  readonly convoys: readonly Convoy[];
}

/**
 * Runs the objects backwards, and bisects for the time at which the real run joins them. `moments`
 * are boards of the run in order, from its start. `guesses` are times to look at first.
 */
export function* firstSettledTime(
  engine: Engine,
  proof: Proof,
  moments: readonly Moment[],
  guesses: readonly number[],
): Task<number> {
  const replay = new Replay(engine, moments);
  const orbits = proof.convoys.flatMap((convoy) => convoy.orbits);
  let tooEarly = Number(moments[0].generation - engine.generation) - 1;
  // Populations are quick to compare, so cells are looked at only once those have misled.
  for (let byCells = false; ; byCells = true) {
    let settled = 0;
    while (settled - tooEarly > 1) {
      const guess = guesses.find((time) => tooEarly < time && time < settled);
      const time = guess ?? Math.floor((settled + tooEarly) / 2);
      yield* replay.goTo(time);
      const agrees =
        engine.population() === BigInt(yield* populationAt(orbits, time)) &&
        (!byCells || (yield* holdsCells(engine, proof.origin, orbits, time)));
      if (agrees) settled = time;
      else tooEarly = replay.keep();
    }
    if (!byCells && settled < 0) {
      yield* replay.goTo(settled);
      if (!(yield* holdsCells(engine, proof.origin, orbits, settled))) {
        tooEarly = replay.keep();
        continue;
      }
    }
    // Objects can meet and come out as if they had not. Then they settled only after that.
    const span = { from: settled, until: 0 };
    const clash = yield* clashBetween(proof.space, proof.convoys, span, new WorkBudget());
    if (!clash) return settled;
    tooEarly = clash.time;
  }
}

/** Takes an engine to earlier times of its run, each from the nearest board that is known. */
class Replay {
  private readonly end: bigint;
  private kept: Moment;

  constructor(
    private readonly engine: Engine,
    private readonly moments: readonly Moment[],
  ) {
    this.end = engine.generation;
    this.kept = moments[0];
  }

  *goTo(time: number): Task<void> {
    const { engine } = this;
    const target = this.end + BigInt(time);
    const nearest = this.moments.reduce(
      (best, moment) =>
        moment.generation > best.generation && moment.generation <= target ? moment : best,
      this.kept,
    );
    if (engine.generation > target || engine.generation < nearest.generation) {
      engine.restore(nearest.pattern, nearest.generation);
    }
    const run = advanceTo(engine, target);
    while (!run.next().done) yield;
  }

  /** Keeps the board, as no earlier time will be asked for. Gives its time. */
  keep(): number {
    const { generation } = this.engine;
    this.kept = { pattern: this.engine.snapshot(), generation };
    return Number(generation - this.end);
  }
}

function* populationAt(orbits: readonly Orbit[], time: number): Task<number> {
  const budget = new WorkBudget();
  let population = 0;
  for (const orbit of orbits) {
    const size = sizeOf(orbit.at(time));
    population += size;
    if (budget.spend(size)) yield;
  }
  return population;
}

function* holdsCells(
  engine: Engine,
  origin: Point,
  orbits: readonly Orbit[],
  time: number,
): Task<boolean> {
  const budget = new WorkBudget();
  for (const orbit of orbits) {
    const cells = orbit.at(time);
    for (let at = 0; at < cells.length; at += 3) {
      const state = engine.stateAt(origin.x + BigInt(cells[at]), origin.y + BigInt(cells[at + 1]));
      if (state !== cells[at + 2]) return false;
      if (budget.spend(4)) yield;
    }
  }
  return true;
}
