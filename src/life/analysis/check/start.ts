import { formatCount } from '../../common/integers';
import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { errorData, LifeError } from '../../errors/life-error';
import type { PatternFile } from '../../formats/format';
import { readPattern } from '../../formats/read';
import { ORIGIN, type Rect } from '../../patterns/geometry';
import { boundsOf } from '../../patterns/pattern';
import { eachRun } from '../../patterns/runs';
import { boardRect, isFiniteBoard } from '../../rules/edges';
import { isAlive } from '../../rules/rule';
import { formatRulestring } from '../../rules/rulestring';
import { boardOf, sameBoard, transposed } from './program';
import type { Position, PrintedBoard, Suspect } from './verdict';

/** The board that a teacher set. */
export interface Start {
  readonly board: PrintedBoard;
  /** The file shows no board around its cells, so they may stand anywhere on a larger one. */
  readonly isBare: boolean;
  /** The rule and edges that the file names. */
  readonly rulestring?: string;
}

export function* readStart(input: string | Uint8Array): Task<Start> {
  try {
    return yield* startOf(yield* readPattern(input));
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    throw new LifeError('check-start-invalid', { cause: errorData(error) });
  }
}

function* startOf({ universe, gridSize, namesRule }: PatternFile): Task<Start> {
  const box = boundsOf(universe.pattern);
  if (!box) throw new LifeError('check-start-unusable', { isEmpty: true });
  const isBounded = isFiniteBoard(universe.edges);
  const rect: Rect = isBounded
    ? boardRect(universe.edges)
    : gridSize
      ? { ...ORIGIN, ...gridSize }
      : box;
  if (rect.width * rect.height > LIMITS.gridBytes)
    throw new LifeError('check-start-unusable', { isEmpty: false });
  const board = boardOf(Number(rect.width), Number(rect.height), () => 0);
  yield* eachRun(universe.pattern, rect, (x, y, state, length) => {
    const at = Number(y) * board.width + Number(x);
    if (isAlive(universe.rule, state)) board.cells.fill(1, at, at + length);
  });
  return {
    board,
    isBare: !isBounded && rect.width === box.width && rect.height === box.height,
    rulestring: namesRule ? formatRulestring(universe) : undefined,
  };
}

export const sameSize = (a: PrintedBoard, b: PrintedBoard): boolean =>
  a.width === b.width && a.height === b.height;

function cropped({ width, height, cells }: PrintedBoard): PrintedBoard {
  let left = width;
  let right = -1;
  cells.forEach((cell, at) => {
    if (!cell) return;
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  });
  if (right < 0) return { width, height, cells };
  const top = Math.floor(cells.indexOf(1) / width);
  const bottom = Math.floor(cells.lastIndexOf(1) / width);
  return boardOf(right - left + 1, bottom - top + 1, (x, y) => cells[(top + y) * width + left + x]);
}

const equal = (a: PrintedBoard, b: PrintedBoard): boolean => sameSize(a, b) && sameBoard(a, b);

export const isStart = ({ board, isBare }: Start, first: PrintedBoard): boolean =>
  equal(board, isBare ? cropped(first) : first);

/** How the first board differs from the one that was set. */
export function wrongStart(
  start: Start,
  first: PrintedBoard,
): { suspect: Suspect; cell: Position | null } {
  const { board } = start;
  const at = sameSize(board, first)
    ? board.cells.findIndex((cell, i) => cell !== first.cells[i])
    : -1;
  const cell = at < 0 ? null : { x: at % board.width, y: Math.floor(at / board.width) };
  const size = ({ width, height }: PrintedBoard): string =>
    `${formatCount(width)} × ${formatCount(height)}`;
  let how = 'its live cells make another shape';
  if (isStart(start, transposed(first))) how = 'rows and columns are swapped';
  else if (!start.isBare && !cell) how = `its board has ${size(first)} cells, not ${size(board)}`;
  else if (equal(cropped(board), cropped(first)))
    how = 'the shape is right, but stands in another place';
  else if (cell)
    how = `cell (${cell.x}, ${cell.y}) should be ${board.cells[at] ? 'alive' : 'dead'}`;
  return {
    cell,
    suspect: {
      diagnosis: 'wrong-start',
      title: `It does not start from the board that was set: ${how}.`,
      advice:
        'Print the board before the first step, and compare it with the one that you were given. ' +
        'Cells count across and then down, from (0, 0) at the top left.',
    },
  };
}
