import type { Task } from '../common/task';
import type { Universe } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';
import { fateOf } from './fate';
import { settle } from './objects/settle';
import { DEFAULT_MAX_GENERATIONS, type Identification } from './results';
import { studyAlone } from './start/start';

export type { Identification } from './results';

/** Says what a pattern is as it stands, and what becomes of it on its board. Refuses one that is too large. */
export function* identify(
  universe: Universe,
  maxGenerations: bigint | number = DEFAULT_MAX_GENERATIONS,
  maxBytes?: number,
): Task<Identification> {
  if (isUnbounded(universe.edges)) {
    const { fate, start, endless } = yield* studyAlone(universe, maxGenerations, maxBytes);
    return { ...fate, start, endless };
  }
  const fate = yield* fateOf(universe, yield* settle(universe, maxGenerations, maxBytes));
  const { start } = yield* studyAlone(universe, maxGenerations, maxBytes);
  return { ...fate, start, endless: false };
}
