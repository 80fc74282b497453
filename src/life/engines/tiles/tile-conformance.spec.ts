import { LIMITS } from '../../common/limits';
import type { RuleAndEdges } from '../../rules/rulestring';
import { planeEdges, stripEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { TileEngine } from './tile-engine';

const create = (ruleAndEdges: RuleAndEdges) =>
  new TileEngine(ruleAndEdges, LIMITS.defaultEngineBytes);

/** A session touches a few dozen tiles, of 1 KB for each plane. The engine is allowed far more. */
const maxBytes = ({ rule }: RuleAndEdges) => 128 * 1024 * Math.ceil(Math.log2(rule.states));

describeConformance('The tiled engine on the plane', {
  create,
  maxBytes,
  edges: planeEdges,
  runs: 5,
});
describeConformance('The tiled engine on a strip', {
  create,
  maxBytes,
  edges: stripEdges,
  runs: 5,
});
