const MAX_LAG = 16;
/** A sample must have come back this many times in a row, and for a whole lag more. */
const MIN_REPEATS = 2;

/** Watches a series of numbers for a short period. That is a hint that a soup has settled, and no proof. */
export class Rhythm {
  /** The latest first. */
  private readonly samples = new Int32Array(MAX_LAG);
  /** For each lag, how many samples in a row were the same as the one that long before. */
  private readonly repeats = new Int32Array(MAX_LAG);

  reset(): void {
    this.samples.fill(-1);
  }

  /** Adds a sample, and says whether the series has begun to repeat. */
  add(sample: number): boolean {
    const { samples, repeats } = this;
    let isRepeating = false;
    for (let lag = MAX_LAG; lag > 0; lag--) {
      repeats[lag - 1] = samples[lag - 1] === sample ? repeats[lag - 1] + 1 : 0;
      if (repeats[lag - 1] >= MIN_REPEATS + lag) isRepeating = true;
      samples[lag - 1] = lag > 1 ? samples[lag - 2] : sample;
    }
    return isRepeating;
  }
}
