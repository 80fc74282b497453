import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import type { Extent } from '../../patterns/geometry';
import { enclose } from './cells';
import { REACH } from './clusters';
import {
  byVelocity,
  commonPeriod,
  costOfStep,
  stepApart,
  type Clash,
  type Convoy,
  type MovingBox,
} from './convoys';
import { lcm } from './numbers';
import type { Space } from './space';

/** The times from `from` up to, but not including, `until`. */
export interface Span {
  readonly from: number;
  readonly until: number;
}

/** A cell more than the reach, since objects move in whole cells and their boxes smoothly. */
const CLEARANCE = REACH + 1;
const COST_OF_LOOKING = 0.5;

/**
 * Looks for a clash between convoys of different velocities. Boxes rule out most pairs and most
 * times. Wherever boxes meet, the cells decide, so a near miss is not a clash.
 */
export function* clashBetween(
  space: Space,
  convoys: readonly Convoy[],
  span: Span,
  budget: WorkBudget,
): Task<Clash | null> {
  const fleets = byVelocity(convoys, ({ orbits }) => orbits[0]).map((members) => ({
    members,
    box: { ...members.reduce<Extent>(enclose, members[0]), vx: members[0].vx, vy: members[0].vy },
  }));
  for (const mover of convoys.filter(({ vx, vy }) => vx || vy)) {
    const passed: Convoy[] = [];
    let lastPass = span.from;
    for (const { members, box } of fleets) {
      if (box.vx === mover.vx && box.vy === mover.vy) continue;
      if (timeToMeet(space, mover, box, span.from) === Infinity) continue;
      for (const other of members) {
        const until = Math.min(span.until, span.from + lapOf(space, mover, [other]));
        const { clash, lastNear } = yield* follow(
          space,
          mover,
          [other],
          { ...span, until },
          budget,
        );
        if (clash) return clash;
        if (lastNear === null) continue;
        passed.push(other);
        lastPass = Math.max(lastPass, lastNear);
      }
    }
    if (passed.length < 2) continue;
    // Three objects can cause a birth that no two of them do.
    const returning = passed.filter((other) => lapOf(space, mover, [other]) < Infinity);
    const until = Math.min(span.until, lastPass + lapOf(space, mover, returning));
    const { clash } = yield* follow(space, mover, passed, { ...span, until }, budget);
    if (clash) return clash;
  }
  return null;
}

function* follow(
  space: Space,
  mover: Convoy,
  others: readonly Convoy[],
  { from, until }: Span,
  budget: WorkBudget,
): Task<{ clash?: Clash; lastNear: number | null }> {
  let lastNear: number | null = null;
  for (let time = from; time < until;) {
    const waits = others.map((other) => timeToMeet(space, mover, other, time));
    let cost = COST_OF_LOOKING * others.length;
    if (waits.includes(0) || budget.exhausted) {
      const near = others.filter((_, at) => waits[at] === 0);
      const orbits = [mover, ...near].flatMap((convoy) => convoy.orbits);
      if (budget.exhausted || !stepApart(space, orbits, time)) {
        return { clash: { orbits, time }, lastNear };
      }
      lastNear = time;
      cost += costOfStep(orbits);
    }
    if (budget.spend(cost)) yield;
    time += waits.reduce((least, wait) => Math.min(least, wait)) || 1;
  }
  return { lastNear };
}

/** After how long all are back in the same phases and the same places relative to the mover. */
function lapOf(space: Space, mover: Convoy, others: readonly Convoy[]): number {
  const period = commonPeriod([mover, ...others]);
  if (period === Infinity) return period;
  const moves = others.map(({ vx, vy }) =>
    space.movesPerLap(Math.round((vx - mover.vx) * period), Math.round((vy - mover.vy) * period)),
  );
  return period * moves.reduce(lcm, 1);
}

/** 0 if two boxes may be within reach at a time. Otherwise, a wait in which they surely are not. */
function timeToMeet(space: Space, a: MovingBox, b: MovingBox, time: number): number {
  const { width, height, shiftX, shiftY } = space.edges;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const [x, y] = space.shortest(
    (b.left + b.right - a.left - a.right) / 2 + vx * time,
    (b.top + b.bottom - a.top - a.bottom) / 2 + vy * time,
  );
  const reachX = (a.right - a.left + b.right - b.left) / 2 + CLEARANCE;
  const reachY = (a.bottom - a.top + b.bottom - b.top) / 2 + CLEARANCE;
  const waitX = waitAlong(x, vx, reachX, space.wraps ? width : 0);
  const waitY = waitAlong(y, vy, reachY, space.wraps ? height : 0);
  // Crossing a shifted edge makes the other coordinate jump, so that one promises only one step.
  if (shiftX) return waitY || (2 * reachY < height ? Math.min(waitX, 1) : 0);
  if (shiftY) return waitX || (2 * reachX < width ? Math.min(waitY, 1) : 0);
  return Math.max(waitX, waitY);
}

function waitAlong(offset: number, velocity: number, reach: number, lap: number): number {
  if (Math.abs(offset) <= reach) return 0;
  const closing = offset * velocity < 0;
  if (velocity === 0 || (!closing && !lap)) return Infinity;
  const distance = closing ? Math.abs(offset) : lap - Math.abs(offset);
  return Math.max(1, Math.floor((distance - reach) / Math.abs(velocity)));
}
