import type { Task } from '../common/task';
import { ratio } from '../common/integers';
import type { Cell, Rect } from '../patterns/geometry';
import { oddCells } from '../patterns/operations';
import { populationOf, type Pattern } from '../patterns/pattern';
import type { Region } from '../patterns/raster';

export type EngineName = 'reference' | 'grid' | 'tiles' | 'hashlife' | 'ltl';
export type EngineChoice = EngineName | 'auto';

/**
 * Runs one rule on one shape of board. Every method but `advance` sees the last whole generation,
 * also while a step is in flight. When one throws a `LifeError`, such as `OutOfMemory`, that
 * generation is still there, unchanged.
 */
export interface Engine {
  /** The engine at work now. */
  readonly name: EngineName;
  readonly generation: bigint;

  /**
   * Works towards the generation `target` for about `budgetMs`, and says whether it has arrived.
   * It always makes some headway, never passes the target, and keeps an unfinished step for the
   * next call, whose target may differ.
   */
  advance(target: bigint, budgetMs: number): boolean;

  /** How many generations' worth of the step in flight is done. An estimate, for progress bars. */
  headway(): bigint;

  /** Counts the cells in any state but 0. */
  population(): bigint;
  /** Counts the cells in odd states, where that is quicker than through a snapshot. */
  oddPopulation?(): bigint;
  bounds(): Rect | null;
  stateAt(x: bigint, y: bigint): number;

  /** Sets cells of the board to states that the rule has. Discards the step in flight. */
  write(cells: readonly Cell[]): void;

  /** Draws into `samples`, which are all 0 beforehand. */
  rasterise(region: Region, samples: Uint8Array): void;

  snapshot(): Pattern;
  /** The same, where that can take long. Until it has ended or is dropped, the engine may only be read. */
  snapshotInSlices?(): Task<Pattern>;

  /** Replaces all cells with a pattern that lies on the board. Discards the step in flight. */
  restore(pattern: Pattern, generation: bigint): void;

  /** The memory that holds cells and caches now, which stays under the engine's limit. */
  memoryBytes(): number;
}

export function* snapshotTask(engine: Engine): Task<Pattern> {
  return engine.snapshotInSlices ? yield* engine.snapshotInSlices() : engine.snapshot();
}

export const oddPopulationOf = (engine: Engine): bigint =>
  engine.oddPopulation?.() ?? populationOf(oddCells(engine.snapshot()));

export const SLICE_MS = 4;

/** Advances an engine to a generation, as a task. */
export function* advanceTo(engine: Engine, target: bigint): Task<void> {
  const start = engine.generation;
  while (!engine.advance(target, SLICE_MS)) {
    yield ratio(engine.generation + engine.headway() - start, target - start);
  }
}
