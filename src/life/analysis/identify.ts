import type { Task } from '../common/task';
import type { Universe } from '../patterns/universe';
import { isUnbounded, UNBOUNDED } from '../rules/edges';
import { fillsEmptySpace } from '../rules/transition';
import { asLifeLike } from './families';
import { fateOf, fateOfWhole } from './fate';
import { settle } from './objects/settle';
import { DEFAULT_MAX_GENERATIONS, type Identification } from './results';
import { NO_PLANE, startOf, studyAlone } from './start/start';

export type { Identification } from './results';

/** Says what a pattern is as it stands, and what becomes of it on its board. Refuses one that is too large. */
export function* identify(
  board: Universe,
  maxGenerations: bigint | number = DEFAULT_MAX_GENERATIONS,
  maxBytes?: number,
): Task<Identification> {
  const universe = asLifeLike(board);
  if (!universe) return yield* identifyWhole(board, maxGenerations, maxBytes);
  if (isUnbounded(universe.edges)) {
    const { fate, start, endless } = yield* studyAlone(universe, maxGenerations, maxBytes);
    return { ...fate, start, endless };
  }
  const fate = yield* fateOf(universe, yield* settle(universe, maxGenerations, maxBytes));
  const { start } = yield* studyAlone(universe, maxGenerations, maxBytes);
  return { ...fate, start, endless: false };
}

/** Where objects cannot be told apart, neither can a gun from what it emits. */
function* identifyWhole(
  board: Universe,
  maxGenerations: bigint | number,
  maxBytes?: number,
): Task<Identification> {
  const fate = yield* fateOfWhole(board, maxGenerations, maxBytes);
  if (fillsEmptySpace(board.rule)) return { ...fate, start: NO_PLANE, endless: false };
  const isPlane = isUnbounded(board.edges);
  const plane = { ...board, edges: UNBOUNDED };
  const alone = isPlane ? fate : yield* fateOfWhole(plane, maxGenerations, maxBytes);
  return { ...fate, start: startOf(plane, alone, alone.name, isPlane), endless: false };
}
