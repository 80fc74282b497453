/** About two milliseconds of stepping cells. */
const WORK_PER_SLICE = 20_000;

/**
 * Counts work in cells stepped, to say when to yield and when to give up. It never looks at the
 * clock, so that a result is the same on every machine.
 */
export class Effort {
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
