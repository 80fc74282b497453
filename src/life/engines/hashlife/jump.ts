import { powerOfTwo } from '../../common/integers';
import type { Task } from '../../common/task';
import { mostNodesFor } from './emit-jump';
import { FRAME, WAITING, WALKER } from './layout';
import type { NodeStore } from './node-store';
import { NODES_PER_RESIZE, padded, trimmed, type Tree } from './tree';

/** A burst of work lasts well under a millisecond. The first are shorter still. */
const BURST_EFFORT = { first: 16, most: 2048 };
const RESIZES_PER_SLICE = 64;

/** The longest jump for which the stack is deep enough, as a power of two. */
export const highestExponent = (store: NodeStore): number => store.depth - 4;

/** One step of 2^exponent generations. It leaves the tree that it starts from as it is. */
export class Jump {
  /** The tree that is being padded, run or trimmed. */
  private work: Tree;
  private running = false;

  constructor(
    private readonly store: NodeStore,
    private readonly start: Tree,
    readonly exponent: number,
    /** 1 if the rule alternates, and the jump starts from an odd generation. */
    private readonly parity: number,
  ) {
    this.work = start;
  }

  *run(): Task<Tree> {
    const { store } = this;
    // Cells spread one place in a generation at most, and must stay within the central half.
    const level = Math.max(this.start.level + 2, this.exponent + 3);
    yield* this.resize((tree) => (tree.level < level ? padded(store, tree) : null));

    const slot = store.walkers.begin(this.work.root, this.work.level);
    this.running = true;
    for (let effort = BURST_EFFORT.first; ; effort = Math.min(2 * effort, BURST_EFFORT.most)) {
      if (store.room < mostNodesFor(1)) yield* store.reserve(mostNodesFor(1), () => this.roots());
      while (store.room < mostNodesFor(effort)) effort >>= 1;
      if (store.runBurst(this.exponent, this.parity, effort)) break;
      yield;
    }
    this.running = false;

    const margin = powerOfTwo(level - 2);
    const x = this.work.x + margin;
    const y = this.work.y + margin;
    this.work = { root: store.read(slot), level: level - 1, x, y };
    yield* this.resize((tree) => trimmed(store, tree));
    return this.work;
  }

  /** A guess at the share that is done, from how far each frame has come through its slots. */
  share(): number {
    const frames = this.frames().reverse();
    let share = 0;
    let weight = 1;
    for (let depth = 1; depth < frames.length; depth++) {
      const read = (field: number): number => this.store.read(frames[depth] + field);
      const phase = read(FRAME.phase);
      const length = read(FRAME.end) - read(FRAME.slots);
      const settled = (read(FRAME.settled) - read(FRAME.slots)) / length;
      // Branches that are too large for the jump spend all their time in the second phase.
      const phases = this.exponent + 1 < read(FRAME.level) ? 1 : 2;
      share += weight * (phases === 2 ? (phase + settled) / 2 : phase * settled);
      weight *= (read(FRAME.begun) - read(FRAME.settled)) / length / phases;
    }
    return share;
  }

  private *resize(change: (tree: Tree) => Tree | null): Task<void> {
    for (let count = 1; ; count++) {
      if (this.store.room < NODES_PER_RESIZE) {
        yield* this.store.reserve(NODES_PER_RESIZE, () => this.roots());
      }
      const changed = change(this.work);
      if (!changed) return;
      this.work = changed;
      if (count % RESIZES_PER_SLICE === 0) yield;
    }
  }

  /** The innermost first. */
  private frames(): number[] {
    const frames: number[] = [];
    let frame = this.running ? this.store.read(WALKER.frame) : 0;
    for (; frame; frame = this.store.read(frame + FRAME.parent)) frames.push(frame);
    return frames;
  }

  private roots(): number[] {
    const roots = [this.start.root, this.work.root];
    for (const frame of this.frames()) {
      const end = this.store.read(frame + FRAME.end);
      for (let at = frame + FRAME.branches; at < end; at += 4)
        roots.push(this.store.read(at) & ~WAITING);
    }
    return roots;
  }
}
