/**
 * Calls `work` again and again, letting messages through in between. `work` returns the
 * milliseconds until it has more to do, or Infinity to sleep until `wake`.
 */
export class Scheduler {
  // A timer would idle 4 ms between slices, and a promise would starve messages.
  // Node reads one port for as long as it has messages, so two take turns.
  private readonly channels = [new MessageChannel(), new MessageChannel()];
  private timer?: ReturnType<typeof setTimeout>;
  private posted = false;

  constructor(private readonly work: () => number) {
    for (const { port1 } of this.channels) port1.onmessage = () => this.runNow();
  }

  private runNow(): void {
    this.posted = false;
    clearTimeout(this.timer);
    const wait = this.work();
    if (wait <= 0) this.wake();
    else if (wait < Infinity) this.timer = setTimeout(() => this.wake(), Math.ceil(wait));
  }

  wake(): void {
    if (!this.posted) this.channels.reverse()[0].port2.postMessage(null);
    this.posted = true;
  }

  close(): void {
    clearTimeout(this.timer);
    for (const { port1 } of this.channels) port1.close();
  }
}
