import { MEGABYTE } from '../../life/common/limits';
import type { Status } from '../../workers/protocol/session-api';

/** A change of share can cost an engine its cache, so shares move in steps of the limit. */
const STEPS = 32;

/**
 * How much of one memory limit each board may take: what the others leave. HashLife fills any
 * memory with its cache, so against the others it counts for an equal part at most.
 */
export function memoryShares(
  limit: number,
  boards: readonly (Pick<Status, 'engine' | 'memoryBytes'> | null)[],
): number[] {
  const step = limit / STEPS;
  const held = boards.map((board) => {
    const bytes = Math.max(1, Math.ceil((board?.memoryBytes ?? 0) / step)) * step;
    return board?.engine === 'hashlife' ? Math.min(bytes, limit / boards.length) : bytes;
  });
  const total = held.reduce((sum, bytes) => sum + bytes);
  return held.map((own) => Math.max(MEGABYTE, Math.floor(limit - (total - own))));
}
