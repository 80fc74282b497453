import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { countedCells, populationUnder } from '../families/history/live-cells';
import { library } from '../library/library';
import { readEntry } from '../library/read-entry';
import type { Point } from '../patterns/geometry';
import { highestState, sameCells } from '../patterns/operations';
import { boundsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';
import { HISTORY, type LifeLikeRule } from '../rules/rule';
import type { Motion } from './objects/orbit';
import { DEFAULT_MAX_GENERATIONS } from './results';

/** The search may step this many cells for each generation of its limit. The usual limit gives it seconds. */
const WORK_PER_ALLOWED = 20_000;
const WORK_PER_GENERATION = 10_000;
const MAX_AREA_COUNTED = 2n ** 22n;

/** The same board under a rule whose objects can be told apart. Null for other rules, and for walls. */
export function asLifeLike(universe: Universe): Universe<LifeLikeRule> | null {
  const { rule, pattern } = universe;
  if (rule.kind === 'life-like') return { ...universe, rule };
  if (rule.kind !== 'history' || highestState(pattern) === HISTORY.wall) return null;
  return { ...universe, rule: rule.base, pattern: countedCells(universe) };
}

/** `motion` is null if nothing is left. Without `settledAt`, the search gave up after `elapsed`. */
export type Cycle =
  { settledAt: bigint; motion: Motion | null } | { settledAt: null; elapsed: number };

/** The move that turns one pattern into the other, if the board allows it. */
function moveBetween({ rule, edges }: Universe, from: Pattern, to: Pattern): Point | null {
  if (populationOf(from) !== populationOf(to)) return null;
  const [a, b] = [from, to].map(boundsOf);
  const move = { x: (b?.x ?? 0n) - (a?.x ?? 0n), y: (b?.y ?? 0n) - (a?.y ?? 0n) };
  // Walls and dead edges stay where they are.
  const slides = rule.kind !== 'history' && (isUnbounded(edges) || edges.kind === 'torus');
  if (!slides && (move.x || move.y)) return null;
  return sameCells(translate(from, move.x, move.y), to) ? move : null;
}

/** Finds when and how a pattern repeats as a whole, by Brent's method, under any rule. */
export function* findCycle(
  start: Universe,
  maxGenerations: bigint | number,
  maxBytes?: number,
): Task<Cycle> {
  const engine = createEngine(start, { maxBytes });
  const cells = (): Pattern => countedCells({ rule: start.rule, pattern: engine.snapshot() });
  let landmark = { cells: cells(), time: 0 };
  const maxWork = WORK_PER_ALLOWED * Math.max(Number(maxGenerations), DEFAULT_MAX_GENERATIONS);
  let work = 0;
  let time = 0;
  // A cycle that starts within the limit may show only at three times that.
  while (time < 3 * Number(maxGenerations) + 1 && work < maxWork) {
    yield* advanceTo(engine, start.generation + BigInt(++time));
    const population = populationUnder(start.rule, engine);
    const { width = 0n, height = 0n } = engine.bounds() ?? {};
    const area = width * height < MAX_AREA_COUNTED ? width * height : MAX_AREA_COUNTED;
    work += WORK_PER_GENERATION + Number(area) + 16 * Number(population);
    const move =
      population === populationOf(landmark.cells) && moveBetween(start, landmark.cells, cells());
    if (move) {
      const motion = { period: time - landmark.time, dx: Number(move.x), dy: Number(move.y) };
      const settledAt = yield* firstRepeat(start, landmark.time, motion.period, maxBytes);
      if (settledAt - start.generation > maxGenerations) break;
      return { settledAt, motion: population ? motion : null };
    }
    if ((time & (time - 1)) === 0) landmark = { cells: cells(), time };
    yield Math.max(work / maxWork, time / (3 * Number(maxGenerations) + 1));
  }
  return { settledAt: null, elapsed: Math.min(time, Number(maxGenerations)) };
}

/** Bisects for the first generation that comes again after the period. */
function* firstRepeat(
  start: Universe,
  latest: number,
  period: number,
  maxBytes?: number,
): Task<bigint> {
  const engine = createEngine(start, { maxBytes });
  let before: Pick<Universe, 'pattern' | 'generation'> = start;
  let low = start.generation;
  let high = low + BigInt(latest);
  while (low < high) {
    const generation = (low + high) / 2n;
    engine.restore(before.pattern, before.generation);
    yield* advanceTo(engine, generation);
    const pattern = engine.snapshot();
    yield* advanceTo(engine, generation + BigInt(period));
    const [now, later] = [pattern, engine.snapshot()].map((each) =>
      countedCells({ ...start, pattern: each }),
    );
    if (moveBetween(start, now, later)) {
      high = generation;
    } else {
      low = generation + 1n;
      before = { pattern, generation };
    }
  }
  return low;
}

export const notSeenToRepeat = (elapsed: number, limit: bigint | number): string =>
  `Unknown after ${formatCount(elapsed)} generations: the pattern as a whole was not seen to repeat.` +
  (elapsed < limit ? ' A large pattern is followed for only a part of the generation limit.' : '');

/** The name of the library's pattern that stands just like this one. */
export function* nameInLibrary({ rule, pattern }: Universe): Task<string | null> {
  const atOrigin = (cells: Pattern): Pattern => {
    const { x = 0n, y = 0n } = boundsOf(cells) ?? {};
    return translate(cells, -x, -y);
  };
  for (const entry of library().filter((each) => each.rule === rule.id)) {
    if (sameCells(atOrigin((yield* readEntry(entry)).pattern), atOrigin(pattern)))
      return entry.name;
  }
  return null;
}
