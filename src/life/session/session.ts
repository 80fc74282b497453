import { SLICE_MS } from '../engines/engine';
import { attempt, success, type Result } from '../errors/result';
import { families } from '../families/loader';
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

/** Work that ends sooner than this shows no progress bar. The order of commands ignores it. */
const PROGRESS_AFTER_MS = 200;

/**
 * Runs one document without a page. The board after any commands is the board that they give when
 * each is awaited in turn, whatever the timing.
 */
export class Session {
  private readonly runner: Runner;
  private readonly frames: FrameSource;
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
    this.frames = new FrameSource(document, this.runner);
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
    const run = (): Job<Queries[Type]['answer']> => new Job(READING, start);
    const passes = query.type === 'draft' || query.type === 'populations';
    return new Promise((settle) => {
      const queue = passes ? this.sideQueue : this.queue;
      queue.add({ sequence: this.received + 1, run, settle });
      this.takeCommands(queue);
    });
  }

  look(viewport: Viewport): void {
    this.document.ageWatch.follow(viewport.ages ? viewport.region : null);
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
    const catchingUp = this.showsEnvelope && this.envelopeAt !== this.document.live.revision;
    return attempt(() =>
      this.frames.next({ sequence, progress, catchingUp }, this.busy, withPicture, spare),
    );
  }

  close(): void {
    this.scheduler.close();
  }

  private report(outcome: Outcome): Outcome {
    const { warnings, left } = this.document.takeNews();
    warnings.push(...this.runner.takeJumpWarnings());
    const extent = outcome.replaced || outcome.reset ? extentOf(this.document) : undefined;
    return { ...outcome, left, extent, warnings: [...(outcome.warnings ?? []), ...warnings] };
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

  /** Commands come first, and the run gets the time that they leave. */
  private work(): number {
    const isSaving = this.sideQueue.work(performance.now() + SLICE_MS) === 'more';
    const deadline = performance.now() + SLICE_MS;
    const left = this.queue.work(deadline);
    const wait = isSaving
      ? 0
      : ({ more: 0, waiting: Infinity, nothing: null }[left] ?? this.run(deadline));
    this.busy = wait === 0;
    return wait;
  }
}
