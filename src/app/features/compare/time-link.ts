import { BehaviorSubject, Subscription } from 'rxjs';
import type { ErrorData } from '../../../life/errors/life-error';
import type { Result } from '../../../life/errors/result';
import type { SessionClient } from '../../core/workers/session-client';
import type { Packed } from '../../../workers/protocol/session-api';

/** The leader's frames wait this long for the follower. After that they come without marks. */
const PATIENCE_MS = 500;

/**
 * Keeps one board at the generation of another, whatever moves that one, and has both mark the
 * cells that differ. The leader's run goes no faster than the follower can.
 */
export class TimeLink {
  /** Why the follower is not with the leader. */
  readonly problem$ = new BehaviorSubject<ErrorData | null>(null);
  private readonly subscription: Subscription;
  /** The leader's revision that was last handed to the follower. */
  private offered?: number;
  private offering?: Promise<void>;
  private following?: Promise<void>;
  private waitingSince?: number;

  /** The follower stays `offset` generations ahead. */
  constructor(
    private readonly leader: SessionClient,
    private readonly follower: SessionClient,
    private readonly offset = 0n,
  ) {
    leader.beforeFrame = () => this.catchUp();
    // A command can come between an offer and its frame.
    this.subscription = leader.generations$.subscribe(({ status }) => {
      if (status.revision !== this.offered && !this.problem$.value) leader.refresh();
    });
    leader.refresh();
  }

  end(): void {
    this.subscription.unsubscribe();
    this.leader.beforeFrame = undefined;
    for (const client of [this.leader, this.follower]) {
      void client.call((session) => session.endComparison()).then(() => client.refresh());
    }
  }

  private async catchUp(): Promise<void> {
    this.offering ??= this.offer().finally(() => (this.offering = undefined));
    this.waitingSince ??= performance.now();
    const leftMs = this.waitingSince + PATIENCE_MS - performance.now();
    const inStep = this.offering.then(async () => {
      await this.following;
      if (!this.following) this.waitingSince = undefined;
    });
    let timer: ReturnType<typeof setTimeout> | undefined;
    await Promise.race([inStep, new Promise((resolve) => (timer = setTimeout(resolve, leftMs)))]);
    clearTimeout(timer);
  }

  private async offer(): Promise<void> {
    const offer = await this.leader.call((session) => session.offer());
    if (!offer.ok) return this.report(offer);
    if (!offer.value || this.subscription.closed) return;
    const { revision, generation, cells } = offer.value;
    this.offered = revision;
    this.following = this.follower
      .call((session) => session.follow(generation + this.offset, cells))
      .then((answer) => this.passOn(revision, answer));
  }

  private passOn(revision: number, answer: Result<Packed>): void {
    if (revision !== this.offered || this.subscription.closed) return;
    this.following = undefined;
    this.report(answer);
    void this.leader.call((session) => session.learn(revision, answer.ok ? answer.value : null));
    this.follower.refresh();
    this.leader.refresh();
  }

  private report(result: Result<unknown>): void {
    this.problem$.next(result.ok || result.error.code === 'cancelled' ? null : result.error);
  }
}
