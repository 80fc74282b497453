import { transfer } from 'comlink';
import { animationFrames, defer, EMPTY, exhaustMap, filter, repeat, share, Subject } from 'rxjs';
import type { Failure, Result } from '../../../life/errors/result';
import type * as Api from '../../../workers/protocol/session-api';
import { Supervisor, type StartWorker } from './supervisor';

/** A flash is two changes, so four pictures a second make two flashes at most. */
const CALM_INTERVAL_MS = 250;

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
  private readonly asked$ = new Subject<void>();

  /**
   * Frames are pulled one at a time, and only while something may change. So a slow page skips
   * generations, nothing queues, and a paused app does no work.
   */
  readonly generations$ = this.asked$.pipe(
    exhaustMap(() =>
      defer(() => this.pull()).pipe(
        repeat({ delay: () => (this.stale ? animationFrames() : EMPTY) }),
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
  private threads = 1;

  /** While `calm` says so, pictures come too slowly to flash. */
  constructor(
    startWorker: StartWorker,
    private readonly calm: () => boolean = () => false,
  ) {
    this.worker = new Supervisor(startWorker, (restarts) => {
      this.shown.sequence = this.sent;
      this.restarted = restarts;
      if (this.viewport) this.look(this.viewport);
      const { threads } = this;
      this.threads = 1;
      this.useThreads(threads);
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
    return result;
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

  /** The next picture waits until the last is painted, and reuses the buffer that this frees. */
  async handBack(painted: Promise<ArrayBuffer | undefined>): Promise<void> {
    this.painting = true;
    this.spare = await painted;
    this.painting = false;
  }

  close(): void {
    this.worker.close();
  }

  private refresh(): void {
    this.stale = true;
    this.asked$.next();
  }

  private async pull(): Promise<Api.Frame | null> {
    const withPicture = !this.painting && !(this.calm() && performance.now() < this.calmUntil);
    const spare = withPicture && this.spare ? transfer(this.spare, [this.spare]) : undefined;
    if (spare) this.spare = undefined;
    this.stale = !withPicture;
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
    this.stale ||= this.behind || status.catchingUp || status.activity !== 'paused';
    return result.value;
  }
}
