import { LIMITS } from '../../common/limits';
import { finiteEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { GridEngine } from './grid-engine';

describeConformance('The grid engine', {
  create: (ruleAndEdges) => new GridEngine(ruleAndEdges, LIMITS.defaultEngineBytes),
  edges: finiteEdges,
  // Two buffers, with a bit for each cell and plane, 32 spare bytes in a row and three spare rows.
  // The board's measures and the blocks' flags take a little more.
  maxBytes: ({ rule, edges }) =>
    2 * Math.ceil(Math.log2(rule.states)) * (edges.width / 8 + 32) * (edges.height + 3) +
    4 * edges.height +
    300,
});
