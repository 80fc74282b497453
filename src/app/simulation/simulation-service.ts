import { computed, inject, Injectable, signal } from '@angular/core';
import {
  animationFrames,
  defer,
  EMPTY,
  exhaustMap,
  filter,
  repeat,
  share,
  Subject,
  type Observable,
} from 'rxjs';
import { UNBOUNDED } from '../../life/rules/edges';
import { formatRulestring, type RuleAndEdges } from '../../life/rules/rulestring';
import { LIFE } from '../../life/rules/parse-rule';
import type { Frame, Status, Viewport } from '../../life/session/frame';
import type { Result } from '../../life/errors/result';
import type { Command, Outcome, Question, Questions } from '../../life/session/commands-api';
import { Settings } from '../settings/settings';
import { Notices } from '../ui/notices';
import { WORKERS } from '../workers';
import { SessionLink } from './session-link';

/** A flash is two changes, so four pictures a second make two flashes at most. */
const CALM_INTERVAL_MS = 250;

/** The page's one bridge to the life worker: commands go out, and generations come back. */
@Injectable({ providedIn: 'root' })
export class SimulationService {
  private readonly workers = inject(WORKERS);
  private readonly notices = inject(Notices);
  private readonly settings = inject(Settings);

  private readonly asked$ = new Subject<void>();
  /** What commands had to report. */
  readonly outcomes$ = new Subject<Outcome>();
  /** The worker is gone. `restart` brings a new, empty one. */
  readonly deaths$ = new Subject<void>();

  private readonly latest = signal<Status | null>(null);
  /** Null until the first frame. */
  readonly status = this.latest.asReadonly();
  readonly paused = computed(() => (this.status()?.activity ?? 'paused') === 'paused');
  readonly ruleAndEdges = computed<RuleAndEdges>(
    () => this.status() ?? { rule: LIFE, edges: UNBOUNDED },
    {
      equal: (a, b) => formatRulestring(a) === formatRulestring(b),
    },
  );

  /**
   * Frames are pulled one at a time, and only while something may change. So a slow page skips
   * generations, nothing queues, and a paused app does no work.
   */
  readonly generations$: Observable<Frame> = this.asked$.pipe(
    exhaustMap(() =>
      defer(() => this.pull()).pipe(
        repeat({ delay: () => (this.stale ? animationFrames() : EMPTY) }),
      ),
    ),
    filter((frame) => frame !== null),
    share(),
  );

  private link = this.connect();
  private viewport?: Viewport;
  private live = false;
  private stale = false;
  private spare?: Promise<ArrayBuffer | undefined>;
  private calmUntil = 0;
  private shownRevision = -1;
  private waiters: (() => void)[] = [];
  private caughtUp = Promise.resolve();

  restart(): void {
    this.live = false;
    this.link = this.connect();
  }

  /** Lets frames flow, once the board holds what the person should see. */
  goLive(): void {
    this.live = true;
    this.awaitFrame();
  }

  lookAt(viewport: Viewport): void {
    this.viewport = viewport;
    this.refresh();
  }

  /** The next frame waits until the last is painted, and reuses the buffer that this frees. */
  handBack(buffer: Promise<ArrayBuffer | undefined>): void {
    this.spare = buffer;
  }

  /** Resolves once `status` shows every command sent so far. */
  settled(): Promise<void> {
    return this.caughtUp;
  }

  /** Carries out a command, and leaves a failure to the caller. */
  async attempt(command: Command): Promise<Result<Outcome>> {
    const answer = this.link.execute(command);
    this.awaitFrame();
    const result = await answer;
    this.awaitFrame();
    if (result.ok) {
      if (['open', 'new', 'random'].includes(command.type)) this.notices.clear();
      if (result.value.warnings?.length) this.notices.warn(result.value.warnings.join(' '));
      this.outcomes$.next(result.value);
    }
    return result;
  }

  /** Carries out a command, and tells the person if it is refused. */
  async execute(command: Command): Promise<Outcome | undefined> {
    return this.notices.unwrap(await this.attempt(command));
  }

  async query<Type extends keyof Questions>(
    question: Question<Type>,
  ): Promise<Questions[Type]['answer'] | undefined> {
    return this.notices.unwrap(await this.link.query(question));
  }

  private connect(): SessionLink {
    return new SessionLink(this.workers.life(), () => this.deaths$.next());
  }

  private awaitFrame(): void {
    if (this.live) this.caughtUp = new Promise((resolve) => this.waiters.push(resolve));
    this.refresh();
  }

  private refresh(): void {
    this.stale = true;
    this.asked$.next();
  }

  private async pull(): Promise<Frame | null> {
    const spare = await this.spare;
    this.spare = undefined;
    this.stale = false;
    if (!this.viewport || !this.live) return null;
    const calm = this.settings.reduceFlashing() && performance.now() < this.calmUntil;
    const waiters = this.waiters.splice(0);
    const result = await this.link.nextFrame(
      calm ? { ...this.viewport, region: null } : this.viewport,
      spare,
    );
    const frame = this.notices.unwrap(result);
    if (frame === null) {
      this.waiters.push(...waiters);
      this.stale = true;
      return null;
    }
    if (frame) this.receive(frame, calm);
    for (const resolve of waiters) resolve();
    return frame ?? null;
  }

  private receive({ status, picture }: Frame, calm: boolean): void {
    if (picture && status.revision !== this.shownRevision) {
      this.shownRevision = status.revision;
      this.calmUntil = performance.now() + CALM_INTERVAL_MS;
    }
    this.stale ||= calm || status.activity !== 'paused' || status.progress !== null;
    this.latest.set(status);
    if (status.notice) this.notices.warn(status.notice);
  }
}
