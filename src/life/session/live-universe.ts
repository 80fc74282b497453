import { LIMITS } from '../common/limits';
import { finish, type Task } from '../common/task';
import { LifeError, OutOfMemory } from '../errors/life-error';
import { createEngine, type EngineOptions } from '../engines/create-engine';
import { snapshotTask, type Engine } from '../engines/engine';
import { populationUnder } from '../families/history/live-cells';
import type { Point } from '../patterns/geometry';
import { withCells } from '../patterns/operations';
import type { Universe } from '../patterns/universe';
import { sameRuleAndEdges, type RuleAndEdges } from '../rules/rulestring';
import type { ThreadPool } from '../threads/thread-pool';

/** The universe as it is now, in whichever engine suits it. A refused change leaves it as it was. */
export class LiveUniverse {
  engine: Engine;
  /** Grows whenever the cells, the generation or the rule and edges change. */
  revision = 0;
  /** For the engines that are made from now on. */
  pool?: ThreadPool;
  /** Nobody is watching. Observers then take few snapshots, which make a worker's heap grow. */
  isInBackground = false;
  private options: EngineOptions = {};
  /** What the other boards leave of the memory limit. */
  private allowedBytes = Infinity;
  /** The limit that the present engine was made with. */
  private engineBytes: number = LIMITS.defaultEngineBytes;
  /** The last snapshot. It always has the current rule and edges, and the cells until the engine moves on. */
  private last: Universe;
  /** A snapshot in the making. The engine stands still until it is done. */
  private taking?: Task<void>;

  constructor(universe: Universe) {
    this.engine = createEngine(universe);
    this.last = universe;
  }

  get ruleAndEdges(): RuleAndEdges {
    return { rule: this.last.rule, edges: this.last.edges };
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  get population(): bigint {
    return populationUnder(this.last.rule, this.engine);
  }

  get hasSnapshot(): boolean {
    return this.last.generation === this.generation;
  }

  snapshot(): Universe {
    return this.hasSnapshot ? this.last : finish(this.snapshotInSlices());
  }

  /** Any number of these may be under way, and the board may be edited between their slices. */
  *snapshotInSlices(): Task<Universe> {
    while (!this.hasSnapshot) {
      const step = (this.taking ??= this.take()).next();
      if (!step.done) yield step.value;
    }
    return this.last;
  }

  private *take(): Task<void> {
    const pattern = yield* snapshotTask(this.engine);
    this.last = { ...this.ruleAndEdges, generation: this.generation, pattern };
    this.taking = undefined;
  }

  advance(target: bigint, budgetMs: number): boolean {
    if (this.taking) {
      this.taking.next();
      return false;
    }
    const before = this.generation;
    try {
      if (this.isOverLimit() || this.isCramped()) this.renewEngine();
      return this.engine.advance(target, budgetMs);
    } catch (error) {
      if (!(error instanceof OutOfMemory) || this.engineBytes >= this.limit()) throw error;
      this.renewEngine();
      return false;
    } finally {
      if (this.generation !== before) this.revision++;
    }
  }

  load(universe: Universe): void {
    const fits = sameRuleAndEdges(universe, this.last) && this.engineBytes <= this.limit();
    if (!fits || !this.tryRestore(universe)) this.engine = this.engineFor(universe, this.options);
    this.changedTo(universe);
  }

  /** Sets a few cells, which costs far less than loading a whole pattern. */
  write(points: readonly Point[], state: number): void {
    const before = this.snapshot();
    const cells = points.map(({ x, y }) => ({ x, y, state }));
    this.engine.write(cells);
    this.changedTo({ ...before, pattern: withCells(before.pattern, cells) });
  }

  configure(options: EngineOptions): void {
    if (options.choice === this.options.choice && options.maxBytes === this.options.maxBytes)
      return;
    this.engine = this.engineFor(this.snapshot(), options);
    this.options = options;
    this.revision++;
  }

  /** An engine for other cells than the board's, under the same limit on memory. */
  spareEngine(universe: Universe): Engine {
    return createEngine(universe, { maxBytes: this.limit() });
  }

  /** A new engine loses HashLife's cache, so the present one stays for as long as it fits. */
  allow(bytes: number): void {
    this.allowedBytes = bytes;
    try {
      if (this.isOverLimit()) this.renewEngine();
    } catch (error) {
      // The cells stay where they are, and the next step is refused.
      if (!(error instanceof LifeError)) throw error;
    }
  }

  private limit({ maxBytes = LIMITS.defaultEngineBytes } = this.options): number {
    return Math.min(maxBytes, this.allowedBytes);
  }

  private isOverLimit(): boolean {
    return this.engineBytes > this.limit() && this.engine.memoryBytes() > this.limit();
  }

  /** HashLife does not run out when it is short of memory. It slows down. */
  private isCramped(): boolean {
    const { engine, engineBytes } = this;
    const hasMore = engine.name === 'hashlife' && engineBytes < this.limit();
    return hasMore && engine.memoryBytes() > engineBytes / 2;
  }

  private renewEngine(): void {
    this.engine = this.engineFor(this.snapshot(), this.options);
  }

  private changedTo(universe: Universe): void {
    this.last = universe;
    this.taking = undefined;
    this.revision++;
  }

  private tryRestore({ pattern, generation }: Universe): boolean {
    try {
      this.engine.restore(pattern, generation);
      return true;
    } catch (error) {
      if (error instanceof LifeError) return false;
      throw error;
    }
  }

  /** A pinned engine is a preference: where it cannot run a universe, another takes over. */
  private engineFor(universe: Universe, options: EngineOptions): Engine {
    const maxBytes = this.limit(options);
    const create = (choice: EngineOptions['choice']): Engine => {
      const engine = createEngine(universe, { choice, maxBytes, pool: this.pool });
      this.engineBytes = maxBytes;
      return engine;
    };
    try {
      return create(options.choice);
    } catch (error) {
      if (!(error instanceof LifeError) || (options.choice ?? 'auto') === 'auto') throw error;
      return create('auto');
    }
  }
}
