import { countTowardsCollection } from '../../common/garbage';
import { MEGABYTE } from '../../common/limits';
import type { Task } from '../../common/task';
import { OutOfMemory, LifeError } from '../../errors/life-error';
import type { NearRule } from '../../kernel/rule-logic';
import type { Cell, Rect } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import type { Region } from '../../patterns/raster';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import { oddPopulationOf, SLICE_MS, snapshotTask, type Engine, type EngineName } from '../engine';
import { HashLifeEngine } from '../hashlife/hashlife-engine';
import { TileEngine } from '../tiles/tile-engine';
import * as policy from './policy';
import { TimedEngine } from './timed-engine';
import { Trial } from './trial';

const WORTH_COLLECTING_BYTES = 6 * MEGABYTE;

type PlaneEngine = 'tiles' | 'hashlife';

/**
 * Runs the unbounded plane on the tiled engine or on HashLife, whichever is faster just now. One
 * leads, and answers every read. Now and then the other races it, and takes over if it wins.
 */
export class AutoEngine implements Engine {
  private leader: TimedEngine;
  private trial?: Trial;
  /** Where the leader took over, its stopwatch then, and the time given to trials since. */
  private lead = { from: 0n, startMs: 0, trialsMs: 0, lastTrialMs: 0 };
  /** The tiled engine's time for a generation, as last measured or guessed. */
  private tileMs = 0;
  private target = 0n;
  /** How far off the target was when it was set. A challenger must take steps no longer. */
  private maxJump = 1n;
  /** Where each engine last ran out of memory. */
  private readonly exhaustedAt = new Map<EngineName, bigint>();

  constructor(
    private readonly ruleAndEdges: RuleAndEdges<NearRule>,
    private readonly maxBytes: number,
    private readonly pool?: ThreadPool,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.leader = new TimedEngine(new TileEngine(ruleAndEdges, maxBytes, pool), maxBytes, now);
  }

  get name(): EngineName {
    return this.leader.engine.name;
  }

  get generation(): bigint {
    return this.leader.engine.generation;
  }

  advance(target: bigint, budgetMs: number): boolean {
    if (this.generation >= target) return true;
    if (target !== this.target) this.aimAt(target);
    // However long the budget, the choice is reviewed every few milliseconds.
    let leftMs = budgetMs;
    do {
      leftMs -= this.takeTurns(Math.min(leftMs, SLICE_MS));
    } while (this.generation < target && leftMs > 0);
    return this.generation >= target;
  }

  headway(): bigint {
    return this.leader.engine.headway();
  }

  population(): bigint {
    return this.leader.engine.population();
  }

  oddPopulation(): bigint {
    return oddPopulationOf(this.leader.engine);
  }

  bounds(): Rect | null {
    return this.leader.engine.bounds();
  }

  stateAt(x: bigint, y: bigint): number {
    return this.leader.engine.stateAt(x, y);
  }

  write(cells: readonly Cell[]): void {
    this.trial = undefined;
    this.exhaustedAt.clear();
    try {
      this.leader.engine.write(cells);
    } catch (error) {
      // The cells are too many for tiles, or too far apart. HashLife takes any edit.
      if (!(error instanceof LifeError) || !this.switchTo('hashlife')) throw error;
      this.leader.engine.write(cells);
    }
  }

  rasterise(region: Region, samples: Uint8Array): void {
    this.leader.engine.rasterise(region, samples);
  }

  snapshot(): Pattern {
    return this.leader.engine.snapshot();
  }

  snapshotInSlices(): Task<Pattern> {
    return snapshotTask(this.leader.engine);
  }

  restore(pattern: Pattern, generation: bigint): void {
    this.exhaustedAt.clear();
    // HashLife keeps the lead, so that an undo does not cost it its cache.
    const stays = this.name === 'hashlife' || this.suitsTiles(pattern);
    if (stays && unlessRefused(() => this.leader.engine.restore(pattern, generation)) !== null) {
      this.giveLead(new TimedEngine(this.leader.engine, this.leader.maxBytes, this.now));
    } else {
      const engine = new HashLifeEngine(this.ruleAndEdges, this.maxBytes, this.pool);
      engine.restore(pattern, generation);
      this.giveLead(new TimedEngine(engine, this.maxBytes, this.now));
    }
  }

  memoryBytes(): number {
    return this.leader.engine.memoryBytes() + (this.trial?.challenger.engine.memoryBytes() ?? 0);
  }

  private suitsTiles(pattern: Pattern): boolean {
    const { tiles, suitsTiles } = policy.surveyTiles(pattern);
    this.tileMs = policy.busyStepMs(tiles, this.ruleAndEdges.rule);
    return suitsTiles;
  }

  private aimAt(target: bigint): void {
    this.target = target;
    this.maxJump = target - this.generation;
    if (this.leader.spentMs > 0 || this.name !== 'tiles') return;
    if (policy.startsOnHashLife(this.readings(), this.tileMs)) this.switchTo('hashlife');
  }

