import { computed, DestroyRef, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { MEGABYTE } from '../../life/common/limits';
import { describeError } from '../../life/errors/messages';
import type { Result } from '../../life/errors/result';
import { UNBOUNDED } from '../../life/rules/edges';
import { LIFE } from '../../life/rules/life';
import type { RuleOutline } from '../../life/rules/rule';
import { sameRuleAndEdges, type RuleAndEdges } from '../../life/rules/rule-and-edges';
import type * as Api from '../../workers/protocol/session-api';
import { Cores } from '../core/cores';
import { EMBEDDED } from '../core/embedded';
import { HostSettings } from '../core/host-settings';
import { LastCopy } from '../core/last-copy';
import { Notices } from '../core/notices';
import { Settings } from '../core/settings/settings';
import { SessionClient } from '../core/workers/session-client';
import { STOPPED } from '../core/workers/supervisor';
import { WORKERS } from '../core/workers/workers';

/** One board's session as signals, with what it reports passed on to the person. */
@Injectable()
export class Simulation {
  private readonly notices = inject(Notices);
  private readonly settings = inject(Settings);
  private readonly embedded = inject(EMBEDDED);
  private readonly host = inject(HostSettings);
  private readonly lastCopy = inject(LastCopy);
  /** Its tab is the selected one. */
  readonly isActive = signal(true);
  readonly client = new SessionClient(inject(WORKERS).life, this.settings.reduceFlashing);

  private readonly latest = signal<Api.Status | null>(null);
  /** Null until the first frame. */
  readonly status = this.latest.asReadonly();
  readonly paused = computed(() => (this.status()?.activity ?? 'paused') === 'paused');
  readonly edits = computed(() => this.status()?.edits);
  readonly name = computed(() => this.status()?.info.name ?? '');
  readonly ruleAndEdges = computed<RuleAndEdges<RuleOutline>>(
    () => this.status() ?? { rule: LIFE, edges: UNBOUNDED },
    { equal: sameRuleAndEdges },
  );
  /** A new board starts at the speed that was last chosen for any. */
  readonly speed = signal(untracked(() => this.settings.get('speed')));
  /** For an embed: after how many generations the run starts again. */
  readonly loop = signal<number | undefined>(undefined);
  readonly options = computed<Api.SessionOptions>(
    () => ({
      speed: this.speed(),
      engine: this.settings.get('engine'),
      maxBytes: this.settings.get('engineMegabytes') * MEGABYTE,
      pauseWhenSettled: this.settings.get('pauseWhenSettled'),
      storesRules: !this.embedded,
      hostRules: this.host.rules(),
      loop: this.loop(),
    }),
    { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  /** Set while the page looks for the board to show. The person's commands are meant for that. */
  opening?: Promise<void>;
  /** Answers some of the person's commands in the session's place, as during a prediction. */
  intercept?: (command: Api.Command) => Promise<Result<Api.Outcome>> | undefined;
  private configured?: Api.SessionOptions;
  private dismissWarning?: () => void;

  constructor() {
    const { client, notices } = this;
    client.generations$.subscribe(({ status }) => this.latest.set(status));
    client.failures$.subscribe((failure) => this.unwrap(failure));
    client.outcomes$.subscribe(({ replaced, warnings, copied }) => {
      if (copied) Object.assign(this.lastCopy, { text: copied, owner: this });
      if (warnings?.length) this.dismissWarning = notices.warn(warnings.join(' '));
      else if (replaced && this.isActive()) notices.clear();
    });
    const notice = computed(() => this.status()?.notice, { equal: (a, b) => a?.id === b?.id });
    let told: Api.Notice | undefined;
    // A board in the background keeps its news until the person comes back to it.
    effect((onCleanup) => {
      const news = notice();
      if (!news || !this.isActive() || news === told) return;
      told = news;
      const { text, error } = news;
      const cause = error ? ` ${describeError(client.explain(error))}` : '';
      onCleanup(untracked(() => notices.warn(text + cause)));
    });
    effect(() => this.configure());
    const cores = inject(Cores);
    effect(() => client.useThreads(this.isActive() ? cores.threadsFor(!this.paused()) : 1));
    inject(DestroyRef).onDestroy(() => client.close());
  }

  chooseSpeed(speed: Api.Speed): void {
    this.speed.set(speed);
    this.settings.change({ speed });
  }

  /** Sends the settings, if the worker lacks them. */
  configure(isNewWorker = false): void {
    const options = this.options();
    if (options === this.configured && !isNewWorker) return;
    this.configured = options;
    untracked(() => this.client.execute({ type: 'configure', options })).then((result) =>
      this.unwrap(result),
    );
  }

  /** Carries out a command, and leaves a failure to the caller. */
  async attempt(command: Api.Command): Promise<Result<Api.Outcome>> {
    if (this.opening && command.type !== 'cancel') await this.opening;
    // A setting that was changed just before must not come after.
    untracked(() => this.configure());
    // A warning tells of what a command did, which is about to be taken back.
    if (command.type === 'undo') this.dismissWarning?.();
    const { text, owner = this } = this.lastCopy;
    const isFromOther = command.type === 'paste' && !command.source && owner !== this;
    return (
      this.intercept?.(command) ??
      this.client.execute(isFromOther ? { ...command, source: text } : command)
    );
  }

  /** Carries out a command, and tells the person if it is refused. */
  async execute(command: Api.Command): Promise<Api.Outcome | undefined> {
    return this.unwrap(await this.attempt(command));
  }

  async query<Type extends keyof Api.Queries>(
    query: Api.Query<Type>,
  ): Promise<Api.Queries[Type]['answer'] | undefined> {
    if (this.opening) await this.opening;
    return this.unwrap(await this.client.query(query));
  }

  /** A dead worker has a banner of its own. */
  private unwrap<Value>(result: Result<Value>): Value | undefined {
    return result === STOPPED ? undefined : this.notices.unwrap(result);
  }
}
