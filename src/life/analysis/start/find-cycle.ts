import type { Task } from '../../common/task';
import { populationOf } from '../../patterns/pattern';
import { moved } from '../groups';
import { listCells, type Cells } from '../objects/cells';
import { gcd, lcm, primeFactors } from '../objects/numbers';
import type { Motion } from '../objects/orbit';
import { lasts, type Cycle } from './cycle';
import { Differ } from './difference';
import { likelyMoves } from './hints';
import type { PlaneRun, Snapshot } from './plane-run';

/** The population repeats sooner than the cells when parts take turns, or swap with their mirror images. */
const MULTIPLES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Looks for a lasting cycle from a snapshot on, given the period of the population. */
export function* findCycle(run: PlaneRun, from: Snapshot, rhythm: number): Task<Cycle | null> {
  const { alternates } = run.spaceAt(0);
  for (const multiple of MULTIPLES) {
    const period = multiple * (alternates ? lcm(rhythm, 2) : rhythm);
    if (period > from.time || populationOf(from.pattern) > run.maxListed) break;
    const snapshot = yield* run.advance(from, Math.ceil(from.time / period) * period);
    const cells = yield* listCells(snapshot.pattern, run.origin);
    const differ = new Differ(run, snapshot.time, cells, period);

    function* cellsAfter(generations: number): Task<Cells> {
      const { pattern } = yield* run.advance(snapshot, snapshot.time + generations);
      return yield* listCells(pattern, run.origin);
    }
    function* confirm(motion: Motion, after: Cells): Task<Cycle | null> {
      const difference = yield* differ.from(moved(after, -motion.dx, -motion.dy));
      const cycle = difference && { ...motion, snapshot, cells, ...difference };
      return cycle && (yield* lasts(run, cycle)) ? cycle : null;
    }

    const after = yield* cellsAfter(period);
    for (const [dx, dy] of yield* likelyMoves(cells, after, period)) {
      let cycle = yield* confirm({ period, dx, dy }, after);
      if (!cycle) continue;
      // The population repeats later than the cells when what is emitted has a period of its own.
      let needed = 0;
      for (const factor of primeFactors(gcd(gcd(dx, dy), period))) {
        const motion = divided(cycle, factor);
        if (factor === needed || (alternates && motion.period % 2)) continue;
        const shorter: Cycle | null = yield* confirm(motion, yield* cellsAfter(motion.period));
        if (shorter) cycle = shorter;
        else needed = factor;
      }
      return cycle;
    }
  }
  return null;
}

function divided({ period, dx, dy }: Motion, factor: number): Motion {
  return { period: period / factor, dx: dx / factor, dy: dy / factor };
}
