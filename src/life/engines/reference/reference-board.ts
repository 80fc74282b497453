import { finish, type Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { OutOfMemory } from '../../errors/life-error';
import { PatternBuilder } from '../../patterns/builder';
import { contains, type Cell, type Point, type Rect } from '../../patterns/geometry';
import { cellsOf, type Pattern } from '../../patterns/pattern';
import { boardRect, ringSource } from '../../rules/edges';
import {
  neighbourOffsets,
  nextState,
  resultsByCount,
  storedTables,
  type Offset,
} from '../../rules/rule';
import type { RuleAndEdges } from '../../rules/rulestring';
import { PlainEngine } from './plain-engine';

/**
 * Life on a finite board, written to be read: one byte for each cell, in two arrays. A step reads
 * the universe, writes the scratch pad, and swaps them. Every other engine is tested against it.
 */
export class ReferenceBoard extends PlainEngine {
  private universe: Uint8Array;
  private scratchPad: Uint8Array;
  private readonly board: Rect;
  private readonly neighbours: readonly Offset[] = [];
  /** For a rule that only counts its neighbours, as Life does: its results, for each parity. */
  private readonly resultsByCount: readonly (number[][] | null)[] = [];

  constructor(ruleAndEdges: RuleAndEdges, maxBytes: number) {
    super(ruleAndEdges);
    const cells = ruleAndEdges.edges.width * ruleAndEdges.edges.height;
    if (2 * cells > maxBytes) throw new OutOfMemory(maxBytes);
    this.universe = new Uint8Array(cells);
    this.scratchPad = new Uint8Array(cells);
    this.board = boardRect(ruleAndEdges.edges);
    const { rule } = ruleAndEdges;
    if (rule.kind !== 'life-like') return;
    this.neighbours = neighbourOffsets(rule);
    this.resultsByCount = storedTables(rule).map((table) => resultsByCount(rule, table));
  }

  protected *step(parity: number): Task<void> {
    const { rule, edges } = this.ruleAndEdges;
    const byCount = this.resultsByCount[parity];
    const budget = new WorkBudget();
    for (let row = 0; row < edges.height; row++) {
      for (let column = 0; column < edges.width; column++) {
        const at = row * edges.width + column;
        const state = this.universe[at];
        this.scratchPad[at] = byCount
          ? nextState(
              state,
              byCount[state === 1 ? 1 : 0][this.countNeighbors(column, row)],
              rule.states,
            )
          : this.transitions[parity]((dx, dy) => this.stateOf(column + dx, row + dy));
        if (budget.spend(2 * this.area)) yield;
      }
    }
    [this.universe, this.scratchPad] = [this.scratchPad, this.universe];
  }

  /** The live neighbours of a cell, across joined edges too. (0, 0) is the top left cell. */
  countNeighbors(column: number, row: number): number {
    let count = 0;
    for (const { dx, dy } of this.neighbours) {
      if (this.stateOf(column + dx, row + dy) === 1) count++;
    }
    return count;
  }

  private stateOf(column: number, row: number): number {
    const { width, height } = this.ruleAndEdges.edges;
    if (column >= 0 && row >= 0 && column < width && row < height) {
      return this.universe[row * width + column];
    }
    const source = ringSource(this.ruleAndEdges.edges, column, row);
    return source ? this.stateOf(...source) : 0;
  }

  private indexOf({ x, y }: Point): number {
    return Number((y - this.board.y) * this.board.width + x - this.board.x);
  }

  stateAt(x: bigint, y: bigint): number {
    return contains(this.board, { x, y }) ? this.universe[this.indexOf({ x, y })] : 0;
  }

  protected setCell(cell: Cell): void {
    this.universe[this.indexOf(cell)] = cell.state;
  }

  protected load(pattern: Pattern): void {
    this.universe.fill(0);
    for (const cell of cellsOf(pattern)) this.setCell(cell);
  }

  protected toPattern(): Pattern {
    const { width } = this.ruleAndEdges.edges;
    const builder = new PatternBuilder();
    this.universe.forEach((state, at) => {
      if (state) builder.add(at % width, Math.floor(at / width), state);
    });
    return finish(builder.build(this.board));
  }

  memoryBytes(): number {
    return 2 * this.universe.length;
  }
}
