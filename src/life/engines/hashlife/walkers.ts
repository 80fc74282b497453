import type { ThreadPool, Workplace } from '../../threads/thread-pool';
import { StepSpoiled } from '../../kernel/kernel-memory';
import { FRAME, REGISTER, STACK, WALKER } from './layout';
import type { NodeStore } from './node-store';

/** The second walker's scratch and stack, and the highest level that it can take. */
export const SECOND_WALKER = { bytes: STACK + 2 ** 16, level: 200, leastShare: 0.3 };
/** How long sharing is tried, and how long it is left if the second walker made too few nodes. That doubles each time. */
const BURSTS = { shared: 32, alone: 96, mostAlone: 768 };

/** A unit of effort takes about as long as this many vectors do in the other engines. */
export const WORK_PER_EFFORT = 60;

/** The state of the one or two walkers that work through a jump. The first is at address 0. */
export class Walkers {
  private isSharing = false;
  private burstsLeft = 0;
  private failures = 0;
  private made = [0, 0];

  /** `second` is 0 if there is only one. */
  constructor(
    private readonly store: Pick<NodeStore, 'read' | 'write'>,
    private readonly second: number,
    firstStackEnd: number,
  ) {
    store.write(REGISTER.secondWalker, second);
    store.write(WALKER.stackEnd, firstStackEnd);
    store.write(WALKER.partner, second);
    if (second) store.write(second + WALKER.stackEnd, second + SECOND_WALKER.bytes);
  }

  /** How many nodes each has made or entered into the table. */
  get nodeCounts(): [first: number, second: number] {
    const { store, second } = this;
    return [store.read(WALKER.nodeCount), second && store.read(second + WALKER.nodeCount)];
  }

  /** Returns the address of the slot that will hold the result. */
  begin(root: number, level: number): number {
    this.dismissSecond();
    return this.startStack(0, root, level);
  }

  /** Call this before the nodes are counted anew, which frees those that were set aside too. */
  forgetNodes(): void {
    for (const walker of [0, this.second]) {
      for (const field of [WALKER.free, WALKER.next, WALKER.chunkEnd, WALKER.nodeCount]) {
        this.store.write(walker + field, 0);
      }
    }
  }

  /** Takes account of one burst. A narrow jump has little to lend, and then two walkers are slower than one. */
  shouldShare(): boolean {
    if (this.burstsLeft-- > 0) return this.isSharing;
    const made = this.nodeCounts;
    const [first, second] = made.map((count, at) => count - this.made[at]);
    const hasFailed = this.isSharing && second < SECOND_WALKER.leastShare * first;
    if (this.isSharing) this.failures = hasFailed ? this.failures + 1 : 0;
    this.isSharing = !hasFailed;
    const alone = Math.min(BURSTS.alone * 2 ** (this.failures - 1), BURSTS.mostAlone);
    this.burstsLeft = hasFailed ? alone : BURSTS.shared;
    this.made = made;
    return this.isSharing;
  }

  /** Runs both side by side. Says whether that has finished a jump. */
  runBoth(pool: ThreadPool, workplace: Workplace, work: number, values: number[]): boolean {
    const { store } = this;
    store.write(REGISTER.isShared, 1);
    const done = pool.run(workplace, 0, 2, work, values);
    if (done === null) throw new StepSpoiled();
    store.write(REGISTER.isShared, 0);
    store.write(REGISTER.stop, 0);
    return done > 0;
  }

  /** The results that it has found stay in their nodes. */
  dismissSecond(): void {
    if (!this.second) return;
    const slot = this.startStack(this.second, 0, SECOND_WALKER.level);
    this.store.write(this.second + STACK + FRAME.begun, slot + 4);
  }

  /** The outermost frame has no branches, and one slot. */
  private startStack(walker: number, square: number, level: number): number {
    const { store } = this;
    const frame = walker + STACK;
    const slot = frame + FRAME.branches;
    store.write(walker + WALKER.frame, frame);
    for (const field of [FRAME.slots, FRAME.settled, FRAME.begun]) store.write(frame + field, slot);
    store.write(frame + FRAME.end, slot + 4);
    store.write(frame + FRAME.level, level);
    store.write(slot, square);
    return slot;
  }
}
