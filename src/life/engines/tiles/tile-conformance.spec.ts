import { LIMITS } from '../../common/limits';
import type { RuleAndEdges } from '../../rules/rulestring';
import { usePool } from '../../threads/testing/pools';
import { planeEdges, stripEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { TileEngine } from './tile-engine';

/** A session touches a few dozen tiles, of 1 KB for each plane. The engine is allowed far more. */
const maxBytes = ({ rule }: RuleAndEdges) => 128 * 1024 * Math.ceil(Math.log2(rule.states));

describe.each([1, 2, 5])('On %i threads', (threads) => {
  const pool = threads > 1 ? usePool(threads).pool : undefined;
  const createWithin = (ruleAndEdges: RuleAndEdges, limit = LIMITS.defaultEngineBytes) =>
    new TileEngine(ruleAndEdges, limit, pool);
  const subject = { create: createWithin, createWithin, maxBytes, runs: pool ? 3 : 5 };
  describeConformance('the tiled engine on the plane', { ...subject, edges: planeEdges });
  describeConformance('the tiled engine on a strip', { ...subject, edges: stripEdges });
});
