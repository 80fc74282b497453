/** Keeps a side job, such as taking samples, to a share of the time that passes. */
export class TimeBudget {
  private leftMs: number;
  private updatedAt: number;

  /** `burstMs` is how much unused time may be saved up. */
  constructor(
    private readonly share: number,
    private readonly burstMs = 0,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.leftMs = burstMs;
    this.updatedAt = now();
  }

  get available(): boolean {
    const now = this.now();
    this.leftMs = Math.min(this.burstMs, this.leftMs + (now - this.updatedAt) * this.share);
    this.updatedAt = now;
    return this.leftMs >= 0;
  }

  /** Does some work, whether or not there is time for it, and charges for it. */
  spend<Value>(work: () => Value): Value {
    const start = this.now();
    const value = work();
    this.leftMs -= this.now() - start;
    return value;
  }

  refill(): void {
    this.leftMs = this.burstMs;
  }
}
