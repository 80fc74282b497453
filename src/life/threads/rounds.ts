/*
 * How threads share work. A round is a range of units, such as bands or tiles, that a kernel can
 * step in any order. It is cut into chunks, and each thread has a share of them. A thread that has
 * done its own share takes from the others', so a helper that is late or absent delays nothing.
 */

/** What a kernel exports for threads. It returns a number, and a round gives the sum of those. */
export interface RangeKernel {
  stepRange(first: number, end: number, a: number, b: number, c: number): number;
}

/** What a helper needs to join in on one engine. */
export interface Assignment {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly control: Int32Array;
  /** The helper's own share. Share 0 is the engine's. */
  readonly share: number;
  readonly shares: number;
}

/** Threads that write to one cache line slow each other down. */
const LINE_WORDS = 16;

/** The words of the control block. */
export const CONTROL = {
  /** Counts the rounds. Helpers sleep on it. */
  round: 0,
  sleepers: 1,
  state: 2,
  first: 3,
  end: 4,
  chunks: 5,
  grain: 6,
  /** Three arguments for the kernel. */
  values: 7,
  /** The engine sleeps on this count of chunks. */
  done: LINE_WORDS,
  sum: LINE_WORDS + 1,
  isWaiting: LINE_WORDS + 2,
} as const;

/** The engine closes an assignment to give another. It expires when it has had no round for a while. */
export const STATE = { open: 0, closed: 1, expired: 2 } as const;

/** Where a share counts its chunks that nobody has taken. */
export const leftOf = (share: number): number => (2 + share) * LINE_WORDS;

export const shareStart = (share: number, shares: number, chunks: number): number =>
  Math.ceil((share * chunks) / shares);

export const newControl = (shares: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(4 * leftOf(shares)));

/** Steps chunks until none is left, and returns how many. */
export function takeChunks(
  kernel: RangeKernel,
  control: Int32Array,
  own: number,
  shares: number,
): number {
  let done = 0;
  let sum = 0;
  for (let turn = 0; turn < shares; turn++) {
    const share = (own + turn) % shares;
    for (let left; (left = Atomics.sub(control, leftOf(share), 1)) > 0; done++) {
      // The round is read only now: it cannot end, or change, while this thread holds a chunk.
      const chunk = shareStart(share + 1, shares, control[CONTROL.chunks]) - left;
      const first = control[CONTROL.first] + chunk * control[CONTROL.grain];
      const end = Math.min(first + control[CONTROL.grain], control[CONTROL.end]);
      const at = CONTROL.values;
      sum = (sum + kernel.stepRange(first, end, control[at], control[at + 1], control[at + 2])) | 0;
    }
  }
  if (done === 0) return 0;
  Atomics.add(control, CONTROL.sum, sum);
  Atomics.add(control, CONTROL.done, done);
  return done;
}

/** Waking a thread takes longer than the usual wait, so a thread first looks this many times. */
const SPINS = 8000;

/** Says whether a word of the control block has changed within a few dozen microseconds. */
export function changesSoon(control: Int32Array, word: number, value: number): boolean {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(control, word) !== value) return true;
  return false;
}
