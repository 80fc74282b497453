import { abs, max, ratio } from '../common/integers';
import { MEGABYTE } from '../common/limits';
import type { Universe } from '../patterns/universe';
import { bytesBeyond, Footprint } from './footprint';

const TIMELINE_BYTES = 128 * MEGABYTE;
const MAX_MARKS = 2000;
const MAX_CHECKPOINTS = 256;
const EDIT_PLACES = 200;

/** The board just after an edit. It cannot be recomputed; once released, history starts later. */
interface Mark {
  readonly generation: bigint;
  universe: Universe | null;
  bytes: number;
}

/** A board that follows from a mark. It only saves time. */
interface Checkpoint {
  readonly mark: Mark;
  readonly universe: Universe;
  bytes: number;
}

const bytesOf = (kept: readonly (Mark | Checkpoint)[]): number =>
  kept.reduce((sum, each) => sum + each.bytes, 0);

/** One history of the board. Undo keeps these, and brings them back. */
export interface Run {
  /** Where the run began. */
  readonly origin: Universe;
  readonly marks: readonly Mark[];
  readonly latest: bigint;
}

/** The board after a run's last edit, if that comes later than a generation. */
export function editAhead({ marks }: Run, generation: bigint): Universe | undefined {
  const edit = marks.at(-1)?.universe;
  return edit && edit.generation > generation ? edit : undefined;
}

/** What time did: enough to get to any earlier generation exactly, within a memory budget. */
export class Timeline {
  run!: Run;
  /** The part of their budget that checkpoints may take, from the next one on. */
  checkpointShare = 1;
  /** Every unreleased mark, oldest first, also those of runs that only Undo can reach. */
  private readonly held: Mark[] = [];
  private checkpoints: Checkpoint[] = [];
  private readonly footprint = new Footprint();

  /** Half of the budget is for marks, and half for checkpoints. */
  constructor(
    universe: Universe,
    private readonly budgetBytes = TIMELINE_BYTES,
  ) {
    this.begin(universe);
  }

  get earliest(): bigint {
    return this.run.marks[0].generation;
  }

  /** Where the edits after the start lie, from 0 to 1, as closely as a slider can show. */
  editedAt(): number[] {
    const { earliest, run } = this;
    const places = run.marks
      .slice(1)
      .map(({ generation }) => ratio(generation - earliest, run.latest - earliest))
      .map((share) => Math.round(share * EDIT_PLACES) / EDIT_PLACES);
    return [...new Set(places)];
  }

  begin(universe: Universe, origin = universe): void {
    this.run = { origin, marks: [], latest: universe.generation };
    this.edited(universe);
  }

  /** Makes a timeline that starts late, as that of a stored board does, reach back to the origin. */
  reachOrigin(): void {
    const { origin, marks } = this.run;
    if (this.earliest <= origin.generation) return;
    // The run holds its origin in any case, so this costs no memory.
    const mark = { generation: origin.generation, universe: origin, bytes: 0 };
    this.held.unshift(mark);
    this.setRun({ ...this.run, marks: [mark, ...marks] });
  }

  /** Records an edit, and drops what lay after it. `amend` extends the edit before. */
  edited(universe: Universe, amend = false): void {
    const { generation } = universe;
    const mark = { generation, universe, bytes: this.footprint.add(universe.pattern) };
    const amended = this.run.marks.at(-1);
    if (amend && amended?.generation === generation && amended === this.held.at(-1)) {
      mark.bytes += amended.bytes;
      this.held.pop();
    }
    this.held.push(mark);
    let total = bytesOf(this.held);
    while (this.held.length > 1 && (total > this.budgetBytes / 2 || this.held.length > MAX_MARKS)) {
      total -= this.held[0].bytes;
      this.held.splice(0, 1)[0].universe = null;
    }
    const earlier = this.run.marks.filter((each) => each.universe && each.generation < generation);
    const origin = generation <= this.run.origin.generation ? universe : this.run.origin;
    this.setRun({ origin, marks: [...earlier, mark], latest: generation });
  }

  /** Returns to a run that Undo kept, with the board at `universe`. */
  resume(run: Run, universe: Universe): void {
    const marks = run.marks.filter((mark) => mark.universe);
    if (marks.length > 0 && marks[0].generation <= universe.generation)
      this.setRun({ ...run, marks });
    else this.begin(universe, run.origin);
  }

  reached(generation: bigint): void {
    if (generation > this.run.latest) this.run = { ...this.run, latest: generation };
  }

  /** The first edit after a generation, which a run that passes it must repeat. */
  editAfter(generation: bigint): Universe | null {
    const { marks } = this.run;
    if (marks[marks.length - 1].generation <= generation) return null;
    return marks.find((mark) => mark.generation > generation)?.universe ?? null;
  }

  /** The latest kept board from which a generation follows by the rule alone. */
  startFor(generation: bigint): Universe {
    const mark = this.markFor(max(generation, this.earliest));
    const checkpoint = this.checkpoints.findLast(
      (each) => each.mark === mark && each.universe.generation <= generation,
    );
    return checkpoint?.universe ?? (mark.universe as Universe);
  }

  checkpoint(universe: Universe): void {
    const { generation } = universe;
    if (this.startFor(generation).generation === generation) return;
    const later = this.checkpoints.findIndex((each) => each.universe.generation > generation);
    const place = later < 0 ? this.checkpoints.length : later;
    this.checkpoints.splice(place, 0, { mark: this.markFor(generation), universe, bytes: 0 });
    this.measure(place);
    const mostBytes = (this.checkpointShare * this.budgetBytes) / 2;
    while (bytesOf(this.checkpoints) > mostBytes || this.checkpoints.length > MAX_CHECKPOINTS) {
      const dropped = this.leastUseful(generation);
      this.checkpoints.splice(dropped, 1);
      // The next one may have shared tiles with it, and now keeps them alone.
      this.measure(dropped);
    }
  }

  keptBytes(): number {
    return bytesOf(this.held) + bytesOf(this.checkpoints);
  }

  /** A checkpoint costs what it does not share with the kept board before it. */
  private measure(place: number): void {
    const checkpoint = this.checkpoints.at(place);
    if (!checkpoint) return;
    const { pattern, generation } = checkpoint.universe;
    checkpoint.bytes = bytesBeyond(pattern, this.startFor(generation - 1n).pattern);
  }

  private markFor(generation: bigint): Mark {
    return this.run.marks.findLast((mark) => mark.generation <= generation) as Mark;
  }

  private setRun(run: Run): void {
    this.run = run;
    this.checkpoints = this.checkpoints.filter(
      ({ mark, universe }) =>
        universe.generation <= run.latest && this.markFor(universe.generation) === mark,
    );
  }

  /** Thins so that gaps grow with their distance from the present, where Back needs small ones. */
  private leastUseful(present: bigint): number {
    const generations = this.checkpoints.map(({ universe }) => universe.generation);
    const costs = generations.map((generation, at) => {
      const gap = (generations[at + 1] ?? this.run.latest) - (generations[at - 1] ?? this.earliest);
      return ratio(gap, gap + abs(present - generation));
    });
    return costs.indexOf(Math.min(...costs));
  }
}
