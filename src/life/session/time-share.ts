/** However long a piece of work took, the run goes on this soon. */
const MAX_REST_MS = 1000;

/** Keeps a board in the background to its share of one core, by rests between its slices of work. */
export class TimeShare {
  private share = 1;
  private restUntil = 0;

  set(share: number): void {
    if (share > this.share) this.restUntil = 0;
    this.share = share;
  }

  restMs(now: number): number {
    return Math.max(0, this.restUntil - now);
  }

  worked(from: number, to: number): void {
    if (this.share >= 1) return;
    const paidOffAt = Math.max(this.restUntil, from) + (to - from) / this.share;
    this.restUntil = Math.min(paidOffAt, to + MAX_REST_MS);
  }
}
