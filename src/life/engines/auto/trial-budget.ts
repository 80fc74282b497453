/** The share of the work, done and foreseen, that may go to trials. */
const SHARE = 1 / 16;
/** A far target foresees endless work, so only this much of it counts. */
const mostForeseenMs = (workedMs: number): number => 4 * workedMs + 150;
/** Trials grow longer than this only when the work ahead is longer still. */
const LONG_TRIAL_MS = 500;

/** Decides when the other engine gets a trial, and for how long. Each lost trial doubles the next. */
export class TrialBudget {
  private usedMs = 0;
  private nextMs = 0;

  /** The length of a trial that needs `leastMs`, or 0 if it cannot be afforded yet. */
  offer(workedMs: number, foreseenMs: number, leastMs: number): number {
    const length = Math.max(leastMs, Math.min(this.nextMs, LONG_TRIAL_MS + foreseenMs));
    const earned = SHARE * (workedMs + Math.min(foreseenMs, mostForeseenMs(workedMs)));
    return earned - this.usedMs >= length ? length : 0;
  }

  spend(lengthMs: number): void {
    this.usedMs += lengthMs;
    this.nextMs = 2 * lengthMs;
  }
}
