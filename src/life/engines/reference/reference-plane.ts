import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { OutOfMemory } from '../../errors/life-error';
import { fromCells } from '../../patterns/builder';
import type { Cell } from '../../patterns/geometry';
import { cellsOf, populationOf, type Pattern } from '../../patterns/pattern';
import { resolveCell } from '../../rules/edges';
import type { RuleAndEdges } from '../../rules/rulestring';
import { checkLiveCells, PlainEngine } from './plain-engine';

/** An estimate for a map entry with its key, and its share of the scratch pad. */
const BYTES_PER_CELL = 200;
const WORK_PER_LOOK = 16;

/** A number for some cells of the plane; 0 for all others. A row is kept in pieces of 16 cells. */
class CellMap {
  private readonly rows = new Map<bigint, Map<bigint, number[]>>();
  private last?: { start: bigint; y: bigint; piece: number[] };
  size = 0;

  get(x: bigint, y: bigint): number {
    const start = x >> 4n;
    if (this.last?.y !== y || this.last.start !== start) {
      const piece = this.rows.get(y)?.get(start);
      if (!piece) return 0;
      this.last = { start, y, piece };
    }
    return this.last.piece[Number(x & 15n)];
  }

  set(x: bigint, y: bigint, value: number): void {
    if (value === 0 && this.get(x, y) === 0) return;
    const piece = this.pieceAt(x >> 4n, y);
    const at = Number(x & 15n);
    this.size -= Math.sign(piece[at]);
    this.size += Math.sign((piece[at] = value));
  }

  private pieceAt(start: bigint, y: bigint): number[] {
    if (this.last?.start === start && this.last.y === y) return this.last.piece;
    let row = this.rows.get(y);
    if (!row) this.rows.set(y, (row = new Map()));
    let piece = row.get(start);
    if (!piece) row.set(start, (piece = Array<number>(16).fill(0)));
    this.last = { start, y, piece };
    return piece;
  }

  *[Symbol.iterator](): Generator<Cell> {
    for (const [y, row] of this.rows) {
      for (const [start, piece] of row) {
        for (let at = 0; at < 16; at++) {
          if (piece[at]) yield { x: 16n * start + BigInt(at), y, state: piece[at] };
        }
      }
    }
  }
}

/** The reference engine for boards with an infinite side: it keeps only the occupied cells. */
export class ReferencePlane extends PlainEngine {
  private universe = new CellMap();

  constructor(
    ruleAndEdges: RuleAndEdges,
    private readonly maxBytes: number,
  ) {
    super(ruleAndEdges);
  }

  protected *step(parity: number): Task<void> {
    const { rule, edges } = this.ruleAndEdges;
    const budget = new WorkBudget();
    const range = BigInt(rule.range);
    // Only the cells in and around occupied ones can change.
    const near = new CellMap();
    for (const { x, y } of this.universe) {
      for (let row = y - range; row <= y + range; row++) {
        for (let column = x - range; column <= x + range; column++) {
          const cell = resolveCell(edges, column, row);
          if (cell) near.set(cell.x, cell.y, 1);
        }
        if (budget.spend(WORK_PER_LOOK * (2 * rule.range + 1))) yield;
      }
    }

    const scratchPad = new CellMap();
    for (const { x, y } of near) {
      const state = this.transitions[parity]((dx, dy) => {
        const cell = resolveCell(edges, x + BigInt(dx), y + BigInt(dy));
        return cell ? this.universe.get(cell.x, cell.y) : 0;
      });
      scratchPad.set(x, y, state);
      this.checkSize(scratchPad.size);
      if (budget.spend(WORK_PER_LOOK * this.area)) yield;
    }
    this.universe = scratchPad;
  }

  private checkSize(cells: number): void {
    checkLiveCells(cells);
    if (cells * BYTES_PER_CELL > this.maxBytes) throw new OutOfMemory(this.maxBytes);
  }

  stateAt(x: bigint, y: bigint): number {
    return this.universe.get(x, y);
  }

  protected setCell({ x, y, state }: Cell): void {
    this.universe.set(x, y, state);
  }

  protected load(pattern: Pattern): void {
    this.checkSize(Number(populationOf(pattern)));
    this.universe = new CellMap();
    for (const cell of cellsOf(pattern)) this.setCell(cell);
  }

  protected toPattern(): Pattern {
    return fromCells(this.universe);
  }

  memoryBytes(): number {
    return this.universe.size * BYTES_PER_CELL;
  }
}
