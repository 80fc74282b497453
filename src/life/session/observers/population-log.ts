import { max } from '../../common/integers';
import type { PopulationSample } from '../api';

const MAX_SAMPLES = 4096;

/** The log at one time, for Undo to bring back. */
export interface SavedLog {
  readonly samples: readonly PopulationSample[];
  readonly spacing: bigint;
}

/**
 * The chart's data: a sample in each span of `spacing` generations that the run has passed through.
 * A span is one generation at first, and widens as the log fills.
 */
export class PopulationLog {
  private bySpan = new Map<bigint, PopulationSample>();
  private spacing = 1n;

  get samples(): PopulationSample[] {
    return [...this.bySpan.values()].sort((a, b) => (a.generation < b.generation ? -1 : 1));
  }

  get isThinned(): boolean {
    return this.spacing > 1n;
  }

  /** The first generation from `first` on that lacks a sample, or one past `last`. */
  nextWanted(first: bigint, last: bigint): bigint {
    let span = first / this.spacing;
    while (this.bySpan.has(span) && span * this.spacing <= last) span++;
    return max(first, span * this.spacing);
  }

  add(sample: PopulationSample): void {
    this.bySpan.set(sample.generation / this.spacing, sample);
    if (this.bySpan.size <= MAX_SAMPLES) return;
    const { samples } = this;
    const gaps = samples.slice(1).map(({ generation }, at) => generation - samples[at].generation);
    const median = gaps.sort((a, b) => (a < b ? -1 : 1))[MAX_SAMPLES / 2];
    this.restore({ samples, spacing: 2n * max(this.spacing, median) });
  }

  save(): SavedLog {
    return { samples: this.samples, spacing: this.spacing };
  }

  restore({ samples, spacing }: SavedLog): void {
    this.spacing = spacing;
    // The last entry for a key wins, and the earliest sample of each span should stay.
    this.bySpan = new Map(samples.toReversed().map((each) => [each.generation / spacing, each]));
  }

  dropFrom(generation: bigint): void {
    const samples = this.samples.filter((sample) => sample.generation < generation);
    this.restore({ samples, spacing: samples.length < MAX_SAMPLES / 4 ? 1n : this.spacing });
  }
}
