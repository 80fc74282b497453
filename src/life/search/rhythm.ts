const MAX_LAG = 128;
const LONG_LAGS_EVERY = 16;
/** A sample must have come back this many times in a row, and for a whole lag more. */
const MIN_REPEATS = 2;
/** A power of two that holds what the longest lag needs. */
const KEPT = 512;

/** Watches a series of numbers for a short period. That is a hint that a soup has settled, and no proof. */
export class Rhythm {
  private readonly samples = new Int32Array(KEPT);
  private count = 0;

  reset(): void {
    this.count = 0;
  }

  /** Adds a sample, and says whether the series has begun to repeat. */
  add(sample: number): boolean {
    this.samples[this.count++ % KEPT] = sample;
    // Nearly all ash has a lag of 1, so the others are tried only now and then.
    const maxLag = this.count % LONG_LAGS_EVERY ? 1 : Math.min(MAX_LAG, this.count >> 1);
    for (let lag = 1; lag <= maxLag; lag++) if (this.repeatsAfter(lag)) return true;
    return false;
  }

  private repeatsAfter(lag: number): boolean {
    const { samples, count } = this;
    const first = count - lag - MIN_REPEATS;
    if (first < lag) return false;
    for (let at = count - 1; at >= first; at--) {
      if (samples[at % KEPT] !== samples[(at - lag) % KEPT]) return false;
    }
    return true;
  }
}
