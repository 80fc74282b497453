import type { Task } from '../../common/task';
import { createEngine } from '../../engines/create-engine';
import { advanceTo, type Engine } from '../../engines/engine';
import { centreOf, ORIGIN, type Point, type Rect } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { boardRect } from '../../rules/edges';
import { listCells, type Cells } from './cells';

/** Live cells, and where their (0, 0) is. */
export interface Listing {
  readonly cells: Cells;
  readonly origin: Point;
}

/** A pattern's run, which can be taken to any generation. Those count from its start. */
export interface Run {
  readonly elapsed: number;
  goTo(elapsed: number): Task<void>;
  /** Keeps the present board, so that `goTo` can start from it. Only the latest few are kept. */
  keep(): void;
  population(): number;
  /** Null if the cells lie too far apart to be listed. */
  list(): Task<Listing | null>;
  /** Whether the board has these cells, whatever else it has. */
  holds(cells: Cells, origin: Point): boolean;
}

/** Some boards of a run. The start is never dropped. */
export class KeptBoards<Board> {
  private readonly kept: { elapsed: number; board: Board }[];

  constructor(start: Board) {
    this.kept = [{ elapsed: 0, board: start }];
  }

  add(elapsed: number, board: Board): void {
    if (this.kept.push({ elapsed, board }) > 3) this.kept.splice(1, 1);
  }

  /** The last that is not after a generation. */
  nearest(elapsed: number): { elapsed: number; board: Board } {
    return this.kept.reduce((best, one) =>
      one.elapsed > best.elapsed && one.elapsed <= elapsed ? one : best,
    );
  }
}

const MAX_SIDE = 2n ** 30n - 8n;

export function isTooWide({ edges }: Universe, bounds: Rect | null): boolean {
  if (!bounds) return false;
  return (!edges.width && bounds.width > MAX_SIDE) || (!edges.height && bounds.height > MAX_SIDE);
}

/** On the fastest of the general engines. */
export class EngineRun implements Run {
  private readonly engine: Engine;
  private readonly kept: KeptBoards<Pattern>;

  constructor(
    private readonly start: Universe,
    maxBytes: number,
  ) {
    this.engine = createEngine(start, { maxBytes });
    this.kept = new KeptBoards(start.pattern);
  }

  get elapsed(): number {
    return Number(this.engine.generation - this.start.generation);
  }

  *goTo(elapsed: number): Task<void> {
    const { generation } = this.start;
    const nearest = this.kept.nearest(elapsed);
    if (this.elapsed > elapsed || this.elapsed < nearest.elapsed) {
      this.engine.restore(nearest.board, generation + BigInt(nearest.elapsed));
    }
    const run = advanceTo(this.engine, generation + BigInt(elapsed));
    while (!run.next().done) yield;
  }

  keep(): void {
    this.kept.add(this.elapsed, this.engine.snapshot());
  }

  population(): number {
    return Number(this.engine.population());
  }

  *list(): Task<Listing | null> {
    const { edges } = this.start;
    const bounds = this.engine.bounds();
    if (isTooWide(this.start, bounds)) return null;
    const board = boardRect(edges);
    const centre = bounds ? centreOf(bounds) : ORIGIN;
    const origin = { x: edges.width ? board.x : centre.x, y: edges.height ? board.y : centre.y };
    return { cells: yield* listCells(this.engine.snapshot(), origin), origin };
  }

  holds(cells: Cells, { x, y }: Point): boolean {
    for (let at = 0; at < cells.length; at += 3) {
      const state = this.engine.stateAt(x + BigInt(cells[at]), y + BigInt(cells[at + 1]));
      if (state !== cells[at + 2]) return false;
    }
    return true;
  }
}
