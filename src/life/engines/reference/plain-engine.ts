import { LIMITS } from '../../common/limits';
import { LifeError } from '../../errors/life-error';
import type { Task } from '../../common/task';
import type { Cell, Rect } from '../../patterns/geometry';
import { boundsOf, populationOf, type Pattern } from '../../patterns/pattern';
import { rasterisePattern, type Region } from '../../patterns/raster';
import type { RuleAndEdges } from '../../rules/rulestring';
import { transitionOf, type Transition } from '../../rules/transition';
import type { Engine } from '../engine';

export function checkLiveCells(count: bigint | number): void {
  if (count > LIMITS.referenceLiveCells) {
    throw new LifeError('reference-too-many-cells', { count: BigInt(count) });
  }
}

/** What the two reference engines share, so that each holds little more than its step. */
export abstract class PlainEngine implements Engine {
  readonly name = 'reference';
  generation = 0n;
  /** The rule's step from an even generation, and from an odd one. */
  protected readonly transitions: readonly Transition[];
  /** How many cells the rule may look at, for one cell. */
  protected readonly area: number;
  private stepInFlight?: Task<void>;
  private picture?: Pattern;

  constructor(protected readonly ruleAndEdges: RuleAndEdges) {
    this.transitions = [0, 1].map((parity) => transitionOf(ruleAndEdges.rule, parity));
    this.area = (2 * ruleAndEdges.rule.range + 1) ** 2;
  }

  /** Computes the next generation on the scratch pad, and swaps it in as its last act. */
  protected abstract step(parity: number): Task<void>;
  protected abstract setCell(cell: Cell): void;
  protected abstract load(pattern: Pattern): void;
  protected abstract toPattern(): Pattern;
  abstract stateAt(x: bigint, y: bigint): number;
  abstract memoryBytes(): number;

  advance(target: bigint, budgetMs: number): boolean {
    const deadline = performance.now() + budgetMs;
    while (this.generation < target) {
      const step = this.stepInFlight ?? this.step(Number(this.generation & 1n));
      // A step that throws must not be resumed.
      this.stepInFlight = undefined;
      if (step.next().done) {
        this.generation++;
        this.picture = undefined;
      } else {
        this.stepInFlight = step;
      }
      if (performance.now() >= deadline) break;
    }
    return this.generation >= target;
  }

  headway(): bigint {
    return 0n;
  }

  write(cells: readonly Cell[]): void {
    this.stepInFlight = this.picture = undefined;
    for (const cell of cells) this.setCell(cell);
  }

  restore(pattern: Pattern, generation: bigint): void {
    checkLiveCells(populationOf(pattern));
    this.load(pattern);
    this.stepInFlight = this.picture = undefined;
    this.generation = generation;
  }

  snapshot(): Pattern {
    return (this.picture ??= this.toPattern());
  }

  population(): bigint {
    return populationOf(this.snapshot());
  }

  bounds(): Rect | null {
    return boundsOf(this.snapshot());
  }

  rasterise(region: Region, samples: Uint8Array): void {
    rasterisePattern(this.snapshot(), region, samples);
  }
}
