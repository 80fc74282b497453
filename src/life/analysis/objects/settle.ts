import { formatCount } from '../../common/integers';
import { LIMITS, MEGABYTE } from '../../common/limits';
import type { Task } from '../../common/task';
import { createEngine } from '../../engines/create-engine';
import { advanceTo, type Engine } from '../../engines/engine';
import { LifeError, OutOfMemory } from '../../errors/life-error';
import { centreOf, ORIGIN, type Point, type Rect } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { boardRect, isFiniteBoard } from '../../rules/edges';
import { listCells } from './cells';
import { Checkpoints } from './checkpoints';
import type { Convoy } from './convoys';
import { decompose } from './decompose';
import { GrowthWatch } from './growth-watch';
import type { Orbit } from './orbit';
import { firstSettledTime, type Moment } from './settled-time';
import { Space } from './space';

const MAX_CELLS = 4_000_000;
const MAX_SIDE = 2n ** 30n - 8n;
/** Keeps every time exact as a number. */
const MAX_GENERATIONS = 2 ** 48;
/** What an attempt at a proof takes for each live cell, at the most. */
const BYTES_PER_CELL = 250;
/** The boards that are kept besides the start, so that the search for `settledAt` need not begin there. */
const KEPT_MOMENTS = 2;
/** Before this generation, or with more cells, a board is not worth keeping. */
const FIRST_MOMENT = 400;
const MAX_MOMENT_CELLS = 100_000;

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
 * An engine runs ahead from checkpoint to checkpoint, until one is proved settled.
 * `maxBytes` limits the engine, and separately the lists of cells.
 */
export function* settle(
  start: Universe,
  maxGenerations: bigint | number,
  maxBytes: number = LIMITS.defaultEngineBytes,
): Task<Settled | Unsettled> {
  const count = populationOf(start.pattern);
  if (count > MAX_CELLS) throw new LifeError('analysis-too-many-cells', { count });
  if (Number(count) * BYTES_PER_CELL > maxBytes) throw new OutOfMemory(maxBytes);
  if (isTooWide(start, boundsOf(start.pattern))) throw new LifeError('analysis-too-wide');
  const engine = createEngine(start, { maxBytes });
  try {
    return yield* watch(start, engine, Math.min(Number(maxGenerations), MAX_GENERATIONS), maxBytes);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    return outgrown(Number(engine.generation - start.generation), overMemory(maxBytes));
  }
}

function* watch(
  start: Universe,
  engine: Engine,
  limit: number,
  maxBytes: number,
): Task<Settled | Unsettled> {
  const progress = (): number => Number(engine.generation - start.generation) / (limit || 1);
  const checkpoints = new Checkpoints(limit);
  const growth = isFiniteBoard(start.edges) ? undefined : new GrowthWatch();
  let moments: Moment[] = [];
  let doubledAt = 0;
  for (const elapsed of checkpoints.times) {
    const run = advanceTo(engine, start.generation + BigInt(elapsed));
    while (!run.next().done) yield progress();
    const live = engine.population();
    const population = Number(live);
    if (population > MAX_CELLS) {
      return outgrown(elapsed, `has ${formatCount(live)} live cells, and the limit is 4 million`);
    }
    if (population * BYTES_PER_CELL > maxBytes) return outgrown(elapsed, overMemory(maxBytes));
    if (elapsed >= 2 * doubledAt) {
      doubledAt = elapsed;
      if (growth?.explodesAt(population)) {
        const reason = `the pattern grows ever faster, and has ${formatCount(live)} live cells`;
        return unsettled(elapsed, reason);
      }
      if (elapsed >= FIRST_MOMENT && population <= MAX_MOMENT_CELLS) {
        const moment = { pattern: engine.snapshot(), generation: engine.generation };
        moments = [...moments, moment].slice(-KEPT_MOMENTS);
      }
    }
    const work = checkpoints.workAt(elapsed, population);
    if (!work) continue;

    const bounds = engine.bounds();
    if (isTooWide(start, bounds)) {
      return outgrown(elapsed, 'reaches the limit of 2^30 cells across');
    }
    const origin = originFor(start, bounds);
    const cells = yield* listCells(engine.snapshot(), origin);
    const space = new Space(start.rule, start.edges, Number(engine.generation & 1n));
    const convoys = yield* decompose(space, cells, { longestPeriod: limit, work });
    if (!convoys) continue;
    const guesses = checkpoints.lastChange().map((time) => time - elapsed);
    const proof = { space, origin, convoys };
    const time = yield* firstSettledTime(engine, proof, [start, ...moments], guesses);
    const orbits = convoys.flatMap((convoy) => convoy.orbits);
    const settledAt = start.generation + BigInt(elapsed + time);
    return { settledAt, orbits, convoys, space, origin, time };
  }
  return unsettled(limit, 'the pattern was not seen to settle');
}

const overMemory = (maxBytes: number): string =>
  `needs more than the memory limit of ${formatCount(Math.round(maxBytes / MEGABYTE))} MB`;

function unsettled(elapsed: number, reason: string): Unsettled {
  const generations = `${formatCount(elapsed)} generation${elapsed === 1 ? '' : 's'}`;
  return { settledAt: null, summary: `Unknown after ${generations}: ${reason}.` };
}

const outgrown = (elapsed: number, how: string): Unsettled =>
  unsettled(elapsed, `the pattern has grown too large to analyse, as it ${how}`);

function isTooWide({ edges }: Universe, bounds: Rect | null): boolean {
  if (!bounds) return false;
  return (!edges.width && bounds.width > MAX_SIDE) || (!edges.height && bounds.height > MAX_SIDE);
}

function originFor({ edges }: Universe, bounds: Rect | null): Point {
  const board = boardRect(edges);
  const centre = bounds ? centreOf(bounds) : ORIGIN;
  return { x: edges.width ? board.x : centre.x, y: edges.height ? board.y : centre.y };
}
