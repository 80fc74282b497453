import type { Runner } from './runner';

/** The share of the work so far that may go to trials. */
const SHARE = 1 / 16;
/** Trials grow longer than this only when HashLife's stake does. */
const LONG_TRIAL_MS = 500;

/**
 * The time to risk on HashLife before giving up on it, given the tiles' pace and the distance to
 * go. HashLife starts slowly and gains as its cache fills, so its pace so far understates it. Over
 * a short distance it has no chance to gain.
 */
export function stakeMs(tileMsPerGeneration: number, distance: bigint): number {
  return distance < 4096n ? 0 : (tileMsPerGeneration * Number(distance)) / 3;
}

/** Decides when the other engine gets a trial, and for how long. Each lost trial doubles the next. */
export class TrialBudget {
  private usedMs = 0;
  private nextMs = 0;
  private readonly startMs: number;

  constructor(private readonly leader: Runner) {
    this.startMs = leader.spentMs;
  }

  /** The length of a trial that needs `leastMs`, or 0 if it cannot be afforded yet. */
  offer(leastMs: number, stake = 0): number {
    const workedMs = this.leader.spentMs - this.startMs;
    const length = Math.max(
      leastMs,
      Math.min(this.nextMs, LONG_TRIAL_MS + stake),
      stake - this.usedMs,
    );
    return SHARE * workedMs + stake - this.usedMs >= length ? length : 0;
  }

  spend(lengthMs: number): void {
    this.usedMs += lengthMs;
    this.nextMs = 2 * lengthMs;
  }
}
