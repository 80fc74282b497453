import type { Task } from '../../common/task';
import { oddPopulationOf, snapshotTask, type Engine, type EngineName } from '../../engines/engine';
import type { Cell, Rect } from '../../patterns/geometry';
import { highestState } from '../../patterns/operations';
import type { Pattern } from '../../patterns/pattern';
import type { Region } from '../../patterns/raster';
import { HISTORY, type HistoryRule } from '../../rules/rule';

/** No step makes a mark or a wall where there was none. */
const statesFor = (highest: number): number =>
  highest <= HISTORY.envelope ? HISTORY.envelope + 1 : Math.max(HISTORY.wall, highest + 1);

/** Runs a History rule on an engine that is compiled for only the marks that the board has. */
export class HistoryEngine implements Engine {
  private states = statesFor(0);
  private inner: Engine;

  constructor(
    private readonly rule: HistoryRule,
    private readonly create: (variant: HistoryRule) => Engine,
  ) {
    this.inner = this.engineFor(this.states);
  }

  get name(): EngineName {
    return this.inner.name;
  }

  get generation(): bigint {
    return this.inner.generation;
  }

  write(cells: readonly Cell[]): void {
    const states = statesFor(cells.reduce((most, { state }) => Math.max(most, state), 0));
    if (states > this.states) this.load(states, this.snapshot(), this.generation);
    this.inner.write(cells);
  }

  restore(pattern: Pattern, generation: bigint): void {
    this.load(statesFor(highestState(pattern)), pattern, generation);
  }

  advance = (target: bigint, budgetMs: number): boolean => this.inner.advance(target, budgetMs);
  headway = (): bigint => this.inner.headway();
  population = (): bigint => this.inner.population();
  oddPopulation = (): bigint => oddPopulationOf(this.inner);
  bounds = (): Rect | null => this.inner.bounds();
  stateAt = (x: bigint, y: bigint): number => this.inner.stateAt(x, y);
  rasterise = (region: Region, samples: Uint8Array): void => this.inner.rasterise(region, samples);
  snapshot = (): Pattern => this.inner.snapshot();
  snapshotInSlices = (): Task<Pattern> => snapshotTask(this.inner);
  memoryBytes = (): number => this.inner.memoryBytes();

  private load(states: number, pattern: Pattern, generation: bigint): void {
    const engine = states === this.states ? this.inner : this.engineFor(states);
    engine.restore(pattern, generation);
    this.inner = engine;
    this.states = states;
  }

  private engineFor(states: number): Engine {
    return this.create({ ...this.rule, id: `${this.rule.id} ${states}`, states });
  }
}
