import { bitLength, max } from '../../common/integers';
import { LifeError } from '../../errors/life-error';
import { KernelMemory } from '../../kernel/kernel-memory';
import type { NearRule } from '../../kernel/rule-logic';
import type { RuleProgram } from '../../kernel/rule-program';
import { forEachLeaf } from '../../kernel/tile-source';
import { cutSquare } from '../../patterns/align';
import { contains, type Cell, type Rect } from '../../patterns/geometry';
import type { Pattern } from '../../patterns/pattern';
import { planesFor, TILE_LEVEL, TILE_SIDE } from '../../patterns/tile';
import { boardRect, isFiniteBoard, ringSource, type Edges } from '../../rules/edges';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import type { Engine } from '../engine';
import { SteppingEngine } from '../stepping-engine';
import { GridCells } from './grid-cells';
import { gridProgram, type GridKernel } from './grid-kernel';
import { GridStepper } from './grid-stepper';
import { GridLayout } from './layout';
import type { Place, Ring } from './ring';

function ringOf(edges: Edges, transposed: boolean): Ring {
  if (edges.kind === 'dead') return 'dead';
  if (edges.kind === 'torus' && !edges.shiftX && !edges.shiftY) return 'wrapped';
  const source = (x: number, y: number): Place => ringSource(edges, x, y) as Place;
  if (!transposed) return source;
  return (x, y) => {
    const [column, row] = source(y, x);
    return [row, column];
  };
}

/** A finite board at one bit for each cell and plane, in two buffers, on the compiled kernel. */
export class GridEngine extends SteppingEngine implements Engine {
  readonly name = 'grid';
  private readonly board: Rect;
  protected readonly program: RuleProgram;
  protected readonly memory: KernelMemory<GridKernel>;
  protected readonly stepper: GridStepper;
  protected readonly cells: GridCells;
  /** A new engine's memory is all 0. Clearing it would make the system allocate every page. */
  private untouched = true;
  private counted?: { readonly generation: bigint; readonly population: bigint };

  constructor({ rule, edges }: RuleAndEdges<NearRule>, maxBytes: number, pool?: ThreadPool) {
    super();
    if (!isFiniteBoard(edges)) throw new LifeError('grid-needs-finite-board');
    const planes = planesFor(rule.states - 1);
    const upright = new GridLayout(edges.width, edges.height, planes);
    const sideways = new GridLayout(edges.height, edges.width, planes);
    // A row takes at least one vector, so a tall and narrow board is kept on its side.
    const transposed = 1.5 * sideways.bufferBytes < upright.bufferBytes;
    const layout = transposed ? sideways : upright;
    this.board = boardRect(edges);
    this.program = gridProgram(rule, transposed);
    this.memory = new KernelMemory(this.program, Math.min(maxBytes, layout.totalBytes), pool);
    this.memory.grow(layout.totalBytes);
    const ring = ringOf(edges, transposed);
    this.stepper = new GridStepper(this.memory, layout, ring, () => this.snapshot());
    this.cells = new GridCells(this.memory, layout, transposed, this.board, this.stepper);
  }

  population(): bigint {
    if (this.counted?.generation !== this.generation) {
      this.memory.enter();
      this.counted = { generation: this.generation, population: BigInt(this.cells.population()) };
    }
    return this.counted.population;
  }

  stateAt(x: bigint, y: bigint): number {
    if (!contains(this.board, { x, y })) return 0;
    this.memory.enter();
    return this.cells.stateAt(Number(x - this.board.x), Number(y - this.board.y));
  }

  write(cells: readonly Cell[]): void {
    this.beginChange();
    for (const { x, y, state } of cells) {
      this.cells.setState(Number(x - this.board.x), Number(y - this.board.y), state);
    }
  }

  restore(pattern: Pattern, generation: bigint): void {
    const { x, y, width, height } = this.board;
    // A square on the pattern's own grid of tiles is cut without moving any cells.
    const [left, top] = [x - pattern.x, y - pattern.y].map((offset) => -(offset & 63n));
    const level = Math.max(TILE_LEVEL, bitLength(max(width - left, height - top) - 1n));
    const root = cutSquare(pattern, { x: x + left, y: y + top }, level);
    const { untouched } = this;
    this.beginChange();
    this.generation = generation;
    this.stepper.parity = Number(generation & 1n);
    if (!untouched) this.cells.clear();
    const dx = Number(left);
    const dy = Number(top);
    forEachLeaf(root, (column, row, tile) =>
      this.cells.addTile(column * TILE_SIDE + dx, row * TILE_SIDE + dy, tile),
    );
  }

  memoryBytes(): number {
    return this.memory.size;
  }

  private beginChange(): void {
    this.memory.enterToWrite();
    this.stepper.restart();
    this.counted = undefined;
    this.untouched = false;
  }
}
