import { instantiate } from '../kernel/assembler';
import { CONTROL, EXPIRED, roundsOf, type Assignment } from './rounds';

/** An idle helper ends, because only that lets go of an engine's memory for certain. */
const IDLE_MS = 5000;

/** Runs on a helper thread, until its assignment is over. Says whether to wait for another. */
export function help(assignment: Assignment): boolean {
  const { module, memory, control, serial, share, shares } = assignment;
  const rounds = roundsOf(assignment, instantiate(module, memory));
  const words = new Int32Array(control.buffer);
  for (;;) {
    const round = rounds.follow(serial, share, shares);
    const present = Atomics.load(words, CONTROL.serial);
    if (present !== serial) return present !== EXPIRED;
    if (Atomics.wait(words, CONTROL.round, round, IDLE_MS) === 'timed-out') {
      Atomics.compareExchange(words, CONTROL.serial, serial, EXPIRED);
    }
  }
}
