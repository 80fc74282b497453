import { wrap, type Endpoint } from 'comlink';
import { CANCELLED, failure, type Failure } from '../../../life/errors/result';

export type StartWorker = () => Endpoint & { terminate(): void };

/** An API across a thread. Comlink's own type splits a union of answers into one of promises. */
export type Remote<Api> = {
  [Key in keyof Api]: Api[Key] extends (...values: infer Values) => infer Answer
    ? (...values: Values) => Promise<Awaited<Answer>>
    : never;
};

const HEARTBEAT_MS = 1000;
/** Long enough for the slowest single piece of work, a snapshot of the largest board. */
const MAX_MISSED_BEATS = 20;
/** A worker that dies this often in a minute would only die again. */
const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

export const STOPPED: Failure = { ok: false, error: { code: 'worker-stopped' } };

interface Link<Api> {
  readonly worker: ReturnType<StartWorker>;
  /** `ping` answers with the name of a lock that the worker holds for life, if there are locks. */
  readonly remote: Remote<Api> & { ping(): Promise<string | null> };
}

/**
 * Starts a worker at the first call, watches it, and starts another at the first call after it has
 * died. Every call settles, which comlink alone does not promise.
 */
export class Supervisor<Api> {
  private link?: Link<Api>;
  private readonly pending = new Set<(failure: Failure) => void>();
  private heartbeat?: ReturnType<typeof setInterval>;
  private deaths: number[] = [];
  /** What every call gets once no worker will be started again. */
  private refusal?: Failure;

  constructor(
    private readonly startWorker: StartWorker,
    public onDeath?: (restarts: boolean) => void,
  ) {}

  call<Value>(send: (remote: Remote<Api>) => Promise<Value>): Promise<Value | Failure> {
    if (this.refusal) return Promise.resolve(this.refusal);
    const link = (this.link ??= this.start());
    this.heartbeat ??= this.startHeartbeat(link);
    return new Promise((settle) => {
      this.pending.add(settle);
      send(link.remote)
        .then(settle, (error) => settle(failure(error)))
        .finally(() => this.pending.delete(settle));
    });
  }

  /** Ends the worker and its calls. The next call starts another. */
  stop(result = CANCELLED): void {
    this.link?.worker.terminate();
    clearInterval(this.heartbeat);
    this.link = this.heartbeat = undefined;
    for (const settle of this.pending) settle(result);
    this.pending.clear();
  }

  close(): void {
    this.refusal = CANCELLED;
    this.stop();
  }

  private start(): Link<Api> {
    const worker = this.startWorker();
    const link = { worker, remote: wrap(worker) as unknown as Link<Api>['remote'] };
    worker.addEventListener('error', () => this.died(link));
    void link.remote.ping().then((lock) => {
      if (lock) void navigator.locks.request(lock, () => this.died(link));
    });
    return link;
  }

  /** Beats only while a call is waiting, so that an idle app does no work. */
  private startHeartbeat(link: Link<Api>): ReturnType<typeof setInterval> {
    let missed = 0;
    return setInterval(() => {
      if (this.pending.size === 0) {
        clearInterval(this.heartbeat);
        this.heartbeat = undefined;
      } else if (++missed > MAX_MISSED_BEATS) {
        this.died(link);
      } else {
        void link.remote.ping().then(() => (missed = 0));
      }
    }, HEARTBEAT_MS);
  }

  private died(link: Link<Api>): void {
    if (link !== this.link) return;
    const now = performance.now();
    this.deaths = [...this.deaths.filter((time) => now - time < RESTART_WINDOW_MS), now];
    if (this.deaths.length > MAX_RESTARTS) this.refusal = STOPPED;
    this.stop(STOPPED);
    this.onDeath?.(!this.refusal);
  }
}
