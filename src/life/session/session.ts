import { Comparison, type Offer } from '../compare/comparison';
import { SLICE_MS } from '../engines/engine';
import { attempt, success, type Result } from '../errors/result';
import { families } from '../families/loader';
import type { Packed } from '../storage/packed';
import type { Command, Commands, Outcome, Queries, Query } from './api';
import { CommandQueue, Job, loadFamilies, type Work } from './command-queue';
import { BOARDS } from './commands/boards';
import { CLIPBOARD } from './commands/clipboard';
import { EDITING } from './commands/editing';
import type { Answer, Context, Handler, Handlers } from './commands/handler';
import { RULES } from './commands/rules';
import { RUNNING } from './commands/running';
import { BoardDocument } from './document';
import type { Frame, Viewport } from './frame';
import { FrameSource } from './frame-source';
import { ANSWERS, extentOf } from './queries';
import { Runner } from './runner';
import { Scheduler } from './scheduler';
import { TimeShare } from './time-share';

const HANDLERS: Handlers = { ...RUNNING, ...BOARDS, ...RULES, ...EDITING, ...CLIPBOARD };

const CHANGING = new Set<Command['type']>([
  'draw',
  'erase',
  'invert',
  'crop',
  'fill',
  'nudge',
  'transform',
  'cut',
  'copy',
  'place-ghost',
  'undo',
  'redo',
  'reset',
]);
const READING = 'Reading the board';
const FOLLOWING = 'Catching up';

/** Work that ends sooner than this shows no progress bar. The order of commands ignores it. */
const PROGRESS_AFTER_MS = 200;

/** What a board may take of a machine that it shares with others. */
export interface Share {
  /** Of one core, up to 1. Commands are not held back by it. */
  readonly time: number;
  readonly bytes: number;
  /** Of the timeline's memory for checkpoints, up to 1. They only make Back quicker. */
  readonly checkpoints: number;
}

/**
 * Runs one document without a page. The board after any commands is the board that they give when
 * each is awaited in turn, whatever the timing.
 */
export class Session {
  private readonly runner: Runner;
  private readonly frames: FrameSource;
  private readonly comparison: Comparison;
  private readonly timeShare = new TimeShare();
  private readonly scheduler = new Scheduler(() => this.work());
  private readonly queue = new CommandQueue(() => this.scheduler.wake());
  /** Saving must not wait for a long job, nor make a click wait. The board is whole between slices. */
  private readonly sideQueue = new CommandQueue(() => this.scheduler.wake());
  private received = 0;
  private busy = false;
  private showsEnvelope = false;
  private envelopeTurns = 0;
  /** The revision of the board that the envelope last caught up with. */
  private envelopeAt?: number;

  constructor(private readonly document = new BoardDocument()) {
    this.runner = new Runner(document);
    this.comparison = new Comparison(document, this.runner);
    this.frames = new FrameSource(document, this.runner, this.comparison);
  }

  /** Answers when the command has ended. `sequence` must grow, and the status echoes it. */
  execute(command: Command, sequence: number): Promise<Result<Outcome>> {
    this.received = sequence;
    const handler = HANDLERS[command.type] as Handler<Commands[keyof Commands]>;
    const { run, replaces, passes, isStep } = 'run' in handler ? handler : { run: handler };
    const { document, runner } = this;
    return new Promise((resolve) => {
      const settle = (result: Result<Answer>): void => {
        this.frames.prompt(command.type === 'draw');
        resolve(result.ok ? attempt(() => this.report(result.value ?? {})) : result);
      };
      const start = (skipped: Context['skipped']): ReturnType<typeof run> =>
        run({ document, runner, skipped }, command);
      if (!passes) {
        if (CHANGING.has(command.type)) this.readBoardFirst(sequence);
        this.queue.add<Answer>({ sequence, replaces, isStep, settle, run: start });
      } else {
        if (command.type !== 'cancel' || !this.queue.cancel()) start([]);
        settle(success(undefined));
      }
      this.takeCommands();
    });
  }

  /** Waits for the commands before it, so that it sees what they have done. */
  query<Type extends keyof Queries>(query: Query<Type>): Promise<Result<Queries[Type]['answer']>> {
    const start = (): Work<Queries[Type]['answer']> =>
      ANSWERS[query.type as Type](this.document, query, this.runner);
    const passes = ['draft', 'populations', 'path'].includes(query.type);
    return this.enqueue(new Job(READING, start), passes ? this.sideQueue : this.queue);
  }

  /** Takes effect at once, and never changes a result. So it is not a command. */
  useShare({ time, bytes, checkpoints }: Share): void {
    this.document.timeline.checkpointShare = checkpoints;
    this.document.live.isInBackground = time < 1;
    this.timeShare.set(time);
    this.document.live.allow(bytes);
    this.scheduler.wake();
  }

  /** The page needs the core for a moment. A paced run leaves it enough as it is. */
  makeWay(): void {
    if (this.busy) this.timeShare.makeWay(performance.now());
  }

  /** This and the next three are the steps of a `Comparison`. */
  offer(): Promise<Result<Offer | null>> {
    return this.enqueue(new Job(READING, () => this.comparison.offer()));
  }

