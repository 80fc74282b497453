import { LifeError } from '../errors/life-error';
import { FamiliesNotLoaded } from '../families/loader';
import { CANCELLED, failure, success, type Result } from '../errors/result';

/** Kinds of long work that a later command can make pointless. */
export type WorkKind = 'fill' | 'seek';

/** A `Task` that may also yield a promise, to sleep until that has settled. */
export type Work<Value> = Generator<number | undefined | Promise<unknown>, Value, void>;

/** Sleeps on a promise. Gives nothing if it fails. */
export function* awaiting<Value>(promise?: Promise<Value>): Work<Value | undefined> {
  let value: Value | undefined;
  if (promise) yield promise.then((result) => (value = result));
  return value;
}

export const loadFamilies = (): Promise<unknown> => import('../families/families');

/** Long work, with the words that its progress bar shows. It can be started more than once. */
export class Job<Value> {
  constructor(
    readonly label: string,
    readonly start: () => Work<Value>,
    readonly kind?: WorkKind,
  ) {}
}

export interface Request<Value = unknown> {
  readonly sequence: number;
  /** If such work is just ahead of it, that is skipped. */
  readonly replaces?: WorkKind;
  /** Cancel drops it while it waits. */
  readonly isStep?: boolean;
  /** `skipped` are the jobs that it replaces. */
  run(skipped: readonly Job<unknown>[]): Value | Job<Value>;
  settle(result: Result<Value>): void;
}

interface Turn {
  readonly request: Request;
  /** The turns that this one replaced. They are taken after all if it fails. */
  readonly skipped: readonly Turn[];
  job?: Job<unknown>;
  work?: Work<unknown>;
  share: number | null;
  asleep: boolean;
  readonly startedAt: number;
}

/** Carries out requests first in, first out. Each has ended before the next begins. */
export class CommandQueue {
  private waiting: Request[] = [];
  private turn?: Turn;

  constructor(private readonly wake: () => void) {}

  /** The lowest sequence number of a request that has not ended. */
  get oldest(): number | undefined {
    return (this.turn ? (this.turn.skipped[0] ?? this.turn).request : this.waiting[0])?.sequence;
  }

  get progress(): { label: string; share: number | null; startedAt: number } | null {
    const { turn } = this;
    return turn?.job ? { ...turn, label: turn.job.label } : null;
  }

  add<Value>(request: Request<Value>): void {
    this.waiting.push(request);
  }

  /** Says whether there was work in progress. */
  cancel(): boolean {
    const { turn, waiting } = this;
    if (!turn) return false;
    this.waiting = waiting.filter(({ isStep }) => !isStep);
    for (const request of waiting) if (request.isStep) request.settle(CANCELLED);
    turn.work?.return(undefined);
    // Whoever cancels a fill or a seek does not want the one before it instead.
    this.end(turn, CANCELLED, turn.job?.kind === turn.request.replaces);
    return true;
  }

  /** Works until the deadline at most, and says what is left to do. */
  work(deadline: number): 'nothing' | 'more' | 'waiting' {
    do {
      const turn = this.nextTurn();
      if (!turn) return 'nothing';
      if (turn.asleep) return 'waiting';
      try {
        this.step(turn);
      } catch (error) {
        if (error instanceof FamiliesNotLoaded) this.startAgain(turn);
        else this.end(turn, failure(error));
      }
    } while (performance.now() < deadline);
    return 'more';
  }

  private nextTurn(): Turn | undefined {
    const { turn } = this;
    const isPointless = turn?.job?.kind && turn.job.kind === this.waiting[0]?.replaces;
    const request = (!turn || isPointless) && this.waiting.shift();
    if (!request) return turn;
    turn?.work?.return(undefined);
    const skipped = turn ? [...turn.skipped, turn] : [];
    // A scrubbed timeline replaces seek after seek, and is one piece of work to the person.
    const startedAt = turn?.startedAt ?? performance.now();
    return (this.turn = { request, skipped, share: null, asleep: false, startedAt });
  }

  private step(turn: Turn): void {
    if (!turn.job) {
      const answer = turn.request.run(turn.skipped.flatMap(({ job }) => job ?? []));
      if (answer instanceof Job) turn.job = answer;
      else this.end(turn, success(answer));
      return;
    }
    const step = (turn.work ??= turn.job.start()).next();
    if (step.done) return this.end(turn, success(step.value));
    if (!(step.value instanceof Promise)) return void (turn.share = step.value ?? turn.share);
    this.sleep(turn, step.value);
  }

  /** A request that throws has changed nothing, so it can be carried out again once the code is there. */
  private startAgain(turn: Turn): void {
    turn.job = turn.work = undefined;
    const giveUp = (): void => {
      if (this.turn === turn) this.end(turn, failure(new LifeError('code-not-loaded')));
    };
    this.sleep(turn, loadFamilies().catch(giveUp));
  }

  private sleep(turn: Turn, until: Promise<unknown>): void {
    turn.asleep = true;
    const wake = (): void => {
      turn.asleep = false;
      this.wake();
    };
    until.then(wake, wake);
  }

  private end({ request, skipped }: Turn, result: Result<unknown>, dropSkipped = result.ok): void {
    this.turn = undefined;
    const replaced = skipped.map((turn) => turn.request);
    if (dropSkipped) for (const each of replaced) each.settle(CANCELLED);
    else this.waiting.unshift(...replaced);
    request.settle(result);
  }
}
