import { serve } from '../../workers/lifeline';
import { SessionHost } from '../../workers/session-host';

/** A worker that answers comlink's calls with `api`, on this thread. */
export class FakeWorker extends EventTarget {
  /** While this is set, it answers nothing. */
  hung = false;
  terminated = false;
  private readonly inside = new EventTarget();

  constructor(private readonly api: object & { close?(): void }) {
    super();
    serve(api, {
      addEventListener: this.inside.addEventListener.bind(this.inside),
      removeEventListener: this.inside.removeEventListener.bind(this.inside),
      postMessage: (data: unknown) => this.deliver(this, data),
    });
  }

  postMessage(data: unknown) {
    this.deliver(this.inside, data);
  }

  terminate() {
    this.terminated = true;
    this.api.close?.();
  }

  crash() {
    this.dispatchEvent(new Event('error'));
  }

  private deliver(target: EventTarget, data: unknown) {
    void Promise.resolve().then(() => {
      if (!this.hung && !this.terminated)
        target.dispatchEvent(new MessageEvent('message', { data }));
    });
  }
}

export const lifeWorker = () => new FakeWorker(new SessionHost());

/** Waits for a condition, on real timers. */
export async function until(holds: () => unknown): Promise<void> {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries > 3000) throw new Error(`It never held that ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