  /** Returns the time that the engines took. */
  private takeTurns(sliceMs: number): number {
    const challengerMs = this.trial ? this.runChallenger(this.trial, sliceMs) : 0;
    if (this.generation >= this.target) return challengerMs;
    const { leader } = this;
    const before = leader.spentMs;
    try {
      leader.advance(this.target, this.maxJump, Math.max(0, sliceMs - challengerMs));
    } catch (error) {
      this.trial = undefined;
      if (!(error instanceof OutOfMemory) || !this.fallBack()) throw error;
      return sliceMs;
    }
    // Once a millisecond is enough, and keeps single steps of a small pattern quick.
    if (!this.trial && Math.floor(leader.spentMs) > before) this.considerTrial();
    if (this.trial && this.memoryBytes() > this.maxBytes) this.trial = undefined;
    return challengerMs + leader.spentMs - before;
  }

  /** Gives the challenger its turn, if that has come, and returns the time that it took. */
  private runChallenger(trial: Trial, sliceMs: number): number {
    const { challenger, allowedMs } = trial;
    const before = challenger.spentMs;
    try {
      if (allowedMs >= 0 && challenger.engine.generation < this.target) {
        challenger.advance(this.target, this.maxJump, Math.min(allowedMs, sliceMs));
      }
      if (trial.isLost || challenger.engine.generation > this.target) this.dismiss(challenger);
      else if (trial.isWon) this.concede(challenger);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.trial = undefined;
    }
    return challenger.spentMs - before;
  }

  private dismiss({ engine }: TimedEngine): void {
    this.trial = undefined;
    if (engine.memoryBytes() > WORTH_COLLECTING_BYTES) countTowardsCollection();
  }

  private concede(challenger: TimedEngine): void {
    if (challenger.engine.name === 'tiles') this.tileMs = challenger.msPerGeneration;
    if (this.isWarmingUp()) this.trial = undefined;
    else this.giveLead(challenger);
  }

  /** Whether HashLife leads, and it is too soon to give it up. */
  private isWarmingUp(): boolean {
    const warmUpMs = policy.warmUpMs(this.tileMs, this.target - this.generation);
    return this.name === 'hashlife' && this.leader.spentMs < warmUpMs;
  }

  private readings(): policy.Readings {
    return {
      rule: this.ruleAndEdges.rule,
      maxBytes: this.maxBytes,
      memoryBytes: this.memoryBytes(),
      msPerGeneration: this.leader.msPerGeneration,
      distance: this.target - this.generation,
      workedMs: this.leader.spentMs - this.lead.startMs,
      trialsMs: this.lead.trialsMs,
      lastTrialMs: this.lead.lastTrialMs,
    };
  }

  private considerTrial(): void {
    const { engine, msPerGeneration, averageMsPerGeneration } = this.leader;
    if (msPerGeneration === Infinity || this.isWarmingUp()) return;
    if (engine instanceof HashLifeEngine) {
      const countTiles = (most: number): number => engine.countTiles(most);
      this.carryOut(
        policy.whileHashLifeLeads(this.readings(), averageMsPerGeneration, countTiles),
        'tiles',
      );
    } else {
      this.tileMs = msPerGeneration;
      const covered = this.target - this.maxJump - this.lead.from;
      this.carryOut(policy.whileTilesLead(this.readings(), covered, this.maxJump), 'hashlife');
    }
  }

  private carryOut(decision: policy.Decision | null, other: PlaneEngine): void {
    if (!decision) return;
    const { action, costMs } = decision;
    this.leader.resetAverage();
    this.lead.trialsMs += costMs;
    this.lead.lastTrialMs = costMs;
    if (action === 'switch') this.switchTo(other);
    if (action === 'switch' || action === 'stay') return;
    const challenger = this.copyTo(other, policy.trialBytes(this.readings(), decision));
    if (!challenger) return;
    this.trial = new Trial(this.leader, challenger, costMs, action === 'urgent-trial');
  }

  /** Finds an engine that may get further than the leader, which has run out of memory. */
  private fallBack(): boolean {
    // A tiled engine that won a race still has only the memory that HashLife left it.
    if (this.leader.maxBytes < this.maxBytes && this.switchTo('tiles')) return true;
    this.exhaustedAt.set(this.name, this.generation);
    const other = this.name === 'tiles' ? 'hashlife' : 'tiles';
    return this.exhaustedAt.get(other) !== this.generation && this.switchTo(other);
  }

  private switchTo(name: PlaneEngine): boolean {
    const timed = this.copyTo(name, this.maxBytes);
    if (timed) this.giveLead(timed);
    return timed !== null;
  }

  private giveLead(timed: TimedEngine): void {
    if (timed.engine instanceof HashLifeEngine && timed.maxBytes < this.maxBytes) {
      timed.engine.raiseLimit((timed.maxBytes = this.maxBytes));
    }
    this.leader = timed;
    this.trial = undefined;
    this.lead = { from: this.generation, startMs: timed.spentMs, trialsMs: 0, lastTrialMs: 0 };
  }

  /** A new engine with the leader's cells, or null if it cannot hold them. */
  private copyTo(name: PlaneEngine, maxBytes: number): TimedEngine | null {
    return unlessRefused(() => {
      const engine =
        name === 'tiles'
          ? new TileEngine(this.ruleAndEdges, maxBytes, this.pool)
          : new HashLifeEngine(this.ruleAndEdges, maxBytes, this.pool);
      engine.restore(this.snapshot(), this.generation);
      return new TimedEngine(engine, maxBytes, this.now);
    });
  }
}

function unlessRefused<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof LifeError) return null;
    throw error;
  }
}
