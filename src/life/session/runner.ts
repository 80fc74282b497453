import { max, min, powerOfTwo, ratio, shortCount } from '../common/integers';
import type { Task } from '../common/task';
import { SLICE_MS } from '../engines/engine';
import { failure } from '../errors/result';
import { isFiniteBoard } from '../rules/edges';
import { sameRuleAndEdges, type RuleAndEdges } from '../rules/rulestring';
import { describeBoard } from '../view/words';
import type { Speed } from './api';
import type { BoardDocument } from './document';
import type { Progress, Status } from './frame';
import { RepeatWatch } from './observers/repeat-watch';
import type { Stretch } from './observers/run-observer';

/** A paced run that falls further behind than this does not try to catch up. */
const CATCH_UP_MS = 50;
/** A longer jump is left whole, so that HashLife can leap, or a finite board skip its periods. */
const MAX_WALK = { plane: 4096n, finite: 2n ** 24n };
/** At full speed on the plane: enough to spread the cost of taking notes, and no common period. */
export const PLANE_STEP = 13n;
/** On a finite board a slice ends anywhere in a step. One that repeats takes whole steps at once. */
const BOARD_STEP = 1009n;

/** Time passing by itself. Commands act on the last whole generation, and the run goes on. */
interface Motion {
  readonly activity: 'running' | 'jumping';
  readonly from: bigint;
  readonly until: bigint | null;
  readonly startedAt: number;
}

/** Moves a document's board through time: at a pace, in one jump, or along the timeline. */
export class Runner {
  readonly repeatWatch: RepeatWatch;
  motion: Motion | null = null;
  held = false;
  /** The board is on its way back, through generations that nobody asked to see. */
  rewinding = false;
  private speed: Speed = { stepsPerSecond: null, exponent: 0 };
  /** Where a paused Run for ends, once it is started again. */
  private pausedUntil: bigint | null = null;
  /** Where the current step ends. */
  private goal: bigint | null = null;
  /** The next stop on the way there. It holds until the board changes. */
  private stop?: { at: bigint; goal: bigint; revision: number };
  private dueAt = 0;
  /** The document's count of edits when the jump began, until a later one has been reported. */
  private editsAtJump?: number;
  private workMs = 0;
  /** What observers have yet to do at the present generation. */
  private notes: Task<void>[] = [];

  constructor(private readonly document: BoardDocument) {
    this.repeatWatch = new RepeatWatch(document.live, (reason) => {
      this.pause();
      document.tell(`Paused. ${reason}`);
    });
    document.observers.push(this.repeatWatch);
  }

  get activity(): Status['activity'] {
    return this.motion?.activity ?? 'paused';
  }

  /** It runs at full speed, with no generation to stop at. */
  get isEndless(): boolean {
    return this.motion?.until === null && !this.speed.stepsPerSecond;
  }

  get progress(): (Progress & { startedAt: number }) | null {
    const { activity, from = 0n, until = null, startedAt = 0 } = this.motion ?? {};
    if (until === null) return null;
    const label = `${activity === 'running' ? 'Running' : 'Going'} to generation ${shortCount(until)}`;
    return { label, share: this.shareDone(from, until), startedAt };
  }

  setSpeed(speed: Speed): void {
    if (JSON.stringify(speed) === JSON.stringify(this.speed)) return;
    this.speed = speed;
    this.endStep();
    this.dueAt = performance.now();
  }

  /** The length of a step depends on the speed and the edges, so a change of either ends it. */
  endStep(): void {
    this.goal = null;
  }

  /** Runs on, to the end of a paused Run for if there is one. */
  start(): void {
    if (this.motion) return;
    const { pausedUntil } = this;
    const isAhead = pausedUntil !== null && pausedUntil > this.document.live.generation;
    this.begin('running', isAhead ? pausedUntil : null);
  }

  runFor(generations: bigint): void {
    if (generations === 0n) this.halt();
    else this.begin('running', this.document.live.generation + generations);
  }

  pause(): void {
    if (this.motion?.activity === 'running') this.pausedUntil = this.motion.until;
    this.motion = this.goal = null;
    this.stop = undefined;
  }

  /** Pauses, and forgets where the run was going. */
  halt(): void {
    this.pause();
    this.pausedUntil = null;
  }

  /** Sets out for a generation beyond the timeline, which may be too far ever to arrive. */
  jump(target: bigint): void {
    this.begin('jumping', target);
    this.editsAtJump = this.document.edits;
    this.skipTowards(target);
  }

  /** An edit does not wait for a jump, which may never end. The first of a jump is worth a word. */
  takeJumpWarnings(): string[] {
    const { edits, live } = this.document;
    if (this.activity !== 'jumping' || (this.editsAtJump ?? edits) === edits) return [];
    this.editsAtJump = undefined;
    return [`That changed generation ${shortCount(live.generation)}, in the middle of the jump.`];
  }

  /** Goes to a generation that the timeline reaches, or to the next one. */
  *seek(target: bigint): Task<void> {
    const { live } = this.document;
    const before = live.ruleAndEdges;
    this.pause();
    this.document.notice = null;
    this.rewinding = target < live.generation;
    try {
      this.skipTowards(target);
      const from = live.generation;
      for (let deadline = performance.now() + SLICE_MS; live.generation < target;) {
        this.advance(this.stretchTo(target), deadline);
        if (performance.now() < deadline) continue;
        yield this.shareDone(from, target);
        deadline = performance.now() + SLICE_MS;
      }
    } finally {
      this.rewinding = false;
      this.reportNewRules(before);
    }
  }

