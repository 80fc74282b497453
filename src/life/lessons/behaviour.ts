import { mod } from '../common/integers';
import { LIMITS } from '../common/limits';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { fromCells } from '../patterns/builder';
import { sameCells } from '../patterns/operations';
import { boundsOf, cellsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { isUnbounded, UNBOUNDED } from '../rules/edges';
import { alternates } from '../rules/rule';
import { fillsEmptySpace } from '../rules/transition';
import type { Build } from './lesson';

/** What all the cells of a board do together. */
export interface Behaviour {
  /** `other` neither comes back nor dies within the limit. */
  readonly kind: Build['goal'] | 'other';
  /** The population of each generation, until it is back or gone. Its length is the period. */
  readonly populations: readonly bigint[];
}

/** What has grown this much is not coming back. */
const OUTGROWN = 20 * LIMITS.builtCells;

/**
 * Motion is judged on the plane. On a torus a ship also returns to its place, and at a wall an
 * oscillator can seem to take a step.
 */
export function* behaviourOf(universe: Universe): Task<Behaviour> {
  if (isUnbounded(universe.edges)) return yield* watch(universe, true);
  const onBoard = yield* watch(universe, false);
  if (fillsEmptySpace(universe.rule)) return onBoard;
  const free = yield* watch({ ...universe, edges: UNBOUNDED, pattern: unwrapped(universe) }, true);
  const flies = free.populations.every((count, at) => count === onBoard.populations[at]);
  return free.kind === 'spaceship' && flies ? free : onBoard;
}

function* watch(universe: Universe, mayMove: boolean): Task<Behaviour> {
  const { pattern: start, generation, rule } = universe;
  const engine = createEngine(universe);
  const from = boundsOf(start);
  const populations = [populationOf(start)];
  for (let age = 1; from && age <= LIMITS.builtGenerations; age++) {
    yield* advanceTo(engine, generation + BigInt(age));
    const population = engine.population();
    if (population === 0n) return { kind: 'dies-out', populations };
    if (population > OUTGROWN) break;
    // Where the background blinks, equal cells on show mean equal boards only every other time.
    const to = population === populations[0] && !(alternates(rule) && age % 2) && engine.bounds();
    if (to && sameCells(translate(start, to.x - from.x, to.y - from.y), engine.snapshot())) {
      const moved = to.x !== from.x || to.y !== from.y;
      if (!moved) return { kind: age === 1 ? 'still-life' : 'oscillator', populations };
      if (mayMove) return { kind: 'spaceship', populations };
    }
    populations.push(population);
    yield;
  }
  return { kind: 'other', populations };
}

/** Puts together what lies across the seams of a torus, by cutting at the widest gaps instead. */
function unwrapped({ pattern, edges }: Universe): Pattern {
  if (edges.kind !== 'torus' || edges.shiftX || edges.shiftY) return pattern;
  const cells = [...cellsOf(pattern)];
  const along = (axis: 'x' | 'y', size: bigint): ((at: bigint) => bigint) => {
    if (!size) return (at) => at;
    const places = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => Number(a - b));
    const gaps = places.map((place, at) => Number(mod(place - (places.at(at - 1) ?? 0n), size)));
    const first = places[gaps.indexOf(Math.max(...gaps))];
    return (at) => mod(at - first, size);
  };
  const across = along('x', BigInt(edges.width));
  const down = along('y', BigInt(edges.height));
  return fromCells(cells.map(({ x, y, state }) => ({ x: across(x), y: down(y), state })));
}
