import type { Task } from '../../common/task';
import { OutOfMemory } from '../../errors/life-error';
import { fromCells } from '../../patterns/builder';
import type { Cell } from '../../patterns/geometry';
import { cellsOf, populationOf, type Pattern } from '../../patterns/pattern';
import { resolveCell } from '../../rules/edges';
import { BLOCK, nextState } from '../../rules/rule';
import type { RuleAndEdges } from '../../rules/rulestring';
import { checkLiveCells, PlainEngine } from './plain-engine';

/** An estimate for a map entry with its key, and its share of the scratch pad. */
const BYTES_PER_CELL = 200;
const CELLS_PER_SLICE = 256;
const OFFSETS = BLOCK.map(({ dx, dy, bit }) => ({ dx: BigInt(dx), dy: BigInt(dy), bit }));

/** A number for some cells of the plane; 0 for all others. A row is kept in pieces of 16 cells. */
class CellMap {
  private readonly rows = new Map<bigint, Map<bigint, number[]>>();
  private last?: { start: bigint; y: bigint; piece: number[] };
  size = 0;

  get(x: bigint, y: bigint): number {
    return this.rows.get(y)?.get(x >> 4n)?.[Number(x & 15n)] ?? 0;
  }

  set(x: bigint, y: bigint, value: number): void {
    if (value === 0 && this.get(x, y) === 0) return;
    this.change(x, y, 0, value);
  }

  /** Keeps the bits of a cell's number that are in `kept`, and sets those in `added`. */
  change(x: bigint, y: bigint, kept: number, added: number): void {
    const piece = this.pieceAt(x >> 4n, y);
    const at = Number(x & 15n);
    this.size -= Math.sign(piece[at]);
    this.size += Math.sign((piece[at] = (piece[at] & kept) | added));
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

/** Marks a cell as one to visit, even if nothing in its block is alive. Above the table's bits. */
const VISIT = 512;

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
    // Only the cells in and around occupied ones can change. Each live cell tells those about it.
    const blocks = new CellMap();
    let visited = 0;
    for (const { x, y, state } of this.universe) {
      blocks.change(x, y, -1, VISIT);
      for (const { dx, dy, bit } of state === 1 ? OFFSETS : []) {
        const cell = resolveCell(this.ruleAndEdges.edges, x - dx, y - dy);
        if (cell) blocks.change(cell.x, cell.y, -1, bit);
      }
      if (++visited % CELLS_PER_SLICE === 0) yield;
    }

    const scratchPad = new CellMap();
    for (const { x, y, state: block } of blocks) {
      const result = this.tables[parity][block & ~VISIT];
      const state = this.universe.get(x, y);
      scratchPad.set(x, y, nextState(state, result, this.ruleAndEdges.rule.states));
      this.checkSize(scratchPad.size);
      if (++visited % CELLS_PER_SLICE === 0) yield;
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
