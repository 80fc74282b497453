import type { PrintedBoard, Verdict, WrongGeneration } from '../verdict';

/** Three boards of this size fit a terminal side by side. Of a larger one, a part is shown. */
const WINDOW = 24;

/** A verdict as lines of plain text, for the student. */
export const feedbackOn = (verdict: Verdict): string[] =>
  paragraphsOf(verdict).flatMap((lines, at) => (at ? ['', ...lines] : lines));

function paragraphsOf(verdict: Verdict): string[][] {
  const { correct, summary, notes, wrong, suspects, tellingBoard } = verdict;
  const offer = correct
    ? 'Some common mistakes would not show in this output. To be sure, run the program from this board too:'
    : 'To be sure, run the program from this board and check again:';
  return [
    [summary, ...notes],
    ...(wrong ? comparison(wrong) : []),
    ...suspects.map(({ title, advice }) => [title, advice]),
    ...(tellingBoard ? [[offer, ...rowsOf(tellingBoard)]] : []),
  ];
}

export function rowsOf({ width, height, cells }: PrintedBoard): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => (cell ? 'x' : '.')).join(''),
  );
}

function comparison(wrong: WrongGeneration): string[][] {
  const { generation, line, edges, previous, printed, right, cell, sentence } = wrong;
  const startOf = (centre: number, size: number): number =>
    Math.max(0, Math.min(centre - WINDOW / 2, size - WINDOW));
  const left = startOf(cell.x, right.width);
  const top = startOf(cell.y, right.height);
  const shown = (board: PrintedBoard): string[] =>
    rowsOf(board)
      .slice(top, top + WINDOW)
      .map((row) => row.slice(left, left + WINDOW));
  const expected = shown(right);
  const marked = shown(printed).map((row, y) =>
    [...row].map((mark, x) => (mark === expected[y][x] ? mark : mark === 'x' ? '!' : '?')).join(''),
  );
  const columns = [
    [`Generation ${generation - 1}`, ...shown(previous)],
    [`Printed, line ${line}`, ...marked],
    [`Right, ${edges === 'dead' ? 'dead' : 'wrapped'} edges`, ...expected],
  ];
  const table = columns[0].map((_, y) =>
    columns
      .map((column) => column[y].padEnd(Math.max(column[0].length, column[1].length)))
      .join('   ')
      .trimEnd(),
  );
  const part =
    Math.max(right.width, right.height) > WINDOW
      ? [`The part shown starts at (${left}, ${top}).`]
      : [];
  return [
    [...table, '! should be dead, ? should be alive.', ...part],
    [`Cell (${cell.x}, ${cell.y}), counted from (0, 0) at the top left: ${sentence}`],
  ];
}
