import { countBits } from '../../../common/integers';
import { CENTRE } from '../../../rules/rule';
import { allSides } from '../boundary';
import { blockAt, sameBoard } from '../program';
import type { PrintedBoard } from '../verdict';
import type { Reading } from './reading';

/** Readings without the boards that a program prints beside its generations. */
export function withoutExtraBoards(reading: Reading): Reading[] {
  const { boards } = reading;
  const last = boards.length - 1;
  const repeats = (at: number): boolean => at > 0 && sameBoard(boards[at], boards[at - 1]);
  const without = (isExtra: (at: number) => boolean, note: string): Reading[] => {
    const kept = [...boards.keys()].filter((at) => !isExtra(at));
    if (kept.length < 2 || kept.length === boards.length) return [];
    return [
      {
        ...reading,
        boards: kept.map((at) => boards[at]),
        lines: kept.map((at) => reading.lines[at]),
        notes: [...reading.notes, note],
      },
    ];
  };
  const isPaired = last > 2 && boards.every((_, at) => at === 0 || at % 2 === 1 || repeats(at));
  const run = boards.findIndex((board, at) => at > 2 && sameBoard(board, boards[0]));
  const isRerun =
    run > 0 &&
    boards.length % run === 0 &&
    boards.every((board, at) => sameBoard(board, boards[at % run]));
  return [
    ...without(
      (at) => at === 0 && !boards[0].cells.includes(1),
      'The empty board before the start was left out.',
    ),
    ...without((at) => isRerun && at >= run, 'The same run is there again, and counts once.'),
    ...without(
      (at) => at === 1 && repeats(at),
      'The first board is printed twice, and counts once.',
    ),
    ...without(
      (at) => at === last && repeats(at),
      'The last board is printed twice, and counts once.',
    ),
    ...without(
      (at) => last > 3 && repeats(1) && repeats(last) && (at === 1 || at === last),
      'The first board and the last are printed twice, and count once.',
    ),
    ...without(
      (at) => isPaired && at > 0 && at % 2 === 0,
      'Each board is printed after one step and again before the next, and counts once.',
    ),
    ...without(
      (at) => at > 0 && showsCounts(boards[at], boards[at - 1]),
      'Grids of neighbour counts were left out.',
    ),
  ];
}

/** Where live cells are far apart, their neighbour counts are all 0 and 1, and look like a board. */
function showsCounts({ width, cells }: PrintedBoard, board: PrintedBoard): boolean {
  return (
    cells.includes(1) &&
    [allSides('dead'), allSides('wrap')].some((boundary) =>
      cells.every(
        (cell, at) =>
          cell ===
          countBits(blockAt(board, at % width, Math.floor(at / width), boundary) & ~CENTRE),
      ),
    )
  );
}
