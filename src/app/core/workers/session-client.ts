import { transfer } from 'comlink';
import {
  animationFrames,
  defer,
  EMPTY,
  exhaustMap,
  filter,
  merge,
  repeat,
  share,
  Subject,
  timer,
  type Observable,
} from 'rxjs';
import type { ErrorData } from '../../../life/errors/life-error';
import type { Failure, Result } from '../../../life/errors/result';
import type * as Api from '../../../workers/protocol/session-api';
import { isCrowded } from '../cores';
import { Supervisor, type Remote, type StartWorker } from './supervisor';

/** A flash is two changes, so four pictures a second make two flashes at most. */
const CALM_INTERVAL_MS = 250;
/** A board that is not on show reports this often, for its tab and its autosave. */
const UNSEEN_INTERVAL_MS = { changing: 250, justRunning: 1000 };
const SCREEN_FRAME_MS = 17;
/** Where frames take their time from the engine or from a click, they are this much rarer. */
const REST_WHEN_CROWDED = 2;

/** The page's side of one session: commands go out in order, and generations come back. */
export class SessionClient {
  /** The sequence number of the last command. */
  sent = 0;
  /** What commands had to report, in their order. */
  readonly outcomes$ = new Subject<Api.Outcome>();
  /** The worker is gone. With `true`, the next command starts a new, empty one. */
  readonly deaths$ = new Subject<boolean>();
  /** Frames that could not be made. */
  readonly failures$ = new Subject<Failure>();
  /** Without a canvas, it gets a status now and then, and no pictures. */
  isShown = true;
  /** Each frame waits for this. */
  beforeFrame?: () => Promise<unknown>;
  private readonly asked$ = new Subject<void>();

  /**
   * Frames are pulled one at a time, and only while something may change. So a slow page skips
   * generations, nothing queues, and a paused app does no work.
   */
  readonly generations$ = this.asked$.pipe(
    exhaustMap(() =>
      defer(() => this.pull()).pipe(
        repeat({ delay: () => (this.stale ? this.nextTurn() : EMPTY) }),
      ),
    ),
    filter((frame) => frame !== null),
    share(),
  );

  private readonly worker: Supervisor<Api.SessionApi>;
  private viewport?: Api.Viewport;
  private shown = { sequence: 0, revision: -1 };
  private stale = false;
  /** The frame that a worker died on is asked for again. */
  private restarted = false;
  private painting = false;
  private spare?: ArrayBuffer;
  private calmUntil = 0;
  private restMs = 0;
  private threads = 1;
  private share?: Api.Share;

  /** While `calm` says so, pictures come too slowly to flash. */
  constructor(
    startWorker: StartWorker,
    private readonly calm: () => boolean = () => false,
  ) {
    this.worker = new Supervisor(startWorker, (restarts) => {
      this.shown.sequence = this.sent;
      this.restarted = restarts;
      if (this.viewport) this.look(this.viewport);
      const { threads, share } = this;
      this.threads = 1;
      this.share = undefined;
      this.useThreads(threads);
      if (share) this.useShare(share);
      this.deaths$.next(restarts);
    });
  }

  /** The last status does not yet show every command. */
  get behind(): boolean {
    return this.shown.sequence < this.sent;
  }

  async execute(command: Api.Command): Promise<Result<Api.Outcome>> {
    const sequence = ++this.sent;
    const answer = this.worker.call((session) => session.execute(command, sequence));
    this.refresh();
    const result = await answer;
    if (result.ok) this.outcomes$.next(result.value);
    const isShort = !result.ok && result.error.code === 'out-of-memory';
    return isShort ? { ...result, error: this.explain(result.error) } : result;
  }

  query<Type extends keyof Api.Queries>(
    query: Api.Query<Type>,
  ): Promise<Result<Api.Queries[Type]['answer']>> {
    const answer = this.worker.call((session) => session.query(query));
    return answer as Promise<Result<Api.Queries[Type]['answer']>>;
  }

  look(viewport: Api.Viewport): void {
    this.viewport = viewport;
    void this.worker.call((session) => session.look(viewport));
    this.refresh();
  }

  useThreads(count: number): void {
    if (count === this.threads) return;
    this.threads = count;
    void this.worker.call((session) => session.useThreads(count));
  }

  /** The page and the painter are about to be busy, and the engine can wait. */
  makeWay(): void {
    if (isCrowded(1)) void this.worker.call((session) => session.makeWay());
  }

  useShare(share: Api.Share): void {
    if (JSON.stringify(share) === JSON.stringify(this.share)) return;
    this.share = share;
    void this.worker.call((session) => session.useShare(share));
  }

  /** Running out of a share is not the same as reaching the limit, and has another remedy. */
  explain(error: ErrorData): ErrorData {
    const { maxBytes = 0 } = (error.params ?? {}) as { maxBytes?: number };
    const isShared = error.code === 'out-of-memory' && maxBytes >= (this.share?.bytes ?? Infinity);
    return isShared ? { ...error, code: 'out-of-shared-memory' } : error;
  }

  /** For what is neither a command nor a query. */
  call<Value>(send: (session: Remote<Api.SessionApi>) => Promise<Value>): Promise<Value | Failure> {
    return this.worker.call(send);
  }

  /** The next picture waits until the last is painted, and reuses the buffer that this frees. */
  async handBack(painted: Promise<ArrayBuffer | undefined>): Promise<void> {
    this.painting = true;
    this.spare = await painted;
    this.painting = false;
  }

  close(): void {
    this.worker.close();
  }

  /** Asks for a frame. */
  refresh(): void {
    this.stale = true;
    this.restMs = 0;
    this.asked$.next();
  }

  private nextTurn(): Observable<unknown> {
    const restMs = Math.max(this.restMs, this.isShown ? 0 : UNSEEN_INTERVAL_MS.changing);
    // Each animation frame wakes several of the browser's threads, on cores that the engine could use.
    return restMs > SCREEN_FRAME_MS ? merge(timer(restMs), this.asked$) : animationFrames();
  }

  private restAfter({ restMs }: Api.Frame): number {
    if (!this.isShown) return UNSEEN_INTERVAL_MS.justRunning;
    return isCrowded(this.threads) ? REST_WHEN_CROWDED * restMs : restMs;
  }

  private async pull(): Promise<Api.Frame | null> {
    // Even without it, this lets the other commands of one event go first, so that one frame shows all.
    await this.beforeFrame?.();
    const mustWait = this.painting || (this.calm() && performance.now() < this.calmUntil);
    const withPicture = this.isShown && !mustWait;
    const spare = withPicture && this.spare ? transfer(this.spare, [this.spare]) : undefined;
    if (spare) this.spare = undefined;
    this.stale = this.isShown && mustWait;
    this.restMs = 0;
    const result = await this.worker.call((session) => session.nextFrame(withPicture, spare));
    if (!result.ok) this.failures$.next(result);
    if (!result.ok || !result.value) {
      this.stale = result.ok || this.restarted;
      this.restarted = false;
      return null;
    }
    const { status, picture } = result.value;
    if (picture && status.revision !== this.shown.revision) {
      this.shown.revision = status.revision;
      this.calmUntil = performance.now() + CALM_INTERVAL_MS;
    }
    this.shown.sequence = status.sequence;
    this.stale ||= this.behind || status.catchingUp;
    if (!this.stale) this.restMs = this.restAfter(result.value);
    this.stale ||= status.activity !== 'paused';
    return result.value;
  }
}
