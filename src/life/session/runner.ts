import { formatCount, min, powerOfTwo, ratio, shortCount } from '../common/integers';
import { LifeError } from '../errors/life-error';
import { isFiniteBoard } from '../rules/edges';
import type { Progress, Status } from './frame';
import { failure } from '../errors/result';
import type { Speed } from './commands-api';
import type { Board } from './board';
import type { Recorder } from './recorder';
import type { Timeline } from './timeline';

/** A paced run that falls further behind than this does not try to catch up. */
const CATCH_UP_MS = 50;
/** A longer jump on the plane is left whole, so that HashLife can leap. */
const MAX_WALK = 4096n;
/** At full speed on the plane: enough to spread the cost of taking notes, and no common period. */
export const PLANE_STRIDE = 13n;
/** Work that ends sooner than this shows no progress bar, and no generations on the way. */
export const BRIEF_MS = 200;

interface Course {
  readonly kind: 'running' | 'jumping' | 'rewinding';
  readonly from: bigint;
  readonly until: bigint | null;
  readonly startedAt: number;
}

/** Moves the board through time: at a pace, in one jump, or back along the timeline. */
export class Runner {
  course: Course | null = null;
  held = false;
  /** Why the run stopped by itself. */
  notice: string | null = null;
  private speed: Speed = { stepsPerSecond: null, exponent: 0 };
  /** Where the current step ends, and the next stop on the way there. */
  private goal: bigint | null = null;
  private stop: bigint | null = null;
  private dueAt = 0;
  private stride = 1n;

  constructor(
    private readonly board: Board,
    private readonly timeline: Timeline,
    private readonly recorder: Recorder,
  ) {}

  get activity(): Status['activity'] {
    if (!this.course) return 'paused';
    return this.course.kind === 'running' ? 'running' : 'jumping';
  }

  /** The generation that Next and Back count from: quick presses add up. */
  get destination(): bigint {
    return (this.activity === 'jumping' ? this.course?.until : null) ?? this.board.generation;
  }

  get progress(): Progress | null {
    const { course, board } = this;
    if (!course || course.until === null || performance.now() - course.startedAt < BRIEF_MS)
      return null;
    const done = board.generation + board.engine.headway() - course.from;
    const verb = course.kind === 'running' ? 'Running' : 'Going';
    return {
      label: `${verb} to generation ${shortCount(course.until)}`,
      share: ratio(done, course.until - course.from),
    };
  }

  setSpeed(speed: Speed): void {
    if (
      speed.stepsPerSecond === this.speed.stepsPerSecond &&
      speed.exponent === this.speed.exponent
    )
      return;
    this.speed = speed;
    this.goal = this.stop = null;
    this.dueAt = performance.now();
  }

  run(generations: bigint | null): void {
    if (generations === 0n) return this.pause();
    this.begin('running', generations === null ? null : this.board.generation + generations);
    this.recorder.starting();
  }

  pause(): void {
    this.course = this.goal = this.stop = null;
  }

  goTo(target: bigint): void {
    const { board, timeline } = this;
    if (target < timeline.earliest) {
      throw new LifeError(`The timeline starts at generation ${formatCount(timeline.earliest)}.`);
    }
    const start = timeline.startFor(target);
    const rewinding = target < board.generation || this.course?.kind === 'rewinding';
    if (target < board.generation || start.generation > board.generation) board.load(start);
    if (board.generation === target) this.pause();
    else this.begin(rewinding ? 'rewinding' : 'jumping', target);
  }

  /** The engine has dropped its step in flight. */
  interrupted(): void {
    this.stop = null;
  }

  /** Works until the deadline at most. Returns the milliseconds until there is more to do. */
  work(deadline: number): number {
    try {
      while (this.course && !this.held) {
        const now = performance.now();
        if (this.goal === null && now < this.dueAt) return this.dueAt - now;
        if (now >= deadline) return 0;
        this.goal ??= this.nextGoal(this.course, now);
        this.walk(this.course, this.goal, deadline);
      }
    } catch (error) {
      this.notice = `Paused. ${failure(error).message}`;
      this.timeline.reached(this.board.generation);
      this.pause();
    }
    return Infinity;
  }

  private begin(kind: Course['kind'], until: bigint | null): void {
    this.pause();
    this.dueAt = performance.now();
    this.course = { kind, from: this.board.generation, until, startedAt: this.dueAt };
  }

  private nextGoal({ kind, until }: Course, now: number): bigint {
    if (kind !== 'running' && until !== null) return until;
    const { stepsPerSecond, exponent } = this.speed;
    if (stepsPerSecond)
      this.dueAt = Math.max(this.dueAt + 1000 / stepsPerSecond, now - CATCH_UP_MS);
    const flatOut = isFiniteBoard(this.board.ruleAndEdges.edges)
      ? this.stride
      : min(this.stride, PLANE_STRIDE);
    const goal = this.board.generation + (stepsPerSecond === null ? flatOut : powerOfTwo(exponent));
    return until === null ? goal : min(goal, until);
  }

  private walk(course: Course, goal: bigint, deadline: number): void {
    const { board, recorder } = this;
    const from = board.generation;
    const running = course.kind === 'running';
    const leaping = running && this.speed.exponent > 0;
    const edit = this.timeline.editAfter(from);
    const whole = leaping || (!isFiniteBoard(board.ruleAndEdges.edges) && goal - from > MAX_WALK);
    this.stop ??= recorder.nextStop(
      edit ? min(goal, edit.generation) : goal,
      whole ? null : this.stride,
      running,
    );

    const start = performance.now();
    const arrived = board.advance(this.stop, deadline - start);
    const took = performance.now() - start;
    // A rewound run passes through the edits that were made the first time.
    if (edit?.generation === board.generation) board.load(edit);
    recorder.worked(took);
    if (arrived && board.generation - from === this.stride && took < 1) this.stride *= 2n;
    else if (!arrived && this.stride > 1n) this.stride /= 2n;
    if (!arrived) return;

    this.stop = null;
    if (board.generation === goal) this.goal = null;
    const event = recorder.arrived(running);
    if (event) this.notice = `Paused. ${event}`;
    if (event || board.generation === course.until) this.pause();
  }
}
