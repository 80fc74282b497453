import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { distinct, matches, merged, offsetOf, sizeOf, type Cells } from './cells';
import type { Place, Space } from './space';
import { step } from './step';

/** An orbit keeps about this many cells, and recomputes the phases between those it keeps. */
const KEPT_CELLS = 1 << 20;

/** What a step costs beyond its cells. */
export const STEP_OVERHEAD = 10;

/** It comes back after `period` generations, moved by (dx, dy). */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/** Cells that are periodic when left alone, at any time before or after time 0. */
export class Orbit implements Motion {
  private latest: { phase: number; cells: Cells };

  constructor(
    readonly space: Space,
    readonly period: number,
    readonly dx: number,
    readonly dy: number,
    /** Every `stride`th phase. */
    private readonly kept: readonly Cells[],
    private readonly stride: number,
  ) {
    this.latest = { phase: 0, cells: kept[0] };
  }

  get start(): Cells {
    return this.kept[0];
  }

  /** The cells at a time, counted from `corner`. */
  at(time: number, corner: Place = [0, 0]): Cells {
    const laps = Math.floor(time / this.period);
    const cells = this.phase(time - laps * this.period);
    return this.space.slide(cells, laps * this.dx - corner[0], laps * this.dy - corner[1]);
  }

  /** How far it has come, rounded alike for all that share its velocity. */
  travelled(time: number): Place {
    const along = (move: number): number => Math.floor((move * time) / this.period);
    return [along(this.dx), along(this.dy)];
  }

  /** Every place that it ever occupies, relative to its own motion. */
  *envelope(budget: WorkBudget): Task<Cells> {
    if (this.period === 1) return this.start;
    let parts: Cells[] = [];
    let added = 0;
    for (let time = 0; time < this.period; time++) {
      const cells = this.at(time, this.travelled(time));
      parts.push(cells);
      added += cells.length;
      if (added > 4 * parts[0].length) [parts, added] = [[distinct(merged(parts))], 0];
      if (budget.spend(sizeOf(cells))) yield;
    }
    return distinct(merged(parts));
  }

  private phase(wanted: number): Cells {
    const kept = Math.floor(wanted / this.stride);
    if (wanted === kept * this.stride) return this.kept[kept];
    let { phase, cells } = this.latest;
    if (phase > wanted || phase < kept * this.stride) {
      [phase, cells] = [kept * this.stride, this.kept[kept]];
    }
    for (; phase < wanted; phase++) cells = step(this.space, cells, phase);
    this.latest = { phase, cells };
    return cells;
  }
}

export interface TraceLimits {
  readonly period: number;
  readonly work: number;
  readonly population: number;
  /** The move that is known to be made in the longest period. */
  readonly knownMove?: Place;
}

/** Runs cells alone until they come back. Null if they never do, or not within the limits. */
export function* trace(
  space: Space,
  start: Cells,
  limits: TraceLimits,
  budget: WorkBudget,
): Task<Orbit | null> {
  const lastWork = budget.spent + limits.work;
  let kept = [start];
  let stride = 1;
  let keptCells = 0;
  let cells = start;
  let landmark = { cells, time: 0 };
  for (let time = 1; time <= limits.period && budget.spent <= lastWork; time++) {
    cells = step(space, cells, time - 1);
    if (budget.spend(sizeOf(cells) + STEP_OVERHEAD)) yield;
    if (cells.length === 0 || sizeOf(cells) > limits.population) return null;
    if (!space.alternates || time % 2 === 0) {
      const known = time === limits.period ? limits.knownMove : undefined;
      const move = known ?? moveBetween(space, start, cells, time);
      if (move) return new Orbit(space, time, move[0], move[1], kept, stride);
      // Brent's method. Cells that repeat a later phase will never return to their start.
      if (landmark.time && moveBetween(space, landmark.cells, cells, time - landmark.time))
        return null;
      if ((time & (time - 1)) === 0) landmark = { cells, time };
    }
    if (time % stride) continue;
    kept.push(cells);
    keptCells += sizeOf(cells) + STEP_OVERHEAD;
    if (keptCells > KEPT_CELLS) {
      [kept, stride, keptCells] = [kept.filter((_, at) => at % 2 === 0), 2 * stride, keptCells / 2];
    }
  }
  return null;
}

/** Traces cells that are known to make a motion. They may turn out to have a shorter period. */
export function* retrace(
  space: Space,
  cells: Cells,
  { period, dx, dy }: Motion,
  budget: WorkBudget,
): Task<Orbit> {
  const limits = { period, work: Infinity, population: Infinity, knownMove: [dx, dy] as const };
  return (yield* trace(space, cells, limits, budget)) as Orbit;
}

/** The move, at the speed of light or less, that turns one set of cells into the other. */
function moveBetween(space: Space, from: Cells, to: Cells, time: number): Place | null {
  if (from.length !== to.length) return null;
  if (matches(from, to)) return [0, 0];
  if (!space.wraps) {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    return space.canSlide(dx, dy) && matches(from, to, dx, dy) ? [dx, dy] : null;
  }
  // Wrapping changes the reading order, so any cell may be the first one's image.
  let found: Place | null = null;
  for (let at = 0; at < to.length; at += 3) {
    const [dx, dy] = space.shortest(to[at] - from[0], to[at + 1] - from[1]);
    if (Math.max(Math.abs(dx), Math.abs(dy)) > time || !covers(space, from, to, dx, dy)) continue;
    // An agar that seems to move two ways at once is an oscillator.
    if (found) return null;
    found = [dx, dy];
  }
  return found;
}

function covers(space: Space, from: Cells, to: Cells, dx: number, dy: number): boolean {
  for (let at = 0; at < from.length; at += 3) {
    const image = offsetOf(to, ...space.wrap(from[at] + dx, from[at + 1] + dy));
    if (image < 0 || to[image + 2] !== from[at + 2]) return false;
  }
  return true;
}
