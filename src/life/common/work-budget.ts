/** A millisecond or two of work. */
const WORK_PER_SLICE = 1 << 15;

/**
 * Counts a task's work, to say when it should yield and when it should give up. A unit is about one
 * character read or one cell stepped. No clock is used, so a result is the same on every machine.
 */
export class WorkBudget {
  spent = 0;
  private yieldedAt = 0;

  constructor(private readonly allowed = Infinity) {}

  get exhausted(): boolean {
    return this.spent > this.allowed;
  }

  /** Says whether it is time to yield. */
  spend(work: number): boolean {
    this.spent += work;
    if (this.spent - this.yieldedAt < WORK_PER_SLICE) return false;
    this.yieldedAt = this.spent;
    return true;
  }
}
