import { bitLength, powerOfTwo } from '../../common/integers';
import { finish, type Task } from '../../common/task';
import { OutOfMemory, LifeError } from '../../errors/life-error';
import { StepSpoiled } from '../../kernel/kernel-memory';
import type { NearRule } from '../../kernel/rule-logic';
import { contains, type Cell, type Rect } from '../../patterns/geometry';
import { withCells } from '../../patterns/operations';
import { boundsOf, EMPTY, populationOf, stateAt, type Pattern } from '../../patterns/pattern';
import { rasterisePattern, type Region } from '../../patterns/raster';
import { boardRect, UNBOUNDED } from '../../rules/edges';
import { alternates } from '../../rules/rule';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import { SLICE_MS, type Engine } from '../engine';
import { Converter } from './converter';
import { highestExponent, Jump } from './jump';
import { NodeStore } from './node-store';
import { Populations } from './populations';
import { boundsOfTree, stateInTree, tilesUnder, type Tree } from './tree';
import { TreeRaster } from './tree-raster';

/** A jump costs in step with its exponent, so only long ones are worth saving. */
const MIN_WATCHED_EXPONENT = 32;
const MAX_TREES_SEEN = 1024;
const PLANE = boardRect(UNBOUNDED);

const onPlane = ({ x, y, width, height }: Rect): boolean =>
  contains(PLANE, { x, y }) && contains(PLANE, { x: x + width - 1n, y: y + height - 1n });

/** A whole generation: as nodes, as a pattern, or as both. */
type Cells = { tree: Tree; pattern?: Pattern } | { tree?: undefined; pattern: Pattern };

/** A jump, or the loading of a pattern. */
interface Work {
  readonly task: Task<void>;
  readonly jump?: Jump;
}

/**
 * Gosper's HashLife, on the unbounded plane.
 *
 * An edit or a restore makes no nodes. It just keeps its pattern, which answers all reads until it
 * has been loaded in slices. So neither has to wait for a collection, and neither can fail.
 */
export class HashLifeEngine implements Engine {
  readonly name = 'hashlife';
  generation = 0n;

  private readonly rule: NearRule;
  private store!: NodeStore;
  private converter!: Converter;
  private populations!: Populations;
  private readonly alternates: boolean;
  private cells: Cells = { pattern: EMPTY };
  private knownBounds?: Rect | null;
  private inFlight?: Work;
  /** Jumps stay at or below this power of two, which drops when one runs out of memory. */
  private exponentLimit: number;
  /** When each tree was last seen. Equal cells are one node, so a tree that comes again proves a period. */
  private readonly seen = new Map<string, bigint>();
  private period = 0n;

  constructor({ rule }: RuleAndEdges<NearRule>, maxBytes: number, pool?: ThreadPool) {
    this.rule = rule;
    this.openStore(maxBytes, pool);
    this.alternates = alternates(rule);
    this.exponentLimit = highestExponent(this.store);
  }

  /** Lets the engine grow further than it was first allowed to. */
  raiseLimit(maxBytes: number): void {
    this.store.maxBytes = maxBytes;
  }

  /** The occupied tiles, shared or not. The count stops at some number above `most`. */
  countTiles(most: number): number {
    const { tree } = this.cells;
    return tree ? tilesUnder(this.store, tree.root, tree.level, most) : Infinity;
  }

  advance(target: bigint, budgetMs: number): boolean {
    if (this.period && target - this.generation >= this.period) {
      this.inFlight = undefined;
      this.generation = target - ((target - this.generation) % this.period);
    }
    if (this.generation >= target) return true;
    const start = performance.now();
    const planned = this.inFlight?.jump;
    if (planned && this.generation + powerOfTwo(planned.exponent) > target) {
      this.inFlight = undefined;
    }
    let now: number;
    do {
      const work = this.inFlight ?? this.plan(target);
      try {
        this.resume(work);
      } catch (error) {
        if (error instanceof StepSpoiled) this.leaveStore();
        else if (!(error instanceof OutOfMemory) || !work.jump?.exponent) throw error;
        // A shorter jump holds fewer squares at once.
        else this.exponentLimit = work.jump.exponent >> 1;
      }
    } while ((now = performance.now()) < start + budgetMs && this.generation < target);
    this.store.ran(now - start, SLICE_MS / 2);
    return this.generation >= target;
  }

  headway(): bigint {
    const jump = this.inFlight?.jump;
    if (!jump) return 0n;
    return (BigInt(Math.floor(jump.share() * 2 ** 30)) << BigInt(jump.exponent)) >> 30n;
  }

  population(): bigint {
    const { tree, pattern } = this.cells;
    return tree && !pattern
      ? this.populations.exact(tree.root, tree.level)
      : populationOf(this.snapshot());
  }

