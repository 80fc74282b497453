import { MEGABYTE } from '../common/limits';
import { finish, type Task } from '../common/task';
import { StepSpoiled, type KernelMemory } from '../kernel/kernel-memory';
import type { RuleProgram } from '../kernel/rule-program';
import { snapshotOf } from '../kernel/snapshots';
import { rasteriseTiles } from '../kernel/tile-raster';
import { boundsOfTiles, EVERYWHERE, type TileSource } from '../kernel/tile-source';
import type { Rect } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import type { Region } from '../patterns/raster';
import { SLICE_MS } from './engine';

/** The most work in one call into the kernel, in vectors of 128 cells: about a millisecond. */
const MAX_PORTION = 300_000;
const WORK_PER_LOOK = 65_536;

/** More generations than one call can compute, and few enough to count in a number. */
const MAX_GENERATIONS = 2n ** 50n;

/** A larger engine remembers no snapshots, which take about as much memory again. */
const MAX_SHARING_BYTES = 32 * MEGABYTE;

/** Computes generations in small portions. */
export interface Stepper {
  /** Whether the last whole generation is odd. It changes when the next one is whole. */
  readonly parity: number;
  /** An even number of generations after which the board is known to repeat, or 0. */
  readonly period: number;
  /** Works on the next generation, for about `allowance` at most. Returns the work done, never 0. */
  work(allowance: number): number;
}

/** What the engines share that compute generation after generation, on a kernel. */
export abstract class SteppingEngine {
  generation = 0n;
  protected abstract readonly program: RuleProgram;
  protected abstract readonly memory: KernelMemory<unknown>;
  protected abstract readonly stepper: Stepper;
  protected abstract readonly cells: TileSource;
  private isSpoiled = false;
  /** The last snapshot of each parity, since most of what has settled has a period of 2. */
  private readonly snapshots: (Pattern | undefined)[] = [];

  abstract restore(pattern: Pattern, generation: bigint): void;
  abstract memoryBytes(): number;

  advance(target: bigint, budgetMs: number): boolean {
    const start = performance.now();
    const share = Math.max(0, Math.min(1, budgetMs));
    let now = start;
    while (this.generation < target) {
      this.memory.enterToWrite();
      if (this.isSpoiled) this.restore(this.snapshot(), this.generation);
      this.isSpoiled = false;
      this.stepTowards(target, share);
      if ((now = performance.now()) >= start + budgetMs) break;
    }
    this.program.ran(now - start, SLICE_MS / 2);
    return this.generation >= target;
  }

  /** Works until it is time to look at the clock. */
  private stepTowards(target: bigint, share: number): void {
    const { stepper } = this;
    let remaining = target - this.generation;
    if (stepper.period) {
      remaining %= BigInt(stepper.period);
      this.generation = target - remaining;
    }
    const wanted = Number(remaining < MAX_GENERATIONS ? remaining : MAX_GENERATIONS);
    const portion = Math.ceil(MAX_PORTION * share) || 1;
    let done = 0;
    try {
      for (let left = WORK_PER_LOOK * share || 1; left > 0 && done < wanted;) {
        const { parity } = stepper;
        left -= stepper.work(portion);
        done += parity ^ stepper.parity;
      }
    } catch (error) {
      if (!(error instanceof StepSpoiled)) throw error;
      this.isSpoiled = true;
    } finally {
      this.generation += BigInt(done);
    }
  }

  headway(): bigint {
    return 0n;
  }

  oddPopulation(): bigint {
    let count = 0;
    this.memory.enter();
    const { kernel } = this.cells.memory;
    this.cells.forEachTile(EVERYWHERE, (_column, _row, tile) => (count += kernel.countOdd(tile)));
    return BigInt(count);
  }

  bounds(): Rect | null {
    this.memory.enter();
    return boundsOfTiles(this.cells);
  }

  rasterise(region: Region, samples: Uint8Array): void {
    this.memory.enter();
    rasteriseTiles(this.cells, region, samples);
  }

  snapshot(): Pattern {
    return finish(this.snapshotInSlices());
  }

  *snapshotInSlices(): Task<Pattern> {
    const parity = Number(this.generation & 1n);
    const pattern = yield* snapshotOf(this.cells, this.snapshots[parity]);
    this.snapshots[parity] = this.memoryBytes() <= MAX_SHARING_BYTES ? pattern : undefined;
    return pattern;
  }
}
