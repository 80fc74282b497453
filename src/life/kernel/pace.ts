/** The most work between two looks at the clock, in vectors of 128 cells: under a millisecond. */
const WORK_PER_LOOK = 65536;

/** More generations than one call can compute, and few enough to count in a number. */
const MAX_GENERATIONS = 2n ** 50n;

/** Computes generations in small portions. */
export interface Stepper {
  /** Whether the last whole generation is odd. It changes when the next one is whole. */
  readonly parity: number;
  /** Works on the next generation, for about `allowance` at most. Returns the work done, never 0. */
  work(allowance: number): number;
}

/** Counts generations, and keeps a stepper to a time budget without slowing small patterns. */
export class Pace {
  generation = 0n;

  advance(stepper: Stepper, target: bigint, budgetMs: number): boolean {
    const remaining = target - this.generation;
    const wanted = Number(remaining < MAX_GENERATIONS ? remaining : MAX_GENERATIONS);
    const deadline = performance.now() + budgetMs;
    const portion = Math.ceil(WORK_PER_LOOK * Math.max(0, Math.min(1, budgetMs))) || 1;
    let done = 0;
    try {
      for (let allowance = portion; done < wanted;) {
        const { parity } = stepper;
        allowance -= stepper.work(allowance);
        done += parity ^ stepper.parity;
        if (allowance > 0) continue;
        if (performance.now() >= deadline) break;
        allowance = portion;
      }
    } finally {
      this.generation += BigInt(done);
    }
    return this.generation >= target;
  }
}
