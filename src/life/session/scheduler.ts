/**
 * Calls `work` again and again, letting messages through in between. `work` returns the
 * milliseconds until it has more to do, or Infinity to sleep until `wake`.
 */
export class Scheduler {
  // A timer would idle 4 ms between slices, and a promise would starve messages.
  private readonly channel = new MessageChannel();
  private timer?: ReturnType<typeof setTimeout>;
  private posted = false;

  constructor(private readonly work: () => number) {
    this.channel.port1.onmessage = () => {
      this.posted = false;
      this.runNow();
    };
  }

  private runNow(): void {
    clearTimeout(this.timer);
    const wait = this.work();
    if (wait <= 0) this.wake();
    else if (wait < Infinity) this.timer = setTimeout(() => this.runNow(), Math.ceil(wait));
  }

  wake(): void {
    if (!this.posted) this.channel.port2.postMessage(null);
    this.posted = true;
  }

  close(): void {
    clearTimeout(this.timer);
    this.channel.port1.close();
  }
}
