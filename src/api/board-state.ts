import type { Task } from '../life/common/task';
import { createEngine, type EngineOptions } from '../life/engines/create-engine';
import { advanceTo, snapshotTask, type Engine } from '../life/engines/engine';
import { errorData, LifeError, OutOfMemory } from '../life/errors/life-error';
import { countedCells, populationUnder } from '../life/families/history/live-cells';
import { contains, type Cell, type Rect } from '../life/patterns/geometry';
import { withCells } from '../life/patterns/operations';
import { boundsOf, populationOf, stateAt } from '../life/patterns/pattern';
import type { Universe } from '../life/patterns/universe';
import { boardRect } from '../life/rules/edges';
import type { RuleAndEdges } from '../life/rules/rulestring';

/** Edits are applied in batches, since each application builds a tree. */
const MAX_PENDING = 1 << 14;

/**
 * The cells of a board. Until it first runs it needs no engine, so all that can be read can be
 * converted. After that a snapshot can be costly, so one is taken only when it is needed.
 */
export class BoardState {
  private engine?: Engine;
  private readonly pending = new Map<string, Cell>();
  private readonly area: Rect;

  /** `last` always has the rule and edges, and has the cells until the engine moves on. */
  constructor(private last: Universe) {
    this.area = boardRect(last.edges);
  }

  get ruleAndEdges(): RuleAndEdges {
    return this.last;
  }

  get generation(): bigint {
    return (this.engine ?? this.last).generation;
  }

  population(): bigint {
    const engine = this.engineAhead();
    return engine ? populationUnder(this.last.rule, engine) : populationOf(countedCells(this.last));
  }

  bounds(): Rect | null {
    const engine = this.engineAhead();
    if (engine && this.last.rule.kind !== 'history') return engine.bounds();
    return boundsOf(countedCells(this.snapshot()));
  }

  get(x: bigint, y: bigint): number {
    if (!contains(this.area, { x, y })) return 0;
    const edit = this.pending.size ? this.pending.get(`${x},${y}`) : undefined;
    return edit?.state ?? this.engine?.stateAt(x, y) ?? stateAt(this.last.pattern, x, y);
  }

  set(cell: Cell): void {
    const { x, y } = cell;
    const board = this.area;
    if (!contains(board, cell)) throw new LifeError('cell-off-board', { x, y, board });
    this.pending.set(`${x},${y}`, cell);
    if (this.pending.size >= MAX_PENDING) this.applyEdits();
  }

  snapshot(): Universe {
    const engine = this.engineAhead();
    if (!engine) return this.last;
    const { generation } = engine;
    return (this.last = { ...this.last, generation, pattern: engine.snapshot() });
  }

  *snapshotInSlices(): Task<Universe> {
    const engine = this.engineAhead();
    if (!engine) return this.last;
    const { generation } = engine;
    return (this.last = { ...this.last, generation, pattern: yield* snapshotTask(engine) });
  }

  *run(generations: bigint, options: EngineOptions): Task<void> {
    this.applyEdits();
    try {
      this.engine ??= createEngine(this.last, options);
      yield* advanceTo(this.engine, this.generation + generations);
    } catch (error) {
      const isMemory = error instanceof OutOfMemory;
      if (!(error instanceof LifeError) || !(this.engine || isMemory)) throw error;
      const params = { generation: this.generation, cause: errorData(error) };
      throw new LifeError(isMemory ? 'run-out-of-memory' : 'run-stopped', params);
    }
  }

  /** The engine, if it alone has the present cells. */
  private engineAhead(): Engine | undefined {
    this.applyEdits();
    return this.generation === this.last.generation ? undefined : this.engine;
  }

  private applyEdits(): void {
    if (this.pending.size === 0) return;
    const cells = [...this.pending.values()];
    this.pending.clear();
    try {
      this.engine?.write(cells);
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      // The engine has no room for them. They are kept without it, and the next run is refused.
      this.snapshot();
      this.engine = undefined;
    }
    if (this.generation !== this.last.generation) return;
    this.last = { ...this.last, pattern: withCells(this.last.pattern, cells) };
  }
}
