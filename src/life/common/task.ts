/**
 * Long work, cut into slices. A task yields at least every few milliseconds, with the share done
 * (0 to 1) if it knows it. Whoever drives it can answer messages in between, or drop it to cancel.
 */
export type Task<Result> = Generator<number | undefined, Result, void>;

/** Runs a task to its end without a break. */
export function finish<Result>(task: Task<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (step.value !== undefined) onProgress?.(step.value);
  }
}
