import type { Task } from '../../common/task';

/** The part of a run that comes next. */
export interface Stretch {
  readonly goal: bigint;
  /** The person watches it run, and has not asked for one generation. */
  readonly running: boolean;
  /** The generations on the way are of no interest, and stopping at them would cost time. */
  readonly leaps: boolean;
}

export interface Arrival {
  /** The engine's time since the last arrival. */
  readonly workMs: number;
  /** It is at the stop that the observers agreed on, and not just at the end of a slice. */
  readonly atStop: boolean;
  /** It is at the generation that the person asked for. */
  readonly atEnd: boolean;
}

/** Takes notes on a run, and never changes the board. */
export interface RunObserver {
  /** The generation that it must see next. The run stops at the earliest that any observer names. */
  nextStop?(stretch: Stretch): bigint;
  /** The run waits for a task that this returns, but commands do not. */
  arrived(arrival: Arrival): Task<void> | void;
  /**
   * The board has been set, and not computed. `changedFrom` is the first generation that is no
   * longer what it was, or null if the board only went to another point of the same history.
   */
  rewound(changedFrom: bigint | null): void;
}
