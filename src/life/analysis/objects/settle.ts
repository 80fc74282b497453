import { formatCount } from '../../common/integers';
import { LIMITS, MEGABYTE } from '../../common/limits';
import type { Task } from '../../common/task';
import { LifeError, OutOfMemory } from '../../errors/life-error';
import type { Point } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { isFiniteBoard } from '../../rules/edges';
import type { LifeLikeRule } from '../../rules/rule';
import { ArenaOutgrown, ArenaRun } from '../arena/arena-run';
import { Checkpoints } from './checkpoints';
import type { Convoy } from './convoys';
import { decompose } from './decompose';
import { GrowthWatch } from './growth-watch';
import type { Orbit } from './orbit';
import { EngineRun, isTooWide, type Run } from './run';
import { firstSettledTime } from './settled-time';
import { Space } from './space';

const MAX_CELLS = 4_000_000;
/** Keeps every time exact as a number. */
const MAX_GENERATIONS = 2 ** 48;
/** What an attempt at a proof takes for each live cell. */
const BYTES_PER_CELL = 250;
/** An earlier or a larger board is not worth keeping for the search for `settledAt`. */
const KEEP = { from: 400, maxCells: 100_000 };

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
  /** Only the limit on generations ended the search. */
  readonly timedOut?: boolean;
}

/**
 * Finds the first generation from which every object is periodic and no two ever interact again.
 * It runs ahead from checkpoint to checkpoint, until one is proved settled.
 * `maxBytes` limits the engine, and separately the lists of cells. `maxWork` limits the search
 * for periods, in cells stepped.
 */
export function* settle(
  start: Universe<LifeLikeRule>,
  maxGenerations: bigint | number,
  maxBytes: number = LIMITS.defaultEngineBytes,
  maxWork = 2 ** 30,
): Task<Settled | Unsettled> {
  const count = populationOf(start.pattern);
  if (count > MAX_CELLS) throw new LifeError('analysis-too-many-cells', { count });
  if (Number(count) * BYTES_PER_CELL > maxBytes) throw new OutOfMemory(maxBytes);
  if (isTooWide(start, boundsOf(start.pattern))) throw new LifeError('analysis-too-wide');
  const limit = Math.min(Number(maxGenerations), MAX_GENERATIONS);
  const limits = { limit, maxBytes, maxWork };
  const quick = ArenaRun.of(start, maxBytes);
  try {
    if (quick) return yield* watch(start, quick, limits);
  } catch (error) {
    if (!(error instanceof ArenaOutgrown)) throw error;
  }
  const run = new EngineRun(start, maxBytes);
  try {
    return yield* watch(start, run, limits);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
    return outgrown(run.elapsed, overMemory(maxBytes));
  }
}

function* watch(
  start: Universe<LifeLikeRule>,
  run: Run,
  { limit, maxBytes, maxWork }: Record<'limit' | 'maxBytes' | 'maxWork', number>,
): Task<Settled | Unsettled> {
  const checkpoints = new Checkpoints(limit, maxWork);
  const growth = isFiniteBoard(start.edges) ? undefined : new GrowthWatch();
  let nextKept = KEEP.from;
  for (const elapsed of checkpoints.times) {
    const going = run.goTo(elapsed);
    while (!going.next().done) yield run.elapsed / limit;
    const population = run.population();
    if (population > MAX_CELLS) {
      return outgrown(elapsed, `has ${liveCells(population)}, and the limit is 4 million`);
    }
    if (population * BYTES_PER_CELL > maxBytes) return outgrown(elapsed, overMemory(maxBytes));
    if (growth?.explodesAt(elapsed, population)) {
      return unsettled(elapsed, `the pattern grows ever faster, and has ${liveCells(population)}`);
    }
    if (elapsed >= nextKept && population <= KEEP.maxCells) {
      run.keep();
      nextKept = 2 * elapsed;
    }
    const work = checkpoints.workAt(elapsed, population);
    if (!work) continue;

    const listing = yield* run.list();
    if (!listing) return outgrown(elapsed, 'reaches the limit of 2^30 cells across');
    const { cells, origin } = listing;
    const generation = start.generation + BigInt(elapsed);
    const space = new Space(start.rule, start.edges, Number(generation & 1n));
    const convoys = yield* decompose(space, cells, { longestPeriod: limit, work });
    if (!convoys) continue;
    const guesses = checkpoints.lastChange().map((time) => time - elapsed);
    const time = yield* firstSettledTime(run, { space, origin, convoys }, guesses);
    const orbits = convoys.flatMap((convoy) => convoy.orbits);
    return { settledAt: generation + BigInt(time), orbits, convoys, space, origin, time };
  }
  const isGrowing = growth && checkpoints.hasKeptGrowing();
  const growing = `the pattern keeps growing, and has ${liveCells(run.population())}`;
  const reason = isGrowing ? growing : 'the pattern was not seen to settle';
  return { ...unsettled(limit, reason), timedOut: true };
}

const liveCells = (population: number): string => `${formatCount(population)} live cells`;

const overMemory = (maxBytes: number): string =>
  `needs more than the memory limit of ${formatCount(Math.round(maxBytes / MEGABYTE))} MB`;

function unsettled(elapsed: number, reason: string): Unsettled {
  const generations = `${formatCount(elapsed)} generation${elapsed === 1 ? '' : 's'}`;
  return { settledAt: null, summary: `Unknown after ${generations}: ${reason}.` };
}

const outgrown = (elapsed: number, how: string): Unsettled =>
  unsettled(elapsed, `the pattern has grown too large to analyse, as it ${how}`);
