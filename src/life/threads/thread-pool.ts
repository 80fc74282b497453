import { MEGABYTE } from '../common/limits';
import { Control } from './control';
import type { Assignment, RangeKernel } from './rounds';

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
  minRoundWork: 7000,
  /** Starting a thread keeps a core busy for some 40 ms, so the rounds must first add up to this. */
  startAfterWork: 25_000_000,
  /** A chunk takes under a millisecond. A helper that holds one for this long is given up. */
  patienceMs: 250,
};
/** A busy helper collects no garbage, so it is replaced once it may be holding this much. */
const MOST_HELD_BYTES = 32 * MEGABYTE;

/** Spreads the steps of engines over helper threads. The engine's own thread always works too. */
export class ThreadPool {
  readonly policy: typeof POLICY;
  private helpers: Helper[] = [];
  private control?: Control;
  /** That of the present assignment. */
  private workplace?: Workplace;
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
    if ((this.workBeforeStart -= work) >= 0) return false;
    try {
      this.control ??= new Control();
    } catch {
      // The system has no memory to give, and the engine's own thread does the work.
      this.workBeforeStart = Infinity;
    }
    return this.control !== undefined;
  }

  /** Starts the helpers ahead of some rounds, if those will repay it. */
  expect(roundWork: number, rounds: number): void {
    const work = roundWork * rounds;
    if (roundWork < this.policy.minRoundWork || work < this.workBeforeStart) return;
    this.workBeforeStart = 0;
    this.start(Math.min(this.threads - 1, Math.floor(work / this.policy.startAfterWork)));
  }

  /**
   * Does a round that the pool `wants`, and returns the sum of the kernel's answers. Null says that a
   * helper has died or stalled. It may yet write to the memory at any time, so the engine must leave that.
   */
  run(
    workplace: Workplace,
    first: number,
    end: number,
    work: number,
    values: readonly number[],
  ): number | null {
    const control = this.control as Control;
    this.assign(control, workplace, work, end - first);
    const sum = control.run(first, end, values, this.policy.patienceMs);
    if (sum !== null) return sum;
    this.stop();
    this.control = undefined;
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

  private assign(control: Control, workplace: Workplace, work: number, units: number): void {
    // Each share should be worth its thread.
    const useful = Math.max(2, Math.floor((work + 1) / this.policy.minRoundWork));
    const shares = Math.min(this.threads, useful, Math.max(2, units));
    const fits = control.shares <= this.threads && control.shares >= shares;
    if (fits && this.workplace === workplace && control.isOpen) return;
    const isNew = !this.sizes.has(workplace.memory) && this.workplace?.memory !== workplace.memory;
    if (!this.close() || (isNew && this.heldBytes > MOST_HELD_BYTES)) this.stop();
    this.start(shares - 1);
    const { module, memory, kernel } = workplace;
    const terms = { ...control.open(kernel, shares), module, memory };
    this.helpers
      .slice(0, shares - 1)
      .forEach((helper, at) => helper.postMessage({ ...terms, share: at + 1 }));
    this.workplace = workplace;
  }

  /** Says whether the helpers are still there to take another assignment. */
  private close(): boolean {
    const { workplace } = this;
    if (!workplace || !this.control) return true;
    const { byteLength } = workplace.memory.buffer;
    this.workplace = undefined;
    this.heldBytes += byteLength - (this.sizes.get(workplace.memory) ?? 0);
    this.sizes.set(workplace.memory, byteLength);
    return this.control.close();
  }
}
