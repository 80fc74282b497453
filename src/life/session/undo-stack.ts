import { MEGABYTE } from '../common/limits';
import type { Task } from '../common/task';
import type { PatternInfo, Universe } from '../patterns/universe';
import type { Ages } from '../rendering/ages';
import { Footprint } from './footprint';
import type { SavedLog } from './observers/population-log';
import type { Selection } from './selection';
import type { Run } from './timeline';

const MAX_STEPS = 1000;
/** Estimates for a sample of the chart, and for its place in a list. */
const SAMPLE_BYTES = 160;
const POINTER_BYTES = 8;

/** What stays the same about a board through its edits. Opening another one starts a new identity. */
export interface Identity {
  readonly id: string;
  /** The revision at which it was opened. */
  readonly openedAt: number;
  info: PatternInfo;
  edited: boolean;
}

/** All that Undo brings back. */
export interface UndoEntry {
  readonly identity: Identity;
  readonly universe: Universe;
  readonly run: Run;
  readonly chart: SavedLog;
  readonly ages: Ages | null;
  /** Undefined where the edit did not concern the selection. */
  readonly selection?: Selection | null;
  /** Fills that the next command made pointless. They are done if Undo comes back here. */
  readonly skipped?: readonly (() => Task<unknown>)[];
}

/** A stack that forgets its oldest entries past its budget, but always keeps the last. */
export class UndoStack {
  /** Why entries have been forgotten, if any have. */
  dropped: 'memory' | 'count' | null = null;
  private entries: { entry: UndoEntry; bytes: number }[] = [];
  private readonly boards = new Footprint();
  private readonly origins = new Footprint();

  constructor(private readonly budgetBytes = 128 * MEGABYTE) {}

  get top(): UndoEntry | undefined {
    return this.entries.at(-1)?.entry;
  }

  /** Says whether older entries were dropped for lack of memory. */
  push(entry: UndoEntry): boolean {
    const bytes =
      this.boards.add(entry.universe.pattern) +
      this.origins.add(entry.run.origin.pattern) +
      this.chartBytes(entry.chart) +
      (entry.ages?.values.length ?? 0);
    this.entries.push({ entry, bytes });
    let total = this.entries.reduce((sum, each) => sum + each.bytes, 0);
    const overBudget = total > this.budgetBytes && this.entries.length > 1;
    while (
      this.entries.length > 1 &&
      (total > this.budgetBytes || this.entries.length > MAX_STEPS)
    ) {
      this.dropped = overBudget ? 'memory' : 'count';
      total -= this.entries.splice(0, 1)[0].bytes;
    }
    return overBudget;
  }

  pop(): void {
    this.entries.pop();
  }

  clear(): void {
    this.entries = [];
    this.dropped = null;
  }

  /** Samples that the entry before also has are shared, and cost nothing more. */
  private chartBytes({ samples }: SavedLog): number {
    const earlier = this.top?.chart.samples ?? [];
    const added = samples.filter((sample, at) => sample !== earlier[at]).length;
    return added * SAMPLE_BYTES + samples.length * POINTER_BYTES;
  }
}