  bounds(): Rect | null {
    const { tree, pattern } = this.cells;
    return (this.knownBounds ??= tree ? boundsOfTree(this.store, tree) : boundsOf(pattern));
  }

  stateAt(x: bigint, y: bigint): number {
    const { tree, pattern } = this.cells;
    return tree ? stateInTree(this.store, tree, x, y) : stateAt(pattern, x, y);
  }

  write(cells: readonly Cell[]): void {
    this.restore(withCells(this.snapshot(), cells), this.generation);
  }

  rasterise(region: Region, samples: Uint8Array): void {
    if (!this.cells.tree) this.loadBriefly();
    const { tree, pattern } = this.cells;
    if (tree) new TreeRaster(this.store, this.populations, region, samples).draw(tree);
    else rasterisePattern(pattern, region, samples);
  }

  snapshot(): Pattern {
    return this.cells.pattern ?? finish(this.snapshotInSlices());
  }

  *snapshotInSlices(): Task<Pattern> {
    const { cells } = this;
    if (!cells.tree) return cells.pattern;
    return (cells.pattern ??= yield* this.converter.toPattern(cells.tree));
  }

  restore(pattern: Pattern, generation: bigint): void {
    this.inFlight = undefined;
    this.seen.clear();
    this.period = 0n;
    this.exponentLimit = highestExponent(this.store);
    this.show({ pattern }, generation);
  }

  memoryBytes(): number {
    return this.store.memoryBytes;
  }

  private openStore(maxBytes: number, pool?: ThreadPool): void {
    this.store = new NodeStore(this.rule, maxBytes, pool);
    this.converter = new Converter(this.store);
    this.populations = new Populations(this.store);
    this.store.onCollect = () => {
      this.converter.forget();
      this.populations.forget();
      this.seen.clear();
    };
  }

  /**
   * A lost helper may still make nodes, but it changes none of the last whole generation's. The jump
   * starts again, and without helpers, since losing one after another would never let it end.
   */
  private leaveStore(): void {
    const pattern = this.snapshot();
    this.openStore(this.store.maxBytes);
    this.restore(pattern, this.generation);
  }

  private show(cells: Cells, generation: bigint): void {
    this.cells = cells;
    this.generation = generation;
    this.knownBounds = undefined;
  }

  /** Does one slice, and says whether it was the last. */
  private resume(work: Work): boolean {
    // Work that throws must not be resumed.
    this.inFlight = undefined;
    if (!work.task.next().done) this.inFlight = work;
    return !this.inFlight;
  }

  /** Nodes draw much faster than a pattern does, and after an edit few are missing. */
  private loadBriefly(): void {
    const deadline = performance.now() + SLICE_MS;
    const work = this.inFlight ?? this.plan(this.generation);
    try {
      while (!this.resume(work) && performance.now() < deadline);
    } catch (error) {
      // The pattern can still be drawn, and the next step reports this.
      if (error instanceof StepSpoiled) this.leaveStore();
      else if (!(error instanceof OutOfMemory)) throw error;
    }
  }

  private plan(target: bigint): Work {
    const { tree, pattern } = this.cells;
    if (!tree) return { task: this.load(pattern) };
    // The short jumps come first, while a growing pattern is still small.
    const distance = target - this.generation;
    const exponent = Math.min(bitLength(distance & -distance) - 1, this.exponentLimit);
    const parity = this.alternates ? Number(this.generation & 1n) : 0;
    const jump = new Jump(this.store, tree, exponent, parity);
    return { task: this.take(jump), jump };
  }

  private *load(pattern: Pattern): Task<void> {
    this.cells = { pattern, tree: yield* this.converter.toTree(pattern) };
  }

  private *take(jump: Jump): Task<void> {
    const tree = yield* jump.run();
    const side = powerOfTwo(tree.level);
    if (!onPlane({ ...tree, width: side, height: side })) {
      const bounds = boundsOfTree(this.store, tree);
      if (bounds && !onPlane(bounds)) throw new LifeError('plane-outgrown');
    }
    this.exponentLimit = Math.min(this.exponentLimit + 1, highestExponent(this.store));
    this.show({ tree }, this.generation + powerOfTwo(jump.exponent));
    if (!this.period && jump.exponent >= MIN_WATCHED_EXPONENT) this.lookForPeriod(tree);
  }

  private lookForPeriod({ root, x, y }: Tree): void {
    const { generation, seen } = this;
    const key = root ? `${root},${x},${y},${this.alternates && generation & 1n}` : '';
    this.period = generation - (seen.get(key) ?? generation);
    if (seen.size === MAX_TREES_SEEN) seen.clear();
    seen.set(key, generation);
  }
}
