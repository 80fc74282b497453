import { LIMITS } from '../../common/limits';
import { usePool } from '../../threads/testing/pools';
import { finiteEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { GridEngine } from './grid-engine';

describe.each([1, 2, 5])('On %i threads', (threads) => {
  const pool = threads > 1 ? usePool(threads).pool : undefined;
  describeConformance('the grid engine', {
    create: (ruleAndEdges) => new GridEngine(ruleAndEdges, LIMITS.defaultEngineBytes, pool),
    createWithin: (ruleAndEdges, maxBytes) => new GridEngine(ruleAndEdges, maxBytes, pool),
    edges: finiteEdges,
    runs: pool ? 5 : 12,
    // Two buffers, with a bit for each cell and plane, 32 spare bytes in a row and three spare rows.
    // The board's measures and the blocks' flags take a little more.
    maxBytes: ({ rule, edges }) =>
      2 * Math.ceil(Math.log2(rule.states)) * (edges.width / 8 + 32) * (edges.height + 3) +
      8 * edges.height +
      300,
  });
});
