import type { Task } from '../../common/task';
import { populationOf } from '../../patterns/pattern';
import { moved } from '../groups';
import { listCells } from '../objects/cells';
import { gcd, lcm, primeFactors } from '../objects/numbers';
import type { Motion } from '../objects/orbit';
import { differenceOf, lasts, type Cycle } from './cycle';
import { likelyMoves } from './hints';
import type { PlaneRun, Snapshot } from './plane-run';

/** The population repeats sooner than the cells when parts take turns, or swap with their mirror images. */
const MULTIPLES = [1, 2, 3, 4, 5, 6, 8];
const MAX_CELLS = 1_000_000;

/** Looks for a lasting cycle from a snapshot on, given the period of the population. */
export function* findCycle(run: PlaneRun, from: Snapshot, hint: number): Task<Cycle | null> {
  const shortest = run.spaceAt(0).alternates ? lcm(hint, 2) : hint;
  for (const period of MULTIPLES.map((multiple) => multiple * shortest)) {
    if (period > from.time || populationOf(from.pattern) > MAX_CELLS) break;
    const snapshot = yield* run.advance(from, Math.ceil(from.time / period) * period);
    const cells = yield* listCells(snapshot.pattern, run.origin);
    const next = yield* run.advance(snapshot, snapshot.time + period);
    const after = yield* listCells(next.pattern, run.origin);
    for (const [dx, dy] of yield* likelyMoves(cells, after, period)) {
      const difference = yield* differenceOf(run.spaceAt(next.time), cells, moved(after, -dx, -dy));
      if (!difference) continue;
      const cycle = { period, dx, dy, snapshot, cells, ...difference };
      return (yield* lasts(run, cycle)) ? yield* shortened(run, cycle) : null;
    }
  }
  return null;
}

/** The population repeats later than the cells when what is emitted has a period of its own. */
function* shortened(run: PlaneRun, longest: Cycle): Task<Cycle> {
  let cycle = longest;
  for (const factor of primeFactors(gcd(gcd(cycle.dx, cycle.dy), cycle.period))) {
    const motion = { period: cycle.period / factor, dx: cycle.dx / factor, dy: cycle.dy / factor };
    cycle = (yield* withMotion(run, cycle, motion)) ?? cycle;
  }
  return cycle;
}

function* withMotion(run: PlaneRun, longer: Cycle, motion: Motion): Task<Cycle | null> {
  const { snapshot, cells } = longer;
  const space = run.spaceAt(snapshot.time);
  if (space.alternates && motion.period % 2) return null;
  const next = yield* run.advance(snapshot, snapshot.time + motion.period);
  const after = moved(yield* listCells(next.pattern, run.origin), -motion.dx, -motion.dy);
  const difference = yield* differenceOf(space, cells, after);
  const cycle = difference && { ...longer, ...motion, ...difference };
  return cycle && (yield* lasts(run, cycle)) ? cycle : null;
}
