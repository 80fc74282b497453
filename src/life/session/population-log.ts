import type { PopulationSample } from './commands-api';

const MAX_SAMPLES = 4096;

/** The log at one time, for Undo to bring back. */
export interface SavedLog {
  readonly samples: readonly PopulationSample[];
  readonly spacing: bigint;
}

/** The chart's data: every generation at first, and ever wider spaced as the run grows. */
export class PopulationLog {
  samples: PopulationSample[] = [];
  private spacing = 1n;

  /** The earliest generation that is worth a sample. */
  get nextWanted(): bigint {
    const last = this.samples.at(-1);
    return last ? last.generation + this.spacing : 0n;
  }

  get isThinned(): boolean {
    return this.spacing > 1n;
  }

  add(sample: PopulationSample): void {
    if (sample.generation < this.nextWanted) return;
    this.samples.push(sample);
    if (this.samples.length <= MAX_SAMPLES) return;
    this.spacing =
      (2n * (sample.generation - this.samples[0].generation)) / BigInt(MAX_SAMPLES) + 1n;
    let wanted = 0n;
    this.samples = this.samples.filter(({ generation }) => {
      if (generation < wanted) return false;
      wanted = generation + this.spacing;
      return true;
    });
  }

  save(): SavedLog {
    return { samples: [...this.samples], spacing: this.spacing };
  }

  restore({ samples, spacing }: SavedLog): void {
    this.samples = [...samples];
    this.spacing = spacing;
  }

  dropFrom(generation: bigint): void {
    this.samples = this.samples.filter((sample) => sample.generation < generation);
    if (this.samples.length < MAX_SAMPLES / 4) this.spacing = 1n;
  }
}
