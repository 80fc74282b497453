/** Lets the long calls on one board run one after another, in the order in which they were made. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private open = 0;

  get isBusy(): boolean {
    return this.open > 0;
  }

  /** An abort ends the wait at once. The work must heed the signal itself. */
  async take<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    const before = this.last;
    const own = (this.isBusy && signal ? untilAborted(before, signal) : before).then(work);
    this.last = Promise.allSettled([before, own]).then(() => undefined);
    this.open++;
    try {
      return await own;
    } finally {
      this.open--;
    }
  }
}

function untilAborted(wait: Promise<unknown>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort, { once: true });
    void wait.then(() => resolve(signal.removeEventListener('abort', abort)));
  });
}