  /** It replaces the one before, if that is still on its way. */
  follow(generation: bigint, cells: Packed): Promise<Result<Packed>> {
    const start = (): Work<Packed> => this.comparison.follow(generation, cells);
    return this.enqueue(new Job(FOLLOWING, start, 'seek'));
  }

  learn(revision: number, cells: Packed | null): void {
    this.comparison.learn(revision, cells);
    this.frames.prompt(false);
  }

  endComparison(): Promise<unknown> {
    const run = (): void => this.comparison.end();
    return new Promise((settle) => {
      // A board that is catching up stops where it is.
      const replaces = this.queue.progress?.label === FOLLOWING ? 'seek' : undefined;
      this.queue.add({ sequence: this.received + 1, replaces, run, settle });
      this.takeCommands();
    });
  }

  look(viewport: Viewport): void {
    this.document.ageWatch.follow(viewport.ages ? viewport.region : null);
    this.document.trailWatch.follow(viewport.trails ? viewport.region : null);
    this.frames.look(viewport);
    this.showsEnvelope = viewport.envelope;
    if (!viewport.envelope) this.document.envelope = this.envelopeAt = undefined;
    else void this.startEnvelope();
  }

  /** `spare` is an old picture's buffer, to use again. Null means "not now, ask again". */
  nextFrame(withPicture: boolean, spare?: ArrayBuffer): Result<Frame | null> {
    const work = this.queue.progress ?? this.runner.progress;
    const isSlow = work && performance.now() - work.startedAt >= PROGRESS_AFTER_MS;
    const progress = isSlow ? { label: work.label, share: work.share } : null;
    // Neither the blank board at the start nor the generations of a quick rewind should flash by.
    if (!progress && (this.document.edits === 0 || this.runner.rewinding)) return success(null);
    const sequence = (this.queue.oldest ?? this.received + 1) - 1;
    if (this.comparison.release()) this.scheduler.wake();
    const catchingUp = this.showsEnvelope && this.envelopeAt !== this.document.live.revision;
    return attempt(() =>
      this.frames.next({ sequence, progress, catchingUp }, this.busy, withPicture, spare),
    );
  }

  close(): void {
    this.scheduler.close();
  }

  private enqueue<Value>(job: Job<Value>, queue = this.queue): Promise<Result<Value>> {
    return new Promise((settle) => {
      queue.add({ sequence: this.received + 1, replaces: job.kind, run: () => job, settle });
      this.takeCommands(queue);
    });
  }

  private report(outcome: Outcome): Outcome {
    const { warnings, ...news } = this.document.takeNews();
    warnings.push(...this.runner.takeJumpWarnings());
    const extent = outcome.replaced || outcome.reset ? extentOf(this.document) : undefined;
    return { ...outcome, ...news, extent, warnings: [...(outcome.warnings ?? []), ...warnings] };
  }

  /** An edit keeps the board before it for Undo. Frames go on while a large one is being read. */
  private readBoardFirst(sequence: number): void {
    const { live } = this.document;
    const run = (): Job<unknown> | undefined =>
      live.hasSnapshot ? undefined : new Job(READING, () => live.snapshotInSlices());
    this.queue.add({ sequence, run, settle: () => undefined });
  }

  /** Starts on a command at once. Were the run to go first, it would delay the answer. */
  private takeCommands(queue = this.queue): void {
    queue.work(performance.now() + SLICE_MS);
    this.scheduler.wake();
  }

  private async startEnvelope(): Promise<void> {
    await loadFamilies().catch(() => (this.showsEnvelope = false));
    if (this.showsEnvelope) this.document.envelope ??= new (families().Envelope)();
    this.scheduler.wake();
  }

  /** The envelope follows the run. While it lags, the run gets only every fourth turn. */
  private run(deadline: number): number {
    const { envelope, timeline, live } = this.document;
    const follow = (): boolean => {
      if (!envelope) return true;
      const edits = timeline.run.marks.flatMap(({ universe }) => universe ?? []);
      if (envelope.advance(edits, live.generation, SLICE_MS)) this.envelopeAt = live.revision;
      return this.envelopeAt === live.revision;
    };
    const isLagging = !follow();
    if (isLagging && ++this.envelopeTurns % 4 !== 0) return 0;
    const { revision } = live;
    const wait = this.runner.work(deadline);
    return isLagging || (revision !== live.revision && !follow()) ? 0 : wait;
  }

  private restMs(now: number): number {
    return this.comparison.holdsRun ? Infinity : this.timeShare.restMs(now);
  }

  /** Commands come first, and the run gets the time that they leave. */
  private work(): number {
    const start = performance.now();
    const isSaving = this.sideQueue.work(start + SLICE_MS) === 'more';
    const deadline = performance.now() + SLICE_MS;
    const left = this.queue.work(deadline);
    const wait = isSaving
      ? 0
      : ({ more: 0, waiting: Infinity, nothing: null }[left] ??
        (this.restMs(start) || this.run(deadline)));
    this.busy = wait === 0;
    this.timeShare.worked(start, performance.now());
    return wait;
  }
}
