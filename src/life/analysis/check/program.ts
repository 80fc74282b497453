import { countBits } from '../../common/integers';
import type { Task } from '../../common/task';
import { CENTRE, NEIGHBOUR_BITS, type LifeLikeRule } from '../../rules/rule';
import { allSides, type Boundary } from './boundary';
import type { CheckEdges, PrintedBoard } from './verdict';

/** A model of a student's program. */
export interface Program {
  readonly table: Uint8Array;
  readonly boundary: Boundary;
  /** It has no scratch pad, and visits the cells in this order. */
  readonly inPlace?: 'row' | 'column';
  /** How many generations it runs between two printed boards, if more than one. */
  readonly stride?: number;
  /** The board that it works on, where that is not the one that it printed. */
  readonly misread?: (printed: PrintedBoard) => PrintedBoard;
  /** What it prints, where that is not the board that it worked out. */
  readonly misprint?: (next: PrintedBoard) => PrintedBoard;
  /** Every step starts from the first board again. */
  readonly isStuck?: boolean;
  /** What it does from the second step on, where that differs. */
  readonly later?: Program;
}

const MAX_PERIOD = 15;
const CELLS_PER_SLICE = 1 << 15;

export const correctProgram = ({ table }: LifeLikeRule, edges: CheckEdges): Program => ({
  table,
  boundary: allSides(edges),
});

export function boardOf(
  width: number,
  height: number,
  cellAt: (x: number, y: number) => number | undefined,
): PrintedBoard {
  const cells = new Uint8Array(width * height);
  for (let at = 0; at < cells.length; at++) cells[at] = cellAt(at % width, (at / width) | 0) ?? 0;
  return { width, height, cells };
}

/** The table index of a cell. */
export function blockAt(
  { width, height, cells }: PrintedBoard,
  x: number,
  y: number,
  { locate }: Boundary,
): number {
  let block = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const at = dx || dy ? locate(x + dx, y + dy, width, height) : y * width + x;
      block = (block << 1) | (at >= 0 && at < cells.length ? cells[at] : 0);
    }
  }
  return block;
}

/** The board that a program prints after this one. */
export function* nextPrinted(program: Program, board: PrintedBoard): Task<PrintedBoard> {
  const { table, boundary, inPlace, stride = 1 } = program;
  let current = program.misread?.(board) ?? board;
  const { width, height } = current;
  for (let step = 0; step < stride; step++) {
    const next = { width, height, cells: current.cells.slice() };
    for (let at = 0; at < width * height; at++) {
      const x = inPlace === 'column' ? (at / height) | 0 : at % width;
      const y = inPlace === 'column' ? at % height : (at / width) | 0;
      if (boundary.visits?.(x, y, width, height) ?? true) {
        next.cells[y * width + x] = table[blockAt(inPlace ? next : current, x, y, boundary)];
      } else if (boundary.cleared) {
        next.cells[y * width + x] = 0;
      }
      if (at % CELLS_PER_SLICE === 0) yield;
    }
    current = next;
  }
  return program.misprint?.(current) ?? current;
}

export const transposed = ({ width, height, cells }: PrintedBoard): PrintedBoard =>
  boardOf(height, width, (x, y) => cells[x * width + y]);

export const sameBoard = (a: PrintedBoard, b: PrintedBoard): boolean =>
  a.cells.every((cell, at) => cell === b.cells[at]);

/** How many of the boards, from the first on, a program prints. */
export function* boardsReproduced(program: Program, boards: readonly PrintedBoard[]): Task<number> {
  let count = 1;
  for (; count < boards.length; count++) {
    const previous = boards[program.isStuck ? 0 : count - 1];
    const step = count > 1 ? (program.later ?? program) : program;
    if (!sameBoard(yield* nextPrinted(step, previous), boards[count])) break;
  }
  return count;
}

/** Most theories fail within a few cells, so those are tried before a whole board is worked out. */
function failsEarly(program: Program, [first, second]: readonly PrintedBoard[]): boolean {
  const { table, boundary, inPlace, stride, misread, misprint } = program;
  if (stride || misread || misprint) return false;
  const { width, height } = first;
  const seen = inPlace ? { width, height, cells: first.cells.slice() } : first;
  for (let at = 0; at < Math.min(CELLS_PER_SLICE, width * height); at++) {
    const x = inPlace === 'column' ? (at / height) | 0 : at % width;
    const y = inPlace === 'column' ? at % height : (at / width) | 0;
    const printed = second.cells[y * width + x];
    const isVisited = boundary.visits?.(x, y, width, height) ?? true;
    if (isVisited && table[blockAt(seen, x, y, boundary)] !== printed) return true;
    if (inPlace) seen.cells[y * width + x] = printed;
  }
  return false;
}

export function* reproduces(program: Program, boards: readonly PrintedBoard[]): Task<boolean> {
  yield;
  if (failsEarly(program, boards)) return false;
  return (yield* boardsReproduced(program, boards)) === boards.length;
}

/** The generations that follow a board which has not come up lately. Repeats prove nothing new. */
export function* freshGenerations(boards: readonly PrintedBoard[]): Generator<number> {
  for (let generation = 1; generation < boards.length; generation++) {
    const board = boards[generation - 1];
    if (
      !boards
        .slice(Math.max(0, generation - 1 - MAX_PERIOD), generation - 1)
        .some((earlier) => sameBoard(earlier, board))
    )
      yield generation;
  }
}

/** A cell's state and its neighbour count as one number: the count, plus 10 if it is alive. */
export const caseOf = ({ neighbourhood }: LifeLikeRule, block: number): number =>
  countBits(block & NEIGHBOUR_BITS[neighbourhood]) + (block & CENTRE ? 10 : 0);
