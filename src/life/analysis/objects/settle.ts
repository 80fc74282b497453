import { formatCount } from '../../common/integers';
import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { createEngine } from '../../engines/create-engine';
import { advanceTo, type Engine } from '../../engines/engine';
import { LifeError } from '../../errors/life-error';
import { centreOf, ORIGIN, type Point, type Rect } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { boardRect } from '../../rules/edges';
import { listCells, sizeOf } from './cells';
import type { Convoy } from './convoys';
import { decompose } from './decompose';
import { clashBetween } from './encounters';
import type { Orbit } from './orbit';
import { Space } from './space';

const MAX_CELLS = 4_000_000;
const MAX_SIDE = 2n ** 30n - 8n;
/** Keeps every time exact as a number. */
const MAX_GENERATIONS = 2 ** 48;
const FIRST_CHECKPOINT = 16;
/** The search for periods at one checkpoint, in cells stepped. It grows with the wait. */
const MIN_WORK = 100_000;
const WORK_PER_GENERATION = 400;
const MAX_WORK = 2 ** 30;

export interface Settled {
  readonly settledAt: bigint;
  /** They never disturb each other, but one may hold several objects. */
  readonly orbits: readonly Orbit[];
  /** The same orbits, with those that come close to each other together. */
  readonly convoys: readonly Convoy[];
  readonly space: Space;
  /** Where the space's (0, 0) is. */
  readonly origin: Point;
  /** The generation `settledAt` as a time of the space. */
  readonly time: number;
}

export interface Unsettled {
  readonly settledAt: null;
  readonly summary: string;
}

/**
 * Finds the first generation from which every object is periodic and no two ever interact again.
 * An engine runs ahead to checkpoints, each twice as far as the last, until one is proved settled.
 */
export function* settle(
  start: Universe,
  maxGenerations: bigint | number,
  maxBytes?: number,
): Task<Settled | Unsettled> {
  const count = populationOf(start.pattern);
  if (count > MAX_CELLS) throw new LifeError('analysis-too-many-cells', { count });
  if (isTooWide(start, boundsOf(start.pattern))) throw new LifeError('analysis-too-wide');
  const limit = Math.min(Number(maxGenerations), MAX_GENERATIONS);
  const engine = createEngine(start, { maxBytes });
  let lowest = Infinity;
  let highest = 0;
  for (const elapsed of checkpoints(limit)) {
    const progress = (): number => Number(engine.generation - start.generation) / (limit || 1);
    yield* reporting(advanceTo(engine, start.generation + BigInt(elapsed)), progress);
    const bounds = engine.bounds();
    const live = engine.population();
    if (live > MAX_CELLS) {
      return outgrown(elapsed, `has ${formatCount(live)} live cells, and the limit is 4 million`);
    }
    if (isTooWide(start, bounds))
      return outgrown(elapsed, 'reaches the limit of 2^30 cells across');
    const origin = originFor(start, bounds);
    const cells = yield* listCells(engine.snapshot(), origin);
    const space = new Space(start.rule, start.edges, Number(engine.generation & 1n));
    // While the population reaches new highs or lows, a search for long periods would find nothing.
    const population = sizeOf(cells);
    const changing = population > 1.2 * highest || (population < lowest && elapsed < limit);
    [lowest, highest] = [Math.min(lowest, population), Math.max(highest, population)];
    const work = MIN_WORK + (changing ? 0 : Math.min(WORK_PER_GENERATION * elapsed, MAX_WORK));
    const convoys = yield* decompose(space, cells, { longestPeriod: limit, work });
    if (!convoys) continue;
    const time = yield* firstSettledTime(start, engine, { space, origin, convoys });
    const orbits = convoys.flatMap((convoy) => convoy.orbits);
    return {
      settledAt: start.generation + BigInt(elapsed + time),
      orbits,
      convoys,
      space,
      origin,
      time,
    };
  }
  return unsettled(limit, 'the pattern was not seen to settle');
}

function unsettled(elapsed: number, reason: string): Unsettled {
  const generations = `${formatCount(elapsed)} generation${elapsed === 1 ? '' : 's'}`;
  return { settledAt: null, summary: `Unknown after ${generations}: ${reason}.` };
}

const outgrown = (elapsed: number, how: string): Unsettled =>
  unsettled(elapsed, `the pattern has grown too large to analyse, as it ${how}`);

function checkpoints(limit: number): number[] {
  const times = [limit];
  while (times[0] >= 2 * FIRST_CHECKPOINT) times.unshift(Math.floor(times[0] / 2));
  return limit ? [0, ...times] : times;
}

function* reporting(task: Task<void>, progress: () => number | undefined): Task<void> {
  while (!task.next().done) yield progress();
}

function isTooWide({ edges }: Universe, bounds: Rect | null): boolean {
  if (!bounds) return false;
  return (!edges.width && bounds.width > MAX_SIDE) || (!edges.height && bounds.height > MAX_SIDE);
}

function originFor({ edges }: Universe, bounds: Rect | null): Point {
  const board = boardRect(edges);
  const centre = bounds ? centreOf(bounds) : ORIGIN;
  return { x: edges.width ? board.x : centre.x, y: edges.height ? board.y : centre.y };
}

/** The objects at the engine's generation, which is their time 0. */
interface Proof {
  readonly space: Space;
  readonly origin: Point;
  readonly convoys: readonly Convoy[];
}

/** Runs the objects backwards, and bisects for the time at which the real run joins them. */
function* firstSettledTime(start: Universe, engine: Engine, proof: Proof): Task<number> {
  const provedAt = engine.generation;
  let tooEarly = Number(start.generation - provedAt) - 1;
  let before = { pattern: start.pattern, generation: start.generation };
  for (;;) {
    let settled = 0;
    while (settled - tooEarly > 1) {
      const middle = Math.floor((settled + tooEarly) / 2);
      engine.restore(before.pattern, before.generation);
      yield* reporting(advanceTo(engine, provedAt + BigInt(middle)), () => undefined);
      if (yield* showsObjects(engine, proof, middle)) {
        settled = middle;
      } else {
        tooEarly = middle;
        before = { pattern: engine.snapshot(), generation: engine.generation };
      }
    }
    // Objects can meet and come out as if they had not. Then they settled only after that.
    const span = { from: settled, until: 0 };
    const clash = yield* clashBetween(proof.space, proof.convoys, span, new WorkBudget());
    if (!clash) return settled;
    tooEarly = clash.time;
  }
}

function* showsObjects(engine: Engine, { origin, convoys }: Proof, time: number): Task<boolean> {
  const budget = new WorkBudget();
  let population = 0;
  for (const orbit of convoys.flatMap(({ orbits }) => orbits)) {
    const cells = orbit.at(time);
    for (let at = 0; at < cells.length; at += 3) {
      const state = engine.stateAt(origin.x + BigInt(cells[at]), origin.y + BigInt(cells[at + 1]));
      if (state !== cells[at + 2]) return false;
      if (budget.spend(4)) yield;
    }
    population += sizeOf(cells);
  }
  return engine.population() === BigInt(population);
}
