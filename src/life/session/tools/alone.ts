import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { advanceTo, snapshotTask } from '../../engines/engine';
import { LifeError } from '../../errors/life-error';
import { countedCells } from '../../families/history/live-cells';
import { encloses, widened } from '../../patterns/geometry';
import { sameCells } from '../../patterns/operations';
import {
  boundsOf,
  isLeaf,
  populationOf,
  translate,
  type Pattern,
  type Square,
} from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { boardRect, UNBOUNDED } from '../../rules/edges';
import { alternates, type Rule } from '../../rules/rule';
import type { LiveUniverse } from '../live-universe';

/** After `period` generations, the cells are as they were, and have moved by (dx, dy). */
export interface Cycle {
  readonly period: bigint;
  readonly dx: bigint;
  readonly dy: bigint;
}

/** In cells summed over the generations, which keeps the search for a period brief. */
const MAX_CYCLE_WORK = 2_000_000n;
/** A long range makes a step slow, however few the cells. */
const RANGE_WORK = 10n;

/** Where the background alternates, cells fit the board again only after two generations. */
export const strideOf = (rule: Rule): bigint => (alternates(rule) ? 2n : 1n);

/** The live cells under the plain rule. A trail would keep a spaceship from ever repeating. */
export function withoutMarks(universe: Universe): Universe {
  const { rule } = universe;
  if (rule.kind !== 'history') return universe;
  return { ...universe, rule: rule.base, pattern: countedCells(universe) };
}

/** Loading cells into an engine is not sliced, and takes as long for a sparse tile as for a full one. */
export function checkSize(pattern: Pattern): void {
  let tiles = 0;
  const isWithinLimit = (square: Square | null): boolean =>
    !square ||
    (isLeaf(square) ? ++tiles <= LIMITS.advancedTiles : square.quarters.every(isWithinLimit));
  if (populationOf(pattern) > LIMITS.advancedCells || !isWithinLimit(pattern.root)) {
    throw new LifeError('too-many-to-advance');
  }
}

/** What some cells become with nothing else on their board. */
export function* runAlone(live: LiveUniverse, cells: Universe, generations: bigint): Task<Pattern> {
  const { pattern, rule, edges, generation } = cells;
  checkSize(pattern);
  const bounds = boundsOf(pattern);
  if (!bounds || generations === 0n) return pattern;
  yield;
  // Away from the edges the plane gives the same, and saves a copy of a board that may be huge.
  const isClear = encloses(boardRect(edges), widened(bounds, generations * BigInt(rule.range)));
  const engine = live.spareEngine({ ...cells, edges: isClear ? UNBOUNDED : edges });
  yield;
  yield* advanceTo(engine, generation + generations);
  return yield* snapshotTask(engine);
}

/** How some cells repeat alone on the plane. Null if they do not, within the limits for an object. */
export function* cycleOf(live: LiveUniverse, cells: Universe): Task<Cycle | null> {
  const { pattern, rule, generation } = cells;
  const population = populationOf(pattern);
  const start = population <= LIMITS.objectCells && boundsOf(pattern);
  // A few cells that lie far apart can take long to run.
  if (!start || start.width * start.height > LIMITS.selectionArea) return null;
  const engine = live.spareEngine({ ...cells, edges: UNBOUNDED });
  const stride = strideOf(rule);
  let work = 0n;
  for (let period = stride; period <= LIMITS.objectPeriod; period += stride) {
    const step = advanceTo(engine, generation + period);
    do yield;
    while (!step.next().done);
    const now = engine.population();
    work += now + BigInt(rule.range) ** 2n * RANGE_WORK;
    if (now === 0n || work > MAX_CYCLE_WORK) break;
    const bounds = now === population && engine.bounds();
    if (!bounds || bounds.width !== start.width || bounds.height !== start.height) continue;
    const dx = bounds.x - start.x;
    const dy = bounds.y - start.y;
    if (sameCells(translate(pattern, dx, dy), engine.snapshot())) return { period, dx, dy };
  }
  return null;
}
