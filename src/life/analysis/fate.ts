import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { LifeError } from '../errors/life-error';
import type { Universe } from '../patterns/universe';
import type { LifeLikeRule } from '../rules/rule';
import { findCycle, nameInLibrary, notSeenToRepeat } from './families';
import { apgcodeOf, MAX_CODED_CELLS } from './objects/apgcode';
import { matches, merged, offsetOf, sizeOf, type Cells } from './objects/cells';
import { byVelocity, commonPeriod } from './objects/convoys';
import { nameOfObject, nameOfStart } from './objects/names';
import { lcm, primeFactors } from './objects/numbers';
import { retrace, STEP_OVERHEAD, type Motion, type Orbit } from './objects/orbit';
import type { Settled, Unsettled } from './objects/settle';
import { kindOf, likenessOf, onPlane, speedOf } from './objects/species';
import type { Fate } from './results';

const NOT_PERIODIC = { period: null, dx: null, dy: null, speed: null, heat: null, apgcode: null };

/** What a pattern, taken as a whole, has become by the time that it settles. */
export function* fateOf(
  universe: Universe<LifeLikeRule>,
  outcome: Settled | Unsettled,
): Task<Fate> {
  const { settledAt } = outcome;
  const startsAs = { ...NOT_PERIODIC, settledAt, name: yield* nameOfStart(universe) };
  if (outcome.settledAt === null) return { kind: 'unknown', ...startsAs, summary: outcome.summary };

  const generation = `generation ${formatCount(outcome.settledAt)}`;
  if (outcome.orbits.length === 0) {
    return { kind: 'dies', ...startsAs, summary: summaryOf(null, outcome.settledAt, universe) };
  }
  const budget = new WorkBudget();
  const onBoard = yield* motionOfWhole(outcome);
  if (!onBoard) {
    const summary = `Settles at ${generation} into objects that fly apart, so the whole never repeats. A census lists them.`;
    return { kind: 'unknown', ...startsAs, summary };
  }
  const flat = yield* wholeOnPlane(outcome, onBoard, budget);
  const motion = flat ?? onBoard;
  return {
    kind: kindOf(motion),
    period: motion.period,
    dx: motion.dx,
    dy: motion.dy,
    speed: speedOf(motion),
    heat: yield* heatOf(outcome.orbits, budget),
    apgcode: flat && (yield* apgcodeOf(flat, budget)),
    settledAt,
    name: flat && (yield* nameOfObject(universe.rule, (yield* likenessOf(flat, budget)).key)),
    summary: summaryOf(motion, outcome.settledAt, universe),
  };
}

/** For rules whose objects cannot be told apart. */
export function* fateOfWhole(
  universe: Universe,
  maxGenerations: bigint | number,
  maxBytes?: number,
): Task<Fate> {
  const cycle = yield* findCycle(universe, maxGenerations, maxBytes);
  const known = {
    ...NOT_PERIODIC,
    settledAt: cycle.settledAt,
    name: yield* nameInLibrary(universe),
  };
  if (cycle.settledAt === null)
    return { ...known, kind: 'unknown', summary: notSeenToRepeat(cycle.elapsed, maxGenerations) };
  const { settledAt, motion } = cycle;
  const summary = summaryOf(motion, settledAt, universe);
  if (!motion) return { ...known, kind: 'dies', summary };
  return { ...known, ...motion, kind: kindOf(motion), speed: speedOf(motion), summary };
}

/** Without a motion, nothing is left. */
function summaryOf(motion: Motion | null, settledAt: bigint, start: Universe): string {
  const generation = `generation ${formatCount(settledAt)}`;
  const atOnce = settledAt === start.generation;
  if (!motion) return atOnce ? 'There are no live cells.' : `Dies out at ${generation}.`;
  return atOnce ? `It is ${inWords(motion)}.` : `At ${generation} it becomes ${inWords(motion)}.`;
}

function inWords(motion: Motion): string {
  const period = formatCount(motion.period);
  return {
    'still-life': 'a still life',
    oscillator: `an oscillator of period ${period}`,
    spaceship: `a spaceship of period ${period}, at ${speedOf(motion)}`,
  }[kindOf(motion)];
}

/** Null if the objects part for ever. On a torus they all come round, and the whole oscillates. */
function* motionOfWhole({ orbits, space }: Settled): Task<Motion | null> {
  const common = commonPeriod(orbits);
  const fleets = byVelocity(orbits, (orbit) => orbit);
  if (fleets.length > 1 && !space.wraps) return null;
  if (common === Infinity) throw new LifeError('period-too-long');
  const moves = fleets.map(([{ period, dx, dy }]) => [
    (common / period) * dx,
    (common / period) * dy,
  ]);
  if (fleets.length === 1) return { period: common, dx: moves[0][0], dy: moves[0][1] };

  const laps = moves.map(([dx, dy]) => space.movesPerLap(dx, dy));
  if (laps.includes(Infinity)) return null;
  let period = common * laps.reduce(lcm);
  if (!Number.isSafeInteger(period)) throw new LifeError('period-too-long');
  // Like objects may take each other's places before any has been all the way round.
  const start = wholeAt(orbits, 0);
  for (const factor of primeFactors(period)) {
    const shorter = period / factor;
    if (space.alternates && shorter % 2) continue;
    if (matches(start, wholeAt(orbits, shorter))) period = shorter;
    yield;
  }
  return { period, dx: 0, dy: 0 };
}

const wholeAt = (orbits: readonly Orbit[], time: number): Cells =>
  merged(orbits.map((orbit) => orbit.at(time)));

/** Null if the whole is too large for a code or a name, or depends on the edges. */
function* wholeOnPlane(settled: Settled, motion: Motion, budget: WorkBudget): Task<Orbit | null> {
  const { orbits, space, time } = settled;
  if (orbits.length === 1) return yield* onPlane(orbits[0], time, budget);
  const population = orbits.reduce((sum, { start }) => sum + sizeOf(start), 0);
  if (population * motion.period > MAX_CODED_CELLS) return null;
  return yield* onPlane(yield* retrace(space, wholeAt(orbits, 0), motion, budget), time, budget);
}

function* heatOf(orbits: readonly Orbit[], budget: WorkBudget): Task<number> {
  let heat = 0;
  for (const orbit of orbits) {
    let changes = 0;
    for (let time = 0, before = orbit.start; time < orbit.period; time++) {
      const after = orbit.at(time + 1);
      changes += sizeOf(after);
      for (let at = 0; at < before.length; at += 3) {
        const stays = offsetOf(after, before[at], before[at + 1]);
        if (stays < 0) changes++;
        else if (after[stays + 2] === before[at + 2]) changes--;
      }
      before = after;
      if (budget.spend(sizeOf(after) + STEP_OVERHEAD)) yield;
    }
    heat += changes / orbit.period;
  }
  return heat;
}
