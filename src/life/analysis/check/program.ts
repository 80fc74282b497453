import { countBits } from '../../common/integers';
import type { Task } from '../../common/task';
import { CENTRE, NEIGHBOUR_BITS, type LifeLikeRule } from '../../rules/rule';
import type { PrintedBoard, CheckEdges } from './verdict';

/** What a program finds when it looks past one side of the board. */
export type Beyond = CheckEdges | 'edge-cell';

export interface Boundary {
  readonly top: Beyond;
  readonly left: Beyond;
  readonly bottom: Beyond;
  readonly right: Beyond;
  /** Outer cells that the loops leave out: all of them, or the last row and column. */
  readonly unvisited?: 'border' | 'far-sides';
  /** Those cells come out dead, as on a fresh scratch pad, and do not keep their state. */
  readonly cleared?: boolean;
}

/** A model of a student's program. */
export interface Program {
  readonly table: Uint8Array;
  readonly boundary: Boundary;
  /** It has no scratch pad, and visits the cells in this order. */
  readonly inPlace?: 'row' | 'column';
  /** How many generations it runs between two printed boards, if more than one. */
  readonly stride?: number;
}

const CELLS_PER_SLICE = 1 << 15;

export const allSides = (beyond: Beyond): Boundary => ({
  top: beyond,
  left: beyond,
  bottom: beyond,
  right: beyond,
});

/** The coordinate that stands for one on the board or just off it, or −1 for a dead place. */
function lookUp(at: number, size: number, before: Beyond, after: Beyond): number {
  if (at >= 0 && at < size) return at;
  const beyond = at < 0 ? before : after;
  if (beyond === 'dead') return -1;
  if (beyond === 'wrap') return (at + size) % size;
  return at < 0 ? 0 : size - 1;
}

/** The table index of a cell. */
export function blockAt(
  { width, height, cells }: PrintedBoard,
  x: number,
  y: number,
  sides: Boundary,
): number {
  const west = lookUp(x - 1, width, sides.left, sides.right);
  const east = lookUp(x + 1, width, sides.left, sides.right);
  let block = 0;
  for (let dy = -1; dy <= 1; dy++) {
    const start = lookUp(y + dy, height, sides.top, sides.bottom) * width;
    block <<= 3;
    if (start < 0) continue;
    if (west >= 0) block |= cells[start + west] << 2;
    if (east >= 0) block |= cells[start + east];
    block |= cells[start + x] << 1;
  }
  return block;
}

export function isVisited(
  { width, height }: PrintedBoard,
  x: number,
  y: number,
  { unvisited }: Boundary,
): boolean {
  if (!unvisited) return true;
  return x < width - 1 && y < height - 1 && (unvisited === 'far-sides' || (x > 0 && y > 0));
}

/** The board that a program prints after this one. */
export function* nextPrinted(program: Program, board: PrintedBoard): Task<PrintedBoard> {
  const { table, boundary, inPlace, stride = 1 } = program;
  const { width, height } = board;
  let current = board;
  for (let step = 0; step < stride; step++) {
    const next = { width, height, cells: current.cells.slice() };
    for (let at = 0; at < width * height; at++) {
      const x = inPlace === 'column' ? (at / height) | 0 : at % width;
      const y = inPlace === 'column' ? at % height : (at / width) | 0;
      if (isVisited(board, x, y, boundary)) {
        next.cells[y * width + x] = table[blockAt(inPlace ? next : current, x, y, boundary)];
      } else if (boundary.cleared) {
        next.cells[y * width + x] = 0;
      }
      if (at % CELLS_PER_SLICE === 0) yield;
    }
    current = next;
  }
  return current;
}

export const sameBoard = (a: PrintedBoard, b: PrintedBoard): boolean =>
  a.cells.every((cell, at) => cell === b.cells[at]);

/** How many of the boards, from the first on, a program prints. */
export function* boardsReproduced(program: Program, boards: readonly PrintedBoard[]): Task<number> {
  let count = 1;
  while (
    count < boards.length &&
    sameBoard(yield* nextPrinted(program, boards[count - 1]), boards[count])
  ) {
    count++;
  }
  return count;
}

export function* reproduces(program: Program, boards: readonly PrintedBoard[]): Task<boolean> {
  return (yield* boardsReproduced(program, boards)) === boards.length;
}

/** A cell's state and its neighbour count as one number: the count, plus 10 if it is alive. */
export const caseOf = ({ neighbourhood }: LifeLikeRule, block: number): number =>
  countBits(block & NEIGHBOUR_BITS[neighbourhood]) + (block & CENTRE ? 10 : 0);
