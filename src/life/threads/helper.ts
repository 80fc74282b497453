import {
  changesSoon,
  CONTROL,
  STATE,
  takeChunks,
  type Assignment,
  type RangeKernel,
} from './rounds';

/** An idle helper ends, because only that lets go of an engine's memory for certain. */
const IDLE_MS = 5000;

/** Runs on a helper thread, until its assignment is over. Says whether to wait for another. */
export function help({ module, memory, control, share, shares }: Assignment): boolean {
  const { exports } = new WebAssembly.Instance(module, { host: { memory } });
  for (;;) {
    const round = Atomics.load(control, CONTROL.round);
    const state = Atomics.load(control, CONTROL.state);
    if (state !== STATE.open) return state === STATE.closed;
    takeChunks(exports as unknown as RangeKernel, control, share, shares);
    if (Atomics.load(control, CONTROL.isWaiting)) Atomics.notify(control, CONTROL.done);
    if (changesSoon(control, CONTROL.round, round)) continue;
    Atomics.add(control, CONTROL.sleepers, 1);
    if (Atomics.wait(control, CONTROL.round, round, IDLE_MS) === 'timed-out') {
      Atomics.compareExchange(control, CONTROL.state, STATE.open, STATE.expired);
    }
    Atomics.sub(control, CONTROL.sleepers, 1);
  }
}
