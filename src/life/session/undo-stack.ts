import { MEGABYTE } from '../common/limits';
import type { Rect } from '../patterns/geometry';
import type { PatternInfo, Universe } from '../patterns/universe';
import { Footprint } from './footprint';
import type { SavedLog } from './population-log';
import type { Run } from './timeline';

const MAX_STEPS = 1000;
/** Estimates for a sample of the chart, and for its place in a list. */
const [SAMPLE_BYTES, POINTER_BYTES] = [160, 8];

/** All that Undo brings back. */
export interface Moment {
  readonly universe: Universe;
  readonly info: PatternInfo;
  readonly run: Run;
  readonly chart: SavedLog;
  /** The selection, if the edit concerned one. */
  readonly area?: Rect;
}

/** A stack of moments that forgets the oldest past its budget, but always keeps the last. */
export class MomentStack {
  private entries: { moment: Moment; bytes: number }[] = [];
  private readonly boards = new Footprint();
  private readonly origins = new Footprint();

  constructor(private readonly budgetBytes = 128 * MEGABYTE) {}

  get top(): Moment | undefined {
    return this.entries.at(-1)?.moment;
  }

  push(moment: Moment): void {
    const bytes =
      this.boards.add(moment.universe.pattern) +
      this.origins.add(moment.run.origin.pattern) +
      this.chartBytes(moment.chart);
    this.entries.push({ moment, bytes });
    let total = this.entries.reduce((sum, entry) => sum + entry.bytes, 0);
    while (
      this.entries.length > 1 &&
      (total > this.budgetBytes || this.entries.length > MAX_STEPS)
    ) {
      total -= this.entries.splice(0, 1)[0].bytes;
    }
  }

  pop(): void {
    this.entries.pop();
  }

  clear(): void {
    this.entries = [];
  }

  /** Samples that the moment before also has are shared, and cost nothing more. */
  private chartBytes({ samples }: SavedLog): number {
    const earlier = this.top?.chart.samples ?? [];
    const added = samples.filter((sample, at) => sample !== earlier[at]).length;
    return added * SAMPLE_BYTES + samples.length * POINTER_BYTES;
  }
}
