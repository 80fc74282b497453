import { LIMITS } from '../../common/limits';
import { isFiniteBoard } from '../../rules/edges';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { PlainEngine } from './plain-engine';
import { ReferenceBoard } from './reference-board';
import { ReferencePlane } from './reference-plane';

/** An empty reference engine: the oracle for all others, and the fallback without WebAssembly. */
export function referenceEngine(
  ruleAndEdges: RuleAndEdges,
  maxBytes: number = LIMITS.defaultEngineBytes,
): PlainEngine {
  return isFiniteBoard(ruleAndEdges.edges)
    ? new ReferenceBoard(ruleAndEdges, maxBytes)
    : new ReferencePlane(ruleAndEdges, maxBytes);
}
