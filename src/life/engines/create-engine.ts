import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import { families } from '../families/loader';
import type { NearRule } from '../kernel/rule-logic';
import { hasSimd } from '../kernel/support';
import type { Universe } from '../patterns/universe';
import { boardKindOf, type BoardKind } from '../rules/edges';
import type { LtlRule, Rule } from '../rules/rule';
import { checkEdges, type RuleAndEdges } from '../rules/rulestring';
import type { ThreadPool } from '../threads/thread-pool';
import { AutoEngine } from './auto/auto-engine';
import type { Engine, EngineChoice } from './engine';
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

type Create<Kind extends Rule> = (
  ruleAndEdges: RuleAndEdges<Kind>,
  maxBytes: number,
  pool?: ThreadPool,
) => Engine;

interface Listing {
  readonly name: EngineChoice;
  readonly rules: readonly Rule['kind'][];
  readonly boards: readonly BoardKind[];
  readonly create: Create<NearRule> | Create<LtlRule>;
}

const NEAR = ['life-like', 'history', 'table'] as const;
const near = (name: EngineChoice, boards: BoardKind[], create: Create<NearRule>): Listing => ({
  name,
  rules: NEAR,
  boards,
  create,
});
const createLtl: Create<LtlRule> = (...given) => new (families().LtlEngine)(...given);

/** The compiled engines, with what each runs. The choice `auto` takes the first that suits. */
const ENGINES: readonly Listing[] = [
  near('auto', ['plane'], (...given) => new AutoEngine(...given)),
  near('grid', ['finite'], (...given) => new GridEngine(...given)),
  near('tiles', ['plane', 'strip'], (...given) => new TileEngine(...given)),
  near('hashlife', ['plane'], (...given) => new HashLifeEngine(...given)),
  { name: 'ltl', rules: ['ltl'], boards: ['plane', 'finite'], create: createLtl },
];

function emptyEngine({ rule, edges }: RuleAndEdges, options: EngineOptions): Engine {
  const { choice = 'auto', maxBytes = LIMITS.defaultEngineBytes, pool } = options;
  checkEdges({ rule, edges });
  if (choice === 'reference') return referenceEngine({ rule, edges }, maxBytes);
  if (!hasSimd()) {
    if (choice === 'auto') return referenceEngine({ rule, edges }, maxBytes);
    throw new LifeError('engine-needs-simd', { engine: choice });
  }
  const board = boardKindOf(edges);
  const able = ENGINES.filter(
    ({ rules, boards }) => rules.includes(rule.kind) && boards.includes(board),
  );
  const listing = able.find(({ name }) => choice === 'auto' || name === choice);
  if (!listing) {
    const suitable = able.map(({ name }) => name).filter((name) => name !== 'auto');
    const isRule = rule.kind === 'ltl' || choice === 'ltl';
    throw new LifeError('engine-unsuitable', {
      engine: choice,
      board,
      suitable,
      ...(isRule && { rule: rule.name }),
    });
  }
  const create = (variant: Rule): Engine =>
    (listing.create as Create<Rule>)({ rule: variant, edges }, maxBytes, pool);
  return rule.kind === 'history' ? new (families().HistoryEngine)(rule, create) : create(rule);
}

/** An engine that holds the universe. Refuses a choice that cannot run it. */
export function createEngine(universe: Universe, options: EngineOptions = {}): Engine {
  const engine = emptyEngine(universe, options);
  engine.restore(universe.pattern, universe.generation);
  return engine;
}
