import { MEGABYTE } from '../common/limits';
import {
  changesSoon,
  CONTROL,
  leftOf,
  newControl,
  shareStart,
  STATE,
  takeChunks,
  type Assignment,
  type RangeKernel,
} from './rounds';

/** A thread that passes each message to `help`, and ends when that says so. */
export interface Helper {
  postMessage(assignment: Assignment): void;
  terminate(): unknown;
}

/** A kernel on a shared memory, as the engine's own thread has it. */
export interface Workplace extends Pick<Assignment, 'module' | 'memory'> {
  readonly kernel: RangeKernel;
}

/** Work is counted in vectors of 128 cells. */
const POLICY = {
  /** Less than this in a round takes longer to hand out than to do. */
  minRoundWork: 12_000,
  /** Starting a thread keeps a core busy for some 40 ms, so the rounds must first add up to this. */
  startAfterWork: 80_000_000,
  /** A chunk takes under a millisecond. A helper that holds one for this long is given up. */
  patienceMs: 250,
};
const CHUNKS_PER_SHARE = 8;
/** A busy helper collects no garbage, so it is replaced once it may be holding this much. */
const MOST_HELD_BYTES = 32 * MEGABYTE;

/** Spreads the steps of engines over helper threads. The engine's own thread always works too. */
export class ThreadPool {
  readonly policy: typeof POLICY;
  private helpers: Helper[] = [];
  private assignment?: { workplace: Workplace; control: Int32Array; shares: number };
  private workBeforeStart: number;
  private stalls = 0;
  /** The size of each memory when helpers last left it, and the sum of those that these helpers have had. */
  private readonly sizes = new WeakMap<WebAssembly.Memory, number>();
  private heldBytes = 0;

  constructor(
    private readonly startHelper: () => Helper,
    /** Counts the engine's own thread. It may be changed at any time. */
    public threads: number,
    policy: Partial<typeof POLICY> = {},
  ) {
    this.policy = { ...POLICY, ...policy };
    this.workBeforeStart = this.policy.startAfterWork;
  }

  /** Says whether a round of this much work is worth sharing. */
  wants(work: number): boolean {
    if (this.threads < 2 || work < this.policy.minRoundWork) return false;
    return (this.workBeforeStart -= work) < 0;
  }

  /** Starts the helpers ahead of some rounds, if those will repay it. */
  expect(roundWork: number, rounds: number): void {
    const work = roundWork * rounds;
    if (roundWork < this.policy.minRoundWork || work < this.workBeforeStart) return;
    this.workBeforeStart = 0;
    this.start(Math.min(this.threads - 1, Math.floor(work / this.policy.startAfterWork)));
  }

  /** For an engine that has use for one helper, and knows that its work is long. */
  startOne(): void {
    if (this.stalls > 0) return;
    this.workBeforeStart = 0;
    this.start(Math.min(this.threads - 1, 1));
  }

  /**
   * Does a round, and returns the sum of the kernel's answers. Null says that a helper has died or
   * stalled. It may yet write to the memory at any time, so the engine must leave that.
   */
  run(
    workplace: Workplace,
    first: number,
    end: number,
    work: number,
    values: readonly number[],
  ): number | null {
    const { control, shares } = this.assign(workplace, work, end - first);
    const grain = Math.ceil((end - first) / (shares * CHUNKS_PER_SHARE));
    const chunks = Math.ceil((end - first) / grain);
    control[CONTROL.first] = first;
    control[CONTROL.end] = end;
    control[CONTROL.chunks] = chunks;
    control[CONTROL.grain] = grain;
    for (let at = 0; at < values.length; at++) control[CONTROL.values + at] = values[at];
    control[CONTROL.done] = control[CONTROL.sum] = 0;
    for (let share = 0; share < shares; share++) {
      const size = shareStart(share + 1, shares, chunks) - shareStart(share, shares, chunks);
      Atomics.store(control, leftOf(share), size);
    }
    announce(control);
    takeChunks(workplace.kernel, control, 0, shares);
    if (this.awaitChunks(control, chunks)) return Atomics.load(control, CONTROL.sum);
    this.stop();
    // Where helpers keep failing, they are tried ever more rarely.
    this.workBeforeStart = this.policy.startAfterWork * 4 ** ++this.stalls;
    return null;
  }

  /** Ends the helpers. Later work starts others. */
  stop(): void {
    this.close();
    this.heldBytes = 0;
    for (const helper of this.helpers.splice(0)) helper.terminate();
  }

  private start(count: number): void {
    try {
      while (this.helpers.length < count) this.helpers.push(this.startHelper());
    } catch {
      // The system has no more threads to give, and the others do the work.
    }
  }

  private assign(
    workplace: Workplace,
    work: number,
    units: number,
  ): NonNullable<typeof this.assignment> {
    // Each share should be worth its thread.
    const useful = Math.max(2, Math.floor((2 * work + 1) / this.policy.minRoundWork));
    const shares = Math.min(this.threads, useful, Math.max(2, units));
    const now = this.assignment;
    const isOpen = now && Atomics.load(now.control, CONTROL.state) === STATE.open;
    const fits = now && now.shares <= this.threads && now.shares >= shares;
    if (isOpen && fits && now.workplace === workplace) return now;
    const isNew = !this.sizes.has(workplace.memory) && now?.workplace.memory !== workplace.memory;
    if (!this.close() || (isNew && this.heldBytes > MOST_HELD_BYTES)) this.stop();
    this.start(shares - 1);
    const control = newControl(shares);
    const { module, memory } = workplace;
    this.helpers
      .slice(0, shares - 1)
      .forEach((helper, at) =>
        helper.postMessage({ module, memory, control, share: at + 1, shares }),
      );
    return (this.assignment = { workplace, control, shares });
  }

  /** Says whether the helpers are still there to take another assignment. */
  private close(): boolean {
    if (!this.assignment) return true;
    const { control, workplace } = this.assignment;
    const { byteLength } = workplace.memory.buffer;
    this.assignment = undefined;
    this.heldBytes += byteLength - (this.sizes.get(workplace.memory) ?? 0);
    this.sizes.set(workplace.memory, byteLength);
    const before = Atomics.compareExchange(control, CONTROL.state, STATE.open, STATE.closed);
    announce(control);
    return before === STATE.open;
  }

  private awaitChunks(control: Int32Array, chunks: number): boolean {
    // Many short waits, so that a computer that wakes from sleep does not blame its helpers.
    const WAITS = 10;
    for (let timeouts = 0; timeouts < WAITS;) {
      const done = Atomics.load(control, CONTROL.done);
      if (done === chunks) return true;
      if (changesSoon(control, CONTROL.done, done)) continue;
      Atomics.store(control, CONTROL.isWaiting, 1);
      const outcome = Atomics.wait(control, CONTROL.done, done, this.policy.patienceMs / WAITS);
      Atomics.store(control, CONTROL.isWaiting, 0);
      if (outcome === 'timed-out') timeouts++;
    }
    return false;
  }
}

function announce(control: Int32Array): void {
  Atomics.add(control, CONTROL.round, 1);
  if (Atomics.load(control, CONTROL.sleepers) > 0) Atomics.notify(control, CONTROL.round);
}
