import { powerOfTwo } from '../../common/integers';
import type { Task } from '../../common/task';
import { NODES_PER_MOVE } from './emit-jump';
import { FRAME, REGISTER, STACK } from './layout';
import type { NodeStore } from './node-store';
import { NODES_PER_RESIZE, padded, trimmed, type Tree } from './tree';

/** A burst of moves lasts well under a millisecond. The first are shorter still. */
const MOVES_PER_BURST = { first: 16, most: 2048 };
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

    store.write(REGISTER.frame, STACK);
    store.write(REGISTER.level, level);
    store.write(STACK, this.work.root);
    store.write(STACK + FRAME.waiting, 1);
    this.running = true;
    for (let burst = MOVES_PER_BURST.first; ; burst = Math.min(2 * burst, MOVES_PER_BURST.most)) {
      if (store.room < NODES_PER_MOVE) yield* store.reserve(NODES_PER_MOVE, () => this.roots());
      const moves = Math.min(burst, Math.floor(store.room / NODES_PER_MOVE));
      if (!store.machine.jump(this.exponent, this.parity, moves)) break;
      yield;
    }
    this.running = false;

    const margin = powerOfTwo(level - 2);
    const [x, y] = [this.work.x + margin, this.work.y + margin];
    this.work = { root: store.read(STACK), level: level - 1, x, y };
    yield* this.resize((tree) => trimmed(store, tree));
    return this.work;
  }

  /** A guess at the share that is done, from the squares that each frame still waits for. */
  share(): number {
    let [share, weight] = [0, 1];
    for (const frame of this.frames()) {
      const waiting = this.store.read(frame + FRAME.waiting);
      const second = this.store.read(frame + FRAME.phase) === 1;
      const slots = second ? 4 : 9;
      const done = waiting ? 31 - Math.clz32(waiting & -waiting) : slots;
      // A frame whose squares are too large to run twice spends all its time in the second phase.
      const level = this.work.level - (frame - STACK) / FRAME.bytes;
      const firstShare = this.exponent + 1 < level ? 0 : 0.5;
      const phaseShare = second ? 1 - firstShare : firstShare;
      share += weight * ((second ? firstShare : 0) + (phaseShare * done) / slots);
      weight *= phaseShare / slots;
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

  private *frames(): Generator<number> {
    const innermost = this.running ? this.store.read(REGISTER.frame) : STACK;
    for (let frame = STACK + FRAME.bytes; frame <= innermost; frame += FRAME.bytes) yield frame;
  }

  private roots(): number[] {
    const roots = [this.start.root, this.work.root];
    for (const frame of this.frames()) {
      for (let at = frame; at <= frame + FRAME.node; at += 4) roots.push(this.store.read(at));
    }
    return roots;
  }
}
