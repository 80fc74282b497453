import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { countedCells } from '../families/history/live-cells';
import { populationOf, type Pattern } from '../patterns/pattern';
import type { BoardDocument } from '../session/document';
import type { Runner } from '../session/runner';
import type { Packed } from '../storage/packed';
import { differingCells, packCells, unpackCells } from './cells';

/** The leading board as it stands. */
export interface Offer {
  readonly revision: number;
  readonly generation: bigint;
  readonly cells: Packed;
}

/**
 * One session's part in comparing two boards. Before each frame the leader `offer`s its cells, the
 * other `follow`s to that generation and finds the differences, and the leader `learn`s them. The
 * leader's run stands still from the offer to the frame, so the two never show different times.
 */
export class Comparison {
  holdsRun = false;
  private known?: { cells: Pattern; revision: number; generation: bigint };
  private offered?: { revision: number; generation: bigint; isAnswered: boolean };

  constructor(
    private readonly document: BoardDocument,
    private readonly runner: Runner,
  ) {}

  /** The cells to mark. Those from before an edit stay until the next are known, and do not blink. */
  get cells(): Pattern | undefined {
    const { known } = this;
    return known?.generation === this.document.live.generation ? known.cells : undefined;
  }

  /** Null unless it is exact for the board as it stands. */
  get count(): bigint | null {
    const { known } = this;
    return known?.revision === this.document.live.revision ? populationOf(known.cells) : null;
  }

  /** Null if there is nothing new to compare. A jump is compared where it ends. */
  *offer(): Task<Offer | null> {
    const { live } = this.document;
    const { revision, generation } = live;
    this.holdsRun = this.runner.activity !== 'jumping';
    if (!this.holdsRun || revision === this.offered?.revision) return null;
    const cells = yield* packCells(countedCells(yield* live.snapshotInSlices()));
    this.offered = { revision, generation, isAnswered: false };
    return { revision, generation, cells };
  }

  /** Goes along the timeline to a generation, and answers with the cells that differ there. */
  *follow(generation: bigint, cells: Packed): Task<Packed> {
    const { live, timeline } = this.document;
    const { earliest } = timeline;
    this.known = undefined;
    if (generation < earliest) throw new LifeError('before-timeline', { earliest });
    yield* this.runner.seek(generation);
    const differing = differingCells(yield* live.snapshotInSlices(), unpackCells(cells));
    this.known = { cells: differing, revision: live.revision, generation };
    return yield* packCells(differing);
  }

  /** `cells` are null if the other board could not follow. */
  learn(revision: number, cells: Packed | null): void {
    const { offered } = this;
    if (offered?.revision !== revision) return;
    offered.isAnswered = true;
    this.known = cells ? { ...offered, cells: unpackCells(cells) } : undefined;
  }

  /** Says whether the run may go on, now that a frame has been made. */
  release(): boolean {
    const releases = this.holdsRun && this.offered?.isAnswered === true;
    if (releases) this.holdsRun = false;
    return releases;
  }

  end(): void {
    this.holdsRun = false;
    this.known = this.offered = undefined;
  }
}
