import { LIMITS } from '../common/limits';
import { Refusal } from '../common/refusal';
import { hasSimd } from '../kernel/support';
import type { Universe } from '../patterns/universe';
import { isFiniteBoard, isUnbounded } from '../rules/edges';
import type { Laws } from '../rules/laws';
import type { Engine, EngineChoice, EngineName } from './engine';
import { GridEngine } from './grid/grid-engine';
import { HashLifeEngine } from './hashlife/hashlife-engine';
import { referenceEngine } from './reference/reference-engine';

export interface EngineOptions {
  readonly choice?: EngineChoice;
  readonly maxBytes?: number;
}

function emptyEngine(laws: Laws, choice: EngineChoice, maxBytes: number): Engine {
  const fast: EngineName | null = isFiniteBoard(laws.edges)
    ? 'grid'
    : isUnbounded(laws.edges)
      ? 'hashlife'
      : null;
  if (choice === 'reference' || (choice === 'auto' && !(fast && hasSimd()))) {
    return referenceEngine(laws, maxBytes);
  }
  if (choice !== 'auto' && choice !== fast) {
    throw new Refusal(`The ${choice} engine cannot run this board. Choose ${fast ?? 'reference'}.`);
  }
  return fast === 'grid' ? new GridEngine(laws, maxBytes) : new HashLifeEngine(laws, maxBytes);
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const { choice = 'auto', maxBytes = LIMITS.defaultEngineBytes } = options;
  const engine = emptyEngine(universe, choice, maxBytes);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
