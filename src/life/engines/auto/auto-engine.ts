import { max } from '../../common/integers';
import { OutOfMemory, LifeError } from '../../errors/life-error';
import type { Cell, Rect } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import type { Region } from '../../patterns/raster';
import type { RuleAndEdges } from '../../rules/rulestring';
import { SLICE_MS, type Engine, type EngineName } from '../engine';
import { HashLifeEngine } from '../hashlife/hashlife-engine';
import { moduleFor } from '../hashlife/machine';
import { TileEngine } from '../tiles/tile-engine';
import {
  busyStepMs,
  bytesPerTile,
  countTiles,
  hashLifeTrialMs,
  MAX_TILES_AT_ONCE,
  QUICKEST_TILE_STEP_MS,
  tileTrialMs,
} from './costs';
import { Runner } from './runner';
import { Trial } from './trial';
import { stakeMs, TrialBudget } from './trial-budget';

type PlaneEngine = 'tiles' | 'hashlife';

/**
 * Runs the unbounded plane on the tiled engine or on HashLife, whichever is faster just now. One
 * leads, and answers every question. Now and then the other races it, and takes over if it wins.
 */
export class AutoEngine implements Engine {
  private leader: Runner;
  private trial?: Trial;
  private budget: TrialBudget;
  /** The generation at which the leader took over. */
  private ledFrom = 0n;
  /** Milliseconds a generation, as last measured or guessed. */
  private tilePace = 0;
  private target = 0n;
  /** How far off the target was when it was set. A challenger must take steps no longer. */
  private stride = 1n;
  /** Where each engine last ran out of memory. */
  private readonly exhaustedAt = new Map<EngineName, bigint>();

