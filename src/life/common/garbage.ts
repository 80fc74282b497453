import { MEGABYTE } from './limits';

/** Enough to start a collection. */
const MOST_BYTES = 128 * MEGABYTE;

/**
 * Brings the next garbage collection nearer, which alone gives back the memory of an old engine. V8
 * collects when ordinary buffers pile up, and does not count shared ones. A buffer that is never
 * written to is counted, and takes no memory.
 */
export function countTowardsCollection(bytes = MOST_BYTES): void {
  try {
    void new ArrayBuffer(Math.min(bytes, MOST_BYTES));
  } catch {
    // A refusal comes only after a collection.
  }
}
