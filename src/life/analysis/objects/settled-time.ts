import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import type { Point } from '../../patterns/geometry';
import { sizeOf, type Cells } from './cells';
import type { Convoy } from './convoys';
import { clashBetween } from './encounters';
import type { Run } from './run';
import type { Space } from './space';

/** The objects at the run's present generation, which is their time 0. */
export interface Proof {
  readonly space: Space;
  readonly origin: Point;
  readonly convoys: readonly Convoy[];
}

/**
 * Runs the objects backwards, and bisects for the time at which the real run joins them. `guesses`
 * are times to look at first.
 */
export function* firstSettledTime(
  run: Run,
  { space, origin, convoys }: Proof,
  guesses: readonly number[],
): Task<number> {
  const provedAt = run.elapsed;
  const orbits = convoys.flatMap((convoy) => convoy.orbits);
  const budget = new WorkBudget();
  function* agreesAt(time: number, holds?: (cells: Cells) => boolean): Task<boolean> {
    yield* run.goTo(provedAt + time);
    let population = 0;
    for (const orbit of orbits) {
      const cells = orbit.at(time);
      if (holds?.(cells) === false) return false;
      population += sizeOf(cells);
      if (budget.spend(4 * sizeOf(cells))) yield;
    }
    return population === run.population();
  }
  const byCells = (cells: Cells): boolean => run.holds(cells, origin);

  let tooEarly = -provedAt - 1;
  // Populations are quick to compare, so the first bisection goes by them alone, and is then confirmed.
  for (let isFirst = true; ; isFirst = false) {
    let settled = 0;
    while (settled - tooEarly > 1) {
      const guess = guesses.find((time) => tooEarly < time && time < settled);
      const time = guess ?? Math.floor((settled + tooEarly) / 2);
      if (yield* agreesAt(time, isFirst ? undefined : byCells)) {
        settled = time;
      } else {
        tooEarly = time;
        run.keep();
      }
    }
    if (isFirst && !(yield* agreesAt(settled, byCells))) {
      tooEarly = settled;
      continue;
    }
    // Objects can meet and come out as if they had not. Then they settled only after that.
    const clash = yield* clashBetween(space, convoys, { from: settled, until: 0 }, budget);
    if (!clash) return settled;
    tooEarly = clash.time;
  }
}
