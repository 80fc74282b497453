import { transfer, wrap, type Remote } from 'comlink';
import type { Frame, Viewport } from '../../life/session/frame';
import { CANCELLED, type Result } from '../../life/errors/result';
import type {
  Command,
  Outcome,
  Question,
  Questions,
  SessionApi,
} from '../../life/session/commands-api';
import type { WorkerHandle } from '../workers';

const HEARTBEAT_MS = 1000;
/** Long enough for the slowest single piece of work, a snapshot of the largest board. */
const MAX_MISSED_BEATS = 20;

/** One life worker, from its start to its death. A call to a dead worker settles as cancelled. */
export class SessionLink {
  private readonly remote: Remote<SessionApi>;
  private readonly pending = new Set<(result: Result<never>) => void>();
  private heartbeat?: ReturnType<typeof setInterval>;
  private dead = false;

  constructor(
    private readonly worker: WorkerHandle,
    private readonly onDeath: () => void,
  ) {
    this.remote = wrap<SessionApi>(worker);
    worker.addEventListener('error', () => this.die());
    void this.remote.ping().then((lock) => {
      if (lock) void navigator.locks.request(lock, () => this.die());
    });
  }

  execute(command: Command): Promise<Result<Outcome>> {
    const bytes =
      command.type === 'open' && typeof command.source !== 'string' ? [command.source.buffer] : [];
    return this.watched(() => this.remote.execute(transfer(command, bytes)));
  }

  query<Type extends keyof Questions>(
    question: Question<Type>,
  ): Promise<Result<Questions[Type]['answer']>> {
    return this.watched(
      () => this.remote.query(question) as Promise<Result<Questions[Type]['answer']>>,
    );
  }

  nextFrame(viewport: Viewport, spare?: ArrayBuffer): Promise<Result<Frame | null>> {
    return this.watched(() => this.remote.nextFrame(viewport, spare && transfer(spare, [spare])));
  }

  private watched<Value>(call: () => Promise<Result<Value>>): Promise<Result<Value>> {
    if (this.dead) return Promise.resolve(CANCELLED);
    this.heartbeat ??= this.startHeartbeat();
    return new Promise((settle, reject) => {
      this.pending.add(settle);
      call()
        .then(settle, reject)
        .finally(() => this.pending.delete(settle));
    });
  }

  /** Beats only while a call is waiting, so that an idle app does no work. */
  private startHeartbeat(): ReturnType<typeof setInterval> {
    let missed = 0;
    return setInterval(() => {
      if (this.pending.size === 0) {
        clearInterval(this.heartbeat);
        this.heartbeat = undefined;
      } else if (++missed > MAX_MISSED_BEATS) {
        this.die();
      } else {
        void this.remote.ping().then(() => (missed = 0));
      }
    }, HEARTBEAT_MS);
  }

  private die(): void {
    if (this.dead) return;
    this.dead = true;
    this.worker.terminate();
    for (const settle of this.pending) settle(CANCELLED);
    this.pending.clear();
    this.onDeath();
  }
}