  /** Going to another point in time brings its rule and edges, which should surprise nobody. */
  reportNewRules(before: RuleAndEdges): void {
    const now = this.document.live.ruleAndEdges;
    if (sameRuleAndEdges(now, before)) return;
    const words = ({ rule, edges }: RuleAndEdges): string =>
      `${rule.name}, ${describeBoard(edges)}`;
    this.document.tell(`The rule or the edges changed: from ${words(before)} to ${words(now)}.`);
  }

  /** Works until the deadline at most. Returns the milliseconds until there is more to do. */
  work(deadline: number): number {
    const { live } = this.document;
    try {
      while (this.motion && !this.held) {
        const { activity, until } = this.motion;
        const now = performance.now();
        if (this.goal === null && now < this.dueAt) return this.dueAt - now;
        if (now >= deadline) return 0;
        const goal = (this.goal ??= this.nextGoal(this.motion, now));
        const leaps = this.speed.exponent > 0;
        const stretch =
          activity === 'running' ? { goal, running: true, leaps } : this.stretchTo(goal);
        const from = live.generation;
        this.advance(stretch, deadline);
        if (live.generation === goal) this.goal = null;
        if (live.generation === until) this.halt();
        else if (until === null && from < live.generation) this.loopIfDue();
      }
    } catch (error) {
      this.pause();
      this.document.tell('Paused.', failure(error).error);
    }
    return Infinity;
  }

  /** Only a run without an end of its own follows a script's LOOP. */
  private loopIfDue(): void {
    const { live, loopEnd, forcedLoop } = this.document;
    // A script's loop can be left by stepping past its end. An embed's cannot.
    const isDue = forcedLoop ? live.generation >= (loopEnd ?? 0n) : live.generation === loopEnd;
    if (!this.motion || !isDue) return;
    this.document.loop();
    this.endStep();
  }

  private begin(activity: Motion['activity'], until: bigint | null): void {
    this.halt();
    this.document.notice = null;
    this.dueAt = performance.now();
    this.motion = { activity, from: this.document.live.generation, until, startedAt: this.dueAt };
  }

  /** Loads the latest kept board before a target, unless the present one is the better start. */
  private skipTowards(target: bigint): void {
    const { live, timeline, ageWatch, trailWatch } = this.document;
    const lookBack = max(ageWatch.lookBack, trailWatch.lookBack);
    const start = timeline.startFor(max(0n, target - lookBack));
    if (target < live.generation || start.generation > live.generation) this.document.rewind(start);
  }

  private shareDone(from: bigint, until: bigint): number {
    const { live } = this.document;
    return ratio(live.generation + live.engine.headway() - from, until - from);
  }

  private nextGoal({ activity, until }: Motion, now: number): bigint {
    if (activity === 'jumping' && until !== null) return until;
    const { live } = this.document;
    const { stepsPerSecond, exponent } = this.speed;
    let step = isFiniteBoard(live.ruleAndEdges.edges) ? BOARD_STEP : PLANE_STEP;
    if (stepsPerSecond) {
      this.dueAt = Math.max(this.dueAt + 1000 / stepsPerSecond, now - CATCH_UP_MS);
      step = this.speed.step ? BigInt(this.speed.step) : powerOfTwo(exponent);
    }
    const end = until ?? this.document.loopEnd ?? 0n;
    return end > live.generation ? min(live.generation + step, end) : live.generation + step;
  }

  private stretchTo(goal: bigint): Stretch {
    const { generation, ruleAndEdges } = this.document.live;
    const isFar =
      goal - generation > MAX_WALK[isFiniteBoard(ruleAndEdges.edges) ? 'finite' : 'plane'];
    return { goal, running: false, leaps: isFar || this.rewinding };
  }

  /** Computes towards the next stop, and tells the observers if the generation has changed. */
  private advance(stretch: Stretch, deadline: number): void {
    const { live, timeline, observers } = this.document;
    while (this.notes.length > 0) {
      if (this.notes[0].next().done) this.notes.shift();
      if (performance.now() >= deadline) return;
    }
    const { goal, running } = stretch;
    const from = live.generation;
    const edit = timeline.editAfter(from);
    if (this.stop?.revision !== live.revision || this.stop.goal !== goal) {
      const stops = observers.map((observer) => observer.nextStop?.(stretch) ?? goal);
      const at = stops.reduce(min, min(goal, edit?.generation ?? goal));
      this.stop = { at, goal, revision: live.revision };
    }
    const { at } = this.stop;
    const start = performance.now();
    try {
      live.advance(at, deadline - start);
    } finally {
      timeline.reached(live.generation);
    }
    this.workMs += performance.now() - start;
    if (live.generation === from) return;

    // A rewound run passes through the edits that were made the first time.
    if (edit?.generation === live.generation) {
      const before = live.ruleAndEdges;
      live.load(edit);
      if (this.motion) this.reportNewRules(before);
      this.endStep();
    }
    const atStop = live.generation === at;
    const arrival = { workMs: this.workMs, atStop, atEnd: !running && live.generation === goal };
    this.workMs = 0;
    for (const observer of observers) {
      const task = observer.arrived(arrival);
      if (task) this.notes.push(task);
    }
  }
}
