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
/** Comments are kept with what has been read from them. */
const CHARACTER_BYTES = 16;

/** What stays the same about a board through its edits. Opening another one starts a new identity. */
export interface Identity {
  readonly id: string;
  /** The revision at which it was opened. */
  readonly openedAt: number;
  info: PatternInfo;
  edited: boolean;
  /** Whether a LOOP in its script counts. */
  loops: boolean;
}

/** Undoing a change to the notes alone leaves the cells and the generation as they are. */
export interface NotesEntry {
  /** Only the parts that were changed, since a board is renamed outside its history too. */
  readonly notes?: Partial<PatternInfo>;
}

/** All that Undo brings back. */
export interface UndoEntry extends NotesEntry {
  readonly identity: Identity;
  readonly universe: Universe;
  readonly run: Run;
  readonly chart: SavedLog;
  readonly ages: Ages | null;
  readonly trails?: Ages | null;
  /** Undefined where the edit did not concern the selection. */
  readonly selection?: Selection | null;
  /** Fills that the next command made pointless. They are done if Undo comes back here. */
  readonly skipped?: readonly (() => Task<unknown>)[];
}

export const hasBoard = (entry?: NotesEntry): entry is UndoEntry => !!entry && 'universe' in entry;

/** A stack that forgets its oldest entries past its budget, but always keeps the last. */
export class UndoStack {
  /** Why entries have been forgotten, if any have. */
  dropped: 'memory' | 'count' | null = null;
  private entries: { entry: UndoEntry | NotesEntry; bytes: number }[] = [];
  private readonly boards = new Footprint();
  private readonly origins = new Footprint();

  constructor(private readonly budgetBytes = 128 * MEGABYTE) {}

  get top(): UndoEntry | NotesEntry | undefined {
    return this.entries.at(-1)?.entry;
  }

  /** Says whether older entries were dropped for lack of memory. */
  push(entry: UndoEntry | NotesEntry): boolean {
    const characters = entry.notes?.comments?.reduce((sum, line) => sum + line.length, 0) ?? 0;
    const bytes = characters * CHARACTER_BYTES + (hasBoard(entry) ? this.boardBytes(entry) : 0);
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

  private boardBytes({ universe, run, chart, ages, trails }: UndoEntry): number {
    const cells = this.boards.add(universe.pattern) + this.origins.add(run.origin.pattern);
    return (
      cells + this.chartBytes(chart) + (ages?.values.length ?? 0) + (trails?.values.length ?? 0)
    );
  }

  /** Samples that the entry before also has are shared, and cost nothing more. */
  private chartBytes({ samples }: SavedLog): number {
    const earlier = this.entries.map(({ entry }) => entry).findLast(hasBoard)?.chart.samples ?? [];
    const added = samples.filter((sample, at) => sample !== earlier[at]).length;
    return added * SAMPLE_BYTES + samples.length * POINTER_BYTES;
  }
}
