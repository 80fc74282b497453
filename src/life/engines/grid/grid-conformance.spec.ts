import { LIMITS } from '../../common/limits';
import { finiteEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { GridEngine } from './grid-engine';

describeConformance('The grid engine', {
  create: (ruleAndEdges) => new GridEngine(ruleAndEdges, LIMITS.defaultEngineBytes),
  edges: finiteEdges,
});
