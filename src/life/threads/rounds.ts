/*
 * How threads share work. A round is a range of units, such as bands or tiles, that a kernel can
 * step in any order. It is cut into chunks, and each thread has a share of them. A thread that has
 * done its own share takes from the others', so a helper that is late or absent delays nothing.
 */
import { instantiate } from '../kernel/assembler';

/** What a kernel exports for threads. It returns a number, and a round gives the sum of those. */
export interface RangeKernel {
  stepRange(first: number, end: number, a: number, b: number, c: number): number;
}

/** What a helper needs to join in on one engine. */
export interface Assignment {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** The code of `Rounds`, and the control block that it works on. */
  readonly roundsModule: WebAssembly.Module;
  readonly control: WebAssembly.Memory;
  /** From 1 to `LAST_SERIAL`. A thread takes only chunks that bear its assignment's number. */
  readonly serial: number;
  /** The helper's own share. Share 0 is the engine's. */
  readonly share: number;
  readonly shares: number;
}

/** A thread's part in the rounds of one kernel. Each function waits only a few dozen microseconds. */
export interface Rounds {
  /** Begins a round and works on it. Returns how many chunks are done. */
  lead(serial: number, shares: number, ...range: Parameters<RangeKernel['stepRange']>): number;
  /** Works on one round after another, while they keep coming. Returns the count of rounds then. */
  follow(serial: number, share: number, shares: number): number;
}

export const CHUNKS_PER_SHARE = 32;
export const LAST_SERIAL = 2 ** 20 - 1;

/** Threads that write to one cache line slow each other down. */
export const LINE_WORDS = 16;

/** The words of the control block. */
export const CONTROL = {
  /** Counts the rounds. Helpers sleep on it. */
  round: 0,
  /** The number of the present assignment, or else `CLOSED` or `EXPIRED`. */
  serial: 1,
  /** The five arguments for the kernel. */
  range: 2,
  /** The engine sleeps on this count of chunks. */
  done: LINE_WORDS,
  sum: LINE_WORDS + 1,
  /** A line for each share. Its first word says which chunks nobody has taken. */
  shares: 2 * LINE_WORDS,
} as const;

/** The engine closes an assignment to give another. It expires when it has had no round for a while. */
export const CLOSED = 0;
export const EXPIRED = -1;

export const roundsOf = (
  { roundsModule, control }: Pick<Assignment, 'roundsModule' | 'control'>,
  { stepRange }: RangeKernel,
): Rounds => instantiate(roundsModule, control, { stepRange });
