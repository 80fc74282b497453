import { LIMITS } from '../../common/limits';
import type { RuleAndEdges } from '../../rules/rulestring';
import { planeEdges, stripEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { TileEngine } from './tile-engine';

const create = (ruleAndEdges: RuleAndEdges) =>
  new TileEngine(ruleAndEdges, LIMITS.defaultEngineBytes);

describeConformance('The tiled engine on the plane', { create, edges: planeEdges, runs: 5 });
describeConformance('The tiled engine on a strip', { create, edges: stripEdges, runs: 5 });
