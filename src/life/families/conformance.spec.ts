import fc from 'fast-check';
import { MEGABYTE } from '../common/limits';
import { createEngine } from '../engines/create-engine';
import type { EngineChoice } from '../engines/engine';
import { finiteEdges, planeEdges, stripEdges } from '../engines/testing/arbitraries';
import { describeConformance } from '../engines/testing/conformance';
import { EMPTY } from '../patterns/pattern';
import { parseRule } from '../rules/parse-rule';
import type { LtlRule } from '../rules/rule';
import type { RuleAndEdges } from '../rules/rulestring';
import { usePool } from '../threads/testing/pools';
import type { ThreadPool } from '../threads/thread-pool';
import {
  HISTORY_RULES,
  ltlBoards,
  ltlRules,
  ruleFrom,
  TABLE_FAMILIES,
} from './testing/arbitraries';

function subject(choice: EngineChoice, pool?: ThreadPool) {
  const createWithin = (ruleAndEdges: RuleAndEdges, maxBytes?: number) =>
    createEngine({ ...ruleAndEdges, pattern: EMPTY, generation: 0n }, { choice, maxBytes, pool });
  return { create: createWithin, createWithin, runs: pool ? 2 : 5, maxBytes: () => 64 * MEGABYTE };
}

const families = { History: HISTORY_RULES, ...TABLE_FAMILIES };
const FILLS_SPACE =
  '@RULE Fill\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n000001\n111112\n122210\n222220';

describe.each([1, 2, 5])('On %i threads', (threads) => {
  const pool = threads > 1 ? usePool(threads).pool : undefined;
  describeConformance('the grid engine', {
    ...subject('grid', pool),
    edges: finiteEdges,
    families: { ...families, 'space-filling': fc.constant(ruleFrom(FILLS_SPACE)) },
  });
  describeConformance('the tiled engine', {
    ...subject('tiles', pool),
    edges: fc.oneof(stripEdges, planeEdges),
    families,
  });
  describeConformance('the Larger than Life engine, on a board,', {
    ...subject('ltl', pool),
    edges: (rule) => ltlBoards(rule as LtlRule),
    families: {
      'short-range': ltlRules(fc.integer({ min: 1, max: 4 })),
      'long-range': ltlRules(fc.integer({ min: 8, max: 10 })),
      listed: fc
        .constantFrom('R2,C0,S6-9,11,B0,7-8,NM', 'R3,C4,M1,S,B1,3,5-9,NC')
        .map((name) => parseRule(name)),
    },
  });
  describeConformance('the Larger than Life engine, on the plane,', {
    ...subject('ltl', pool),
    edges: planeEdges,
    families: { 'short-range': ltlRules(fc.integer({ min: 1, max: 3 }), 20) },
  });
});

describeConformance('HashLife', { ...subject('hashlife'), edges: planeEdges, families });
describeConformance('Auto', { ...subject('auto'), edges: planeEdges, families, runs: 2 });
