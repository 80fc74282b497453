/** However long a piece of work took, the run goes on this soon. */
const MAX_REST_MS = 1000;
/** About what the page and the painter need to show a new view. */
const MAKE_WAY_MS = 80;

/** Keeps a board to its share of one core, by rests between its slices of work. */
export class TimeShare {
  private share = 1;
  private restUntil = 0;
  private madeWayAt = -Infinity;

  set(share: number): void {
    if (share > this.share) this.restUntil = 0;
    this.share = share;
  }

  restMs(now: number): number {
    return Math.max(0, this.restUntil - now);
  }

  /** A rest that follows another too soon is left out, so these take a third of the time at most. */
  makeWay(now: number): void {
    if (now < this.madeWayAt + 3 * MAKE_WAY_MS) return;
    this.madeWayAt = now;
    this.restUntil = Math.max(this.restUntil, now + MAKE_WAY_MS);
  }

  worked(from: number, to: number): void {
    if (this.share >= 1) return;
    const paidOffAt = Math.max(this.restUntil, from) + (to - from) / this.share;
    this.restUntil = Math.min(paidOffAt, to + MAX_REST_MS);
  }
}
