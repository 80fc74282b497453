import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { hasSimd } from '../kernel/support';
import type { Universe } from '../patterns/universe';
import { boardKindOf, type BoardKind } from '../rules/edges';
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

/** The compiled engines that run each kind of board. */
const SUITABLE: Record<BoardKind, (keyof typeof COMPILED)[]> = {
  finite: ['grid'],
  plane: ['tiles', 'hashlife'],
  strip: ['tiles'],
};

function emptyEngine(ruleAndEdges: RuleAndEdges, choice: EngineChoice, maxBytes: number): Engine {
  if (choice === 'reference') return referenceEngine(ruleAndEdges, maxBytes);
  if (!hasSimd()) {
    if (choice === 'auto') return referenceEngine(ruleAndEdges, maxBytes);
    throw new LifeError('engine-needs-simd', { engine: choice });
  }
  const board = boardKindOf(ruleAndEdges.edges);
  const suitable = SUITABLE[board];
  if (choice === 'auto') {
    return new (suitable.length > 1 ? AutoEngine : COMPILED[suitable[0]])(ruleAndEdges, maxBytes);
  }
  if (suitable.includes(choice)) return new COMPILED[choice](ruleAndEdges, maxBytes);
  throw new LifeError('engine-unsuitable', { engine: choice, board, suitable });
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const { choice = 'auto', maxBytes = LIMITS.defaultEngineBytes } = options;
  const engine = emptyEngine(universe, choice, maxBytes);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
