import { transfer } from 'comlink';
import { SLICE_MS } from '../engines/engine';
import type { Frame, Viewport } from './frame';
import { CANCELLED, failure, success, type Result } from '../errors/result';
import type { Command, Commands, Outcome, Question, Questions, SessionApi } from './commands-api';
import { HANDLERS, type Job } from './commands';
import { FrameSource } from './frame-source';
import { ANSWERS } from './questions';
import { BRIEF_MS } from './runner';
import { Scheduler } from './scheduler';
import { Workspace } from './workspace';

type Settle = (result: Result<Outcome>) => void;

const STEPS: ReadonlySet<keyof Commands> = new Set(['next', 'back', 'go-to']);

/** These act in the middle of a rewind. Any other would meet a generation that is only on the way. */
const PROMPT: ReadonlySet<keyof Commands> = new Set([...STEPS, 'cancel', 'pause', 'configure']);

/** A job that ends within this time is done before the next command, so their order holds. */
const FIRST_SLICE_MS = 25;

/** The worker's side of `SessionApi`: it orders commands, and shares out the worker's time. */
export class Session implements SessionApi {
  private readonly space = new Workspace();
  private readonly frames = new FrameSource(this.space);
  private readonly scheduler = new Scheduler(() => this.work());
  private job?: Job & { settle: Settle; share: number | null; startedAt: number };
  private readonly waiting: [Command, Settle][] = [];
  private busy = false;

  constructor(private readonly lifeLock: Promise<string | null> = Promise.resolve(null)) {}

  execute(command: Command): Promise<Result<Outcome>> {
    return new Promise((settle) => {
      const mayPass =
        PROMPT.has(command.type) && (command.type === 'cancel' || !this.waiting.length);
      if (this.rewinding && !mayPass) this.waiting.push([command, settle]);
      else this.carryOut(command, settle);
      // A short step is over before the next command, so that an edit after Next lands after it.
      if (STEPS.has(command.type)) this.scheduler.runNow();
      else this.scheduler.wake();
    });
  }

  query<Type extends keyof Questions>(question: Question<Type>): Result<Questions[Type]['answer']> {
    try {
      const answer = ANSWERS[question.type as Type](this.space, question);
      return transfer(success(answer), answer instanceof Uint8Array ? [answer.buffer] : []);
    } catch (error) {
      return failure(error);
    }
  }

  nextFrame(viewport: Viewport, spare?: ArrayBuffer): Result<Frame | null> {
    try {
      const { job } = this;
      const progress = job ? { label: job.label, share: job.share } : null;
      if (job && performance.now() - job.startedAt < BRIEF_MS) return success(null);
      const frame = this.frames.next(viewport, progress, this.busy, spare);
      return transfer(success(frame), frame?.picture ? [frame.picture.cells.buffer] : []);
    } catch (error) {
      return failure(error);
    }
  }

  ping(): Promise<string | null> {
    return this.lifeLock;
  }

  close(): void {
    this.scheduler.close();
  }

  private get rewinding(): boolean {
    return this.space.runner.course?.kind === 'rewinding' && !this.space.runner.held;
  }

  private carryOut<Type extends keyof Commands>(
    command: { type: Type } & Commands[Type],
    settle: Settle,
  ): void {
    this.frames.prompt();
    if (command.type === 'cancel') this.endJob(CANCELLED);
    try {
      const outcome = HANDLERS[command.type as Type](this.space, command) ?? {};
      if (!('task' in outcome)) return settle(success(outcome));
      this.endJob(CANCELLED);
      this.job = { ...outcome, settle, share: null, startedAt: performance.now() };
      this.workOnJob(performance.now() + FIRST_SLICE_MS);
    } catch (error) {
      settle(failure(error));
    }
  }

  private work(): number {
    const deadline = performance.now() + SLICE_MS;
    let wait = 0;
    if (this.job && !this.rewinding) this.workOnJob(deadline);
    else wait = this.space.runner.work(deadline);
    while (this.waiting.length > 0 && !this.rewinding) {
      this.carryOut(...this.waiting.splice(0, 1)[0]);
      wait = 0;
    }
    this.busy = wait === 0;
    return wait;
  }

  private workOnJob(deadline: number): void {
    try {
      while (this.job) {
        const step = this.job.task.next();
        if (step.done) return this.endJob(success(step.value ?? {}));
        this.job.share = step.value ?? this.job.share;
        if (performance.now() >= deadline) return;
      }
    } catch (error) {
      this.endJob(failure(error));
    }
  }

  private endJob(result: Result<Outcome>): void {
    this.job?.settle(result);
    this.job = undefined;
    this.frames.prompt();
  }
}
