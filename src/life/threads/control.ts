import { compileRounds } from './emit-rounds';
import {
  CHUNKS_PER_SHARE,
  CLOSED,
  CONTROL,
  LAST_SERIAL,
  roundsOf,
  type Assignment,
  type RangeKernel,
  type Rounds,
} from './rounds';

let compiled: WebAssembly.Module | undefined;

/** The engine's side of the control block. Making one throws if the system has no memory to give. */
export class Control {
  /** How many threads the last assignment has. */
  shares = 0;
  private readonly memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  private readonly words = new Int32Array(this.memory.buffer);
  private rounds!: Rounds;
  private serial = 0;

  get isOpen(): boolean {
    return Atomics.load(this.words, CONTROL.serial) === this.serial;
  }

  /** Begins an assignment, and gives what its helpers must know of that. */
  open(kernel: RangeKernel, shares: number): Omit<Assignment, 'module' | 'memory' | 'share'> {
    const code = { roundsModule: (compiled ??= compileRounds()), control: this.memory };
    this.rounds = roundsOf(code, kernel);
    this.serial = (this.serial % LAST_SERIAL) + 1;
    this.shares = shares;
    Atomics.store(this.words, CONTROL.serial, this.serial);
    return { ...code, serial: this.serial, shares };
  }

  /** Says whether the helpers are still there to take another assignment. */
  close(): boolean {
    const before = Atomics.compareExchange(this.words, CONTROL.serial, this.serial, CLOSED);
    Atomics.add(this.words, CONTROL.round, 1);
    Atomics.notify(this.words, CONTROL.round);
    return before === this.serial;
  }

  /** Returns the sum of the kernel's answers, or null if a helper has held a chunk for too long. */
  run(first: number, end: number, values: readonly number[], patienceMs: number): number | null {
    const { words, serial, shares } = this;
    // Many short waits, so that a computer that wakes from sleep does not blame its helpers.
    const WAITS = 10;
    let done = this.rounds.lead(serial, shares, first, end, values[0], values[1], values[2]);
    for (let timeouts = 0; done < shares * CHUNKS_PER_SHARE;) {
      if (timeouts === WAITS) return null;
      if (Atomics.wait(words, CONTROL.done, done, patienceMs / WAITS) === 'timed-out') timeouts++;
      done = Atomics.load(words, CONTROL.done);
    }
    return words[CONTROL.sum];
  }
}
