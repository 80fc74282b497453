import { LIMITS } from '../../common/limits';
import { isFiniteBoard } from '../../rules/edges';
import type { Laws } from '../../rules/laws';
import type { PlainEngine } from './plain-engine';
import { ReferenceBoard } from './reference-board';
import { ReferencePlane } from './reference-plane';

/** An empty reference engine: the oracle for all others, and the fallback without WebAssembly. */
export function referenceEngine(
  laws: Laws,
  maxBytes: number = LIMITS.defaultEngineBytes,
): PlainEngine {
  return isFiniteBoard(laws.edges)
    ? new ReferenceBoard(laws, maxBytes)
    : new ReferencePlane(laws, maxBytes);
}
