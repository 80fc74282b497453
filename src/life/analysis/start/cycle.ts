import type { Task } from '../../common/task';
import { combine, sameCells } from '../../patterns/operations';
import { populationOf, translate, type Pattern } from '../../patterns/pattern';
import { moved } from '../groups';
import { boxOf, patternOf, sizeOf, type Cells } from '../objects/cells';
import { byVelocity } from '../objects/convoys';
import type { Motion, Orbit } from '../objects/orbit';
import type { PlaneRun, Snapshot } from './plane-run';

/**
 * What one period does to a gun, puffer or rake, for someone who travels with it. All looks as it
 * did, its streams and trails too, except at their far ends: there some free objects are gone,
 * and others have come.
 */
export interface Cycle extends Motion {
  /** Its time is a multiple of the period, and is time 0 of `gone`. */
  readonly snapshot: Snapshot;
  /** Those of the snapshot. */
  readonly cells: Cells;
  readonly gone: readonly Orbit[];
  /** They are there a period later, which is their time 0. They are moved back by (dx, dy). */
  readonly come: readonly Orbit[];
}

/** Keeps every place within the range of a list of cells. */
const MAX_HORIZON = 2 ** 28;

/**
 * Whether the cycle goes on for ever. Free objects travel in straight lines, so there is a time by
 * which any two paths have crossed. The real run must still show the same difference after it.
 */
export function* lasts(run: PlaneRun, cycle: Cycle): Task<boolean> {
  const { period, dx, dy, snapshot } = cycle;
  const horizon = horizonOf(cycle);
  if (horizon > MAX_HORIZON) return false;
  const lastLap = Math.ceil(horizon / period) + 2;
  let after = snapshot;
  // A wreck may grow fast, so the run is looked at on the way.
  for (let lap = 2; ; lap = Math.min(4 * lap, lastLap)) {
    const before = yield* run.advance(after, snapshot.time + lap * period);
    after = yield* run.advance(before, before.time + period);
    const placed = (orbits: readonly Orbit[]): Pattern =>
      patternOf(
        orbits.map((orbit) => orbit.at(lap * period)),
        run.origin,
      );
    const kept = lessExactly(before.pattern, placed(cycle.gone));
    const movedBack = translate(after.pattern, BigInt(-dx), BigInt(-dy));
    const keptAfter = lessExactly(movedBack, placed(cycle.come));
    if (!kept || !keptAfter || !sameCells(kept, keptAfter)) return false;
    if (lap === lastLap) return true;
  }
}

/** Null if a cell of the part is not in the whole. */
function lessExactly(whole: Pattern, part: Pattern): Pattern | null {
  const rest = combine(whole, part, 'erase');
  return populationOf(rest) === populationOf(whole) - populationOf(part) ? rest : null;
}

/** Twice the longest time that paths which start within the pattern can take to cross. */
function horizonOf({ period, dx, dy, cells, gone, come }: Cycle): number {
  const { left, top, right, bottom } = boxOf(cells);
  const across = Math.hypot(right - left, bottom - top) + 2 * period;
  const velocities = byVelocity([...gone, ...come], (orbit) => orbit)
    .map(([orbit]) => [
      orbit.dx / orbit.period - dx / period,
      orbit.dy / orbit.period - dy / period,
    ])
    .filter(([x, y]) => x || y);
  let slowest = 1;
  for (const [ax, ay] of velocities) {
    const speed = Math.hypot(ax, ay);
    for (const [bx, by] of velocities) {
      const sideways = Math.abs(ax * by - ay * bx) / speed;
      const closing = sideways > 1e-9 ? sideways : Math.hypot(ax - bx, ay - by) || speed;
      slowest = Math.min(slowest, speed, closing);
    }
  }
  return (2 * across) / slowest;
}

/** The cells less their streams and trails, which are traced back from their far ends. */
export function coreOf({ period, dx, dy, cells, gone, come }: Cycle): Cells {
  const places = new Map<string, number>();
  for (let at = 0; at < cells.length; at += 3) places.set(`${cells[at]},${cells[at + 1]}`, at);
  const remove = (object: Cells): boolean => {
    const keys: string[] = [];
    for (let at = 0; at < object.length; at += 3) {
      const key = `${object[at]},${object[at + 1]}`;
      if (!places.has(key)) return false;
      keys.push(key);
    }
    return keys.every((key) => places.delete(key));
  };
  for (const orbit of gone) remove(orbit.start);
  for (const orbit of come) {
    let lap = 1;
    while (remove(moved(orbit.at(-lap * period), lap * dx, lap * dy))) lap++;
  }
  const core = new Int32Array(3 * places.size);
  [...places.values()].forEach((at, number) => core.set(cells.subarray(at, at + 3), 3 * number));
  return sizeOf(core) ? core : cells;
}
