import { rasteriseTiles } from '../kernel/tile-raster';
import { boundsOfTiles, snapshotOf, type TileSource } from '../kernel/tile-source';
import type { Rect } from '../patterns/geometry';
import type { Pattern } from '../patterns/pattern';
import type { Region } from '../patterns/raster';

/** The most work between two looks at the clock, in vectors of 128 cells: under a millisecond. */
const WORK_PER_LOOK = 65536;

/** More generations than one call can compute, and few enough to count in a number. */
const MAX_GENERATIONS = 2n ** 50n;

/** Computes generations in small portions. */
export interface Stepper {
  /** Whether the last whole generation is odd. It changes when the next one is whole. */
  readonly parity: number;
  /** Works on the next generation, for about `allowance` at most. Returns the work done, never 0. */
  work(allowance: number): number;
}

/** What the grid and the tiled engine share: both compute every generation, on a kernel. */
export abstract class SteppingEngine {
  generation = 0n;
  protected abstract readonly stepper: Stepper;
  protected abstract readonly cells: TileSource;

  advance(target: bigint, budgetMs: number): boolean {
    const { stepper } = this;
    this.cells.memory.enter();
    const remaining = target - this.generation;
    const wanted = Number(remaining < MAX_GENERATIONS ? remaining : MAX_GENERATIONS);
    const deadline = performance.now() + budgetMs;
    const portion = Math.ceil(WORK_PER_LOOK * Math.max(0, Math.min(1, budgetMs))) || 1;
    let done = 0;
    try {
      for (let allowance = portion; done < wanted;) {
        const { parity } = stepper;
        allowance -= stepper.work(allowance);
        done += parity ^ stepper.parity;
        if (allowance > 0) continue;
        if (performance.now() >= deadline) break;
        allowance = portion;
      }
    } finally {
      this.generation += BigInt(done);
    }
    return this.generation >= target;
  }

  headway(): bigint {
    return 0n;
  }

  bounds(): Rect | null {
    this.cells.memory.enter();
    return boundsOfTiles(this.cells);
  }

  rasterise(region: Region, samples: Uint8Array): void {
    this.cells.memory.enter();
    rasteriseTiles(this.cells, region, samples);
  }

  snapshot(): Pattern {
    this.cells.memory.enter();
    return snapshotOf(this.cells);
  }
}
