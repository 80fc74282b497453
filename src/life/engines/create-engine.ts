import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { hasSimd } from '../kernel/support';
import type { Universe } from '../patterns/universe';
import { boardKindOf, type BoardKind } from '../rules/edges';
import type { RuleAndEdges } from '../rules/rulestring';
import type { ThreadPool } from '../threads/thread-pool';
import { AutoEngine } from './auto/auto-engine';
import type { Engine, EngineChoice, EngineName } from './engine';
import { GridEngine } from './grid/grid-engine';
import { HashLifeEngine } from './hashlife/hashlife-engine';
import { referenceEngine } from './reference/reference-engine';
import { TileEngine } from './tiles/tile-engine';

export interface EngineOptions {
  readonly choice?: EngineChoice;
  readonly maxBytes?: number;
  /** Without it, one thread does all the work. */
  readonly pool?: ThreadPool;
}

type EngineClass = new (ruleAndEdges: RuleAndEdges, maxBytes: number, pool?: ThreadPool) => Engine;
type Compiled = Exclude<EngineName, 'reference'>;

const COMPILED: Record<Compiled, EngineClass> = {
  grid: GridEngine,
  tiles: TileEngine,
  hashlife: HashLifeEngine,
};

/** The compiled engines that run each kind of board. */
const SUITABLE: Record<BoardKind, Compiled[]> = {
  finite: ['grid'],
  plane: ['tiles', 'hashlife'],
  strip: ['tiles'],
};

function emptyEngine(ruleAndEdges: RuleAndEdges, options: EngineOptions): Engine {
  const { choice = 'auto', maxBytes = LIMITS.defaultEngineBytes, pool } = options;
  if (choice === 'reference') return referenceEngine(ruleAndEdges, maxBytes);
  if (!hasSimd()) {
    if (choice === 'auto') return referenceEngine(ruleAndEdges, maxBytes);
    throw new LifeError('engine-needs-simd', { engine: choice });
  }
  const board = boardKindOf(ruleAndEdges.edges);
  const suitable = SUITABLE[board];
  if (choice === 'auto') {
    return new (suitable.length > 1 ? AutoEngine : COMPILED[suitable[0]])(
      ruleAndEdges,
      maxBytes,
      pool,
    );
  }
  if (suitable.includes(choice)) return new COMPILED[choice](ruleAndEdges, maxBytes, pool);
  throw new LifeError('engine-unsuitable', { engine: choice, board, suitable });
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const engine = emptyEngine(universe, options);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
