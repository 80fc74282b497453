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

const counted = new WeakSet<WebAssembly.Memory>();
let memories = 0;

/**
 * Counts what a shared memory has just taken. While there has been no other, a collection has no
 * engine to give back, and would only slow the one run of a command.
 */
export function countSharedBytes(memory: WebAssembly.Memory, bytes: number): void {
  if (!counted.has(memory)) memories++;
  counted.add(memory);
  if (memories > 1) countTowardsCollection(bytes);
}
