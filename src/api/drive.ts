import type { Task } from '../life/common/task';
import type { WorkOptions } from './types';

const SLICE_MS = 2;

/** Shared by all work, so that a loop of short calls lets the event loop turn too. */
let sliceEnd = 0;

/** A timer would idle for a millisecond or more, and far longer in a hidden tab. */
function nextTurn(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs a task to its end, and lets the event loop turn every few milliseconds. */
export async function drive<Result>(
  task: Task<Result>,
  { signal, onProgress }: WorkOptions = {},
): Promise<Result> {
  signal?.throwIfAborted();
  let share = 0;
  for (;;) {
    if (performance.now() > sliceEnd) {
      onProgress?.(share);
      await nextTurn();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    const step = task.next();
    if (step.done) {
      onProgress?.(1);
      return step.value;
    }
    if (step.value !== undefined && step.value > share) share = Math.min(1, step.value);
  }
}