  constructor(
    private readonly ruleAndEdges: RuleAndEdges,
    private readonly maxBytes: number,
  ) {
    this.leader = new Runner(new TileEngine(ruleAndEdges, maxBytes), maxBytes);
    this.budget = new TrialBudget(this.leader);
    // Compiled now, HashLife does not hold up a run when it gets its first trial.
    moduleFor(ruleAndEdges.rule);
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

  restore(pattern: Pattern, generation: bigint): void {
    this.exhaustedAt.clear();
    // HashLife keeps the lead, so that an undo does not cost it its cache.
    const stays = this.name === 'hashlife' || this.suitsTiles(pattern);
    if (stays && unlessRefused(() => this.leader.engine.restore(pattern, generation)) !== null) {
      this.lead(new Runner(this.leader.engine, this.leader.maxBytes));
    } else {
      const engine = new HashLifeEngine(this.ruleAndEdges, this.maxBytes);
      engine.restore(pattern, generation);
      this.lead(new Runner(engine, this.maxBytes));
    }
  }

  memoryBytes(): number {
    return this.leader.engine.memoryBytes() + (this.trial?.challenger.engine.memoryBytes() ?? 0);
  }

  /** A large tree that shares most of its tiles is not worth expanding. */
  private suitsTiles(pattern: Pattern): boolean {
    const { tiles, distinct } = countTiles(pattern);
    this.tilePace = busyStepMs(tiles, this.ruleAndEdges.rule);
    return tiles <= Math.max(MAX_TILES_AT_ONCE, 2 * distinct);
  }

  private aimAt(target: bigint): void {
    [this.target, this.stride] = [target, target - this.generation];
    // HashLife would get its stake in any case. Before tiles have run at all, it may as well lead.
    if (this.leader.spentMs > 0 || this.name !== 'tiles') return;
    const isSmall =
      this.memoryBytes() / bytesPerTile(this.ruleAndEdges.rule) <= MAX_TILES_AT_ONCE / 2;
    if (isSmall && stakeMs(this.tilePace, this.stride) > 0) this.switchTo('hashlife');
  }

  /** Returns the time that the engines took. */
  private takeTurns(sliceMs: number): number {
    const challengerMs = this.trial ? this.runChallenger(this.trial, sliceMs) : 0;
    if (this.generation >= this.target) return challengerMs;
    const { leader } = this;
    const before = leader.spentMs;
    try {
      leader.advance(this.target, this.stride, Math.max(0, sliceMs - challengerMs));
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
    const { challenger, owedMs } = trial;
    const before = challenger.spentMs;
    try {
      if (owedMs >= 0 && challenger.engine.generation < this.target) {
        challenger.advance(this.target, this.stride, Math.min(owedMs, sliceMs));
      }
      if (trial.isLost || challenger.engine.generation > this.target) this.trial = undefined;
      else if (trial.isWon) this.concede(challenger);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.trial = undefined;
    }
    return challenger.spentMs - before;
  }

  private concede(challenger: Runner): void {
    if (challenger.engine.name === 'tiles') this.tilePace = challenger.msPerGeneration;
    if (this.hasStakeLeft()) this.trial = undefined;
    else this.lead(challenger);
  }

  /** Whether HashLife leads, and it is too soon to give it up. */
  private hasStakeLeft(): boolean {
    const stake = stakeMs(this.tilePace, this.target - this.generation);
    return this.name === 'hashlife' && this.leader.spentMs < stake;
  }

  private considerTrial(): void {
    const { engine, msPerGeneration } = this.leader;
    if (msPerGeneration === Infinity) return;
    if (engine instanceof HashLifeEngine) this.considerTiles(engine);
    else this.considerHashLife();
  }

  private considerHashLife(): void {
    this.tilePace = this.leader.msPerGeneration;
    const distance = this.target - this.generation;
    // A run of leaps is likely to go on for as long again.
    const ahead = this.stride > 1n ? max(distance, this.generation - this.ledFrom) : distance;
    const tiles = this.memoryBytes() / bytesPerTile(this.ruleAndEdges.rule);
    const lengthMs = this.budget.offer(hashLifeTrialMs(tiles), stakeMs(this.tilePace, ahead));
    if (!lengthMs) return;
    this.budget.spend(lengthMs);
    this.startTrial('hashlife', lengthMs, stakeMs(this.tilePace, distance) > 0);
  }

  private considerTiles(hashLife: HashLifeEngine): void {
    const { leader, budget } = this;
    const { rule } = this.ruleAndEdges;
    const pace = leader.msPerGeneration;
    const leastMs = budget.offer(tileTrialMs(0));
    if (!leastMs || pace < QUICKEST_TILE_STEP_MS || this.hasStakeLeft()) return;

    // With no more tiles than this, they would be twice as fast even with none asleep.
    const steadyPace = Math.min(pace, leader.takeLap());
    const sureTiles = Math.min(
      steadyPace / busyStepMs(2, rule),
      this.maxBytes / bytesPerTile(rule),
    );
    const most = Math.max(sureTiles, MAX_TILES_AT_ONCE);
    const tiles = hashLife.countTiles(most);
    const lengthMs = tiles <= most ? budget.offer(tileTrialMs(tiles)) : 0;
    budget.spend(lengthMs || leastMs);
    if (!lengthMs) return;
    const fitsBeside = tiles * bytesPerTile(rule) + this.memoryBytes() <= this.maxBytes;
    if (fitsBeside && tiles <= MAX_TILES_AT_ONCE) this.startTrial('tiles', lengthMs, false);
    else if (tiles <= sureTiles) this.switchTo('tiles');
  }

  private startTrial(name: PlaneEngine, lengthMs: number, urgent: boolean): void {
    const challenger = this.copyTo(name, this.maxBytes - this.memoryBytes());
    if (challenger) this.trial = new Trial(this.leader, challenger, lengthMs, urgent);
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
    const runner = this.copyTo(name, this.maxBytes);
    if (runner) this.lead(runner);
    return runner !== null;
  }

  private lead(runner: Runner): void {
    if (runner.engine instanceof HashLifeEngine && runner.maxBytes < this.maxBytes) {
      runner.engine.raiseLimit((runner.maxBytes = this.maxBytes));
    }
    this.leader = runner;
    this.trial = undefined;
    this.budget = new TrialBudget(runner);
    this.ledFrom = this.generation;
  }

  /** A new engine with the leader's cells, or null if it cannot hold them. */
  private copyTo(name: PlaneEngine, maxBytes: number): Runner | null {
    return unlessRefused(() => {
      const engine = new (name === 'tiles' ? TileEngine : HashLifeEngine)(
        this.ruleAndEdges,
        maxBytes,
      );
      engine.restore(this.snapshot(), this.generation);
      return new Runner(engine, maxBytes);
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
