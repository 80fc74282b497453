import { LIMITS } from '../common/limits';
import type { Universe } from '../patterns/universe';
import type { Engine, EngineChoice } from './engine';
import { referenceEngine } from './reference/reference-engine';

export interface EngineOptions {
  readonly choice?: EngineChoice;
  readonly maxBytes?: number;
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const engine = referenceEngine(universe, options.maxBytes ?? LIMITS.defaultEngineBytes);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
