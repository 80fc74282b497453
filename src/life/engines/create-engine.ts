import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { hasSimd } from '../kernel/support';
import type { Universe } from '../patterns/universe';
import { isFiniteBoard, isUnbounded, type Edges } from '../rules/edges';
import type { RuleAndEdges } from '../rules/rulestring';
import { AutoEngine } from './auto/auto-engine';
import type { Engine, EngineChoice } from './engine';
import { GridEngine } from './grid/grid-engine';
import { HashLifeEngine } from './hashlife/hashlife-engine';
import { referenceEngine } from './reference/reference-engine';
import { TileEngine } from './tiles/tile-engine';

export interface EngineOptions {
  readonly choice?: EngineChoice;
  readonly maxBytes?: number;
}

const COMPILED = { grid: GridEngine, tiles: TileEngine, hashlife: HashLifeEngine };

/** A kind of board in words, and the compiled engines that run it. */
function boardOf(edges: Edges): { words: string; engines: (keyof typeof COMPILED)[] } {
  if (isFiniteBoard(edges)) return { words: 'a finite board', engines: ['grid'] };
  if (isUnbounded(edges)) return { words: 'the unbounded plane', engines: ['tiles', 'hashlife'] };
  return { words: 'a board with one infinite side', engines: ['tiles'] };
}

function emptyEngine(ruleAndEdges: RuleAndEdges, choice: EngineChoice, maxBytes: number): Engine {
  if (choice === 'reference') return referenceEngine(ruleAndEdges, maxBytes);
  if (!hasSimd()) {
    if (choice === 'auto') return referenceEngine(ruleAndEdges, maxBytes);
    throw new LifeError(
      `The ${choice} engine needs WebAssembly SIMD, which is not available here. Choose auto or reference.`,
    );
  }
  const { words, engines } = boardOf(ruleAndEdges.edges);
  if (choice === 'auto') {
    return new (engines.length > 1 ? AutoEngine : COMPILED[engines[0]])(ruleAndEdges, maxBytes);
  }
  if (engines.includes(choice)) return new COMPILED[choice](ruleAndEdges, maxBytes);
  throw new LifeError(
    `The ${choice} engine cannot run ${words}. Choose auto, ${engines.join(', ')} or reference.`,
  );
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const { choice = 'auto', maxBytes = LIMITS.defaultEngineBytes } = options;
  const engine = emptyEngine(universe, choice, maxBytes);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
