import { Option, type Command } from 'commander';
import {
  checkTranscript,
  type PrintedBoard,
  type CheckOptions,
  type Verdict,
  type WrongGeneration,
} from '../../life/analysis/check';
import { readInput } from '../files';
import { printJson, printLines, withProgress } from '../terminal';

const EXIT_MISTAKE = 1;
/** Three boards of this size fit a terminal side by side. Of a larger one, a part is shown. */
const WINDOW = 24;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("check the boards that a student's program printed, and name its mistake")
    .argument('<file>', "the program's output, or - for standard input")
    .option('--rule <rule>', 'the rule that it should follow (default: B3/S23)')
    .addOption(
      new Option('--edges <kind>', 'the edges that it should have (default: either)').choices([
        'dead',
        'wrap',
      ]),
    )
    .option('--json', 'print the verdict as one JSON object')
    .action(run);
}

async function run(file: string, options: CheckOptions & { json?: boolean }): Promise<void> {
  const verdict = withProgress('Checking', checkTranscript(await readInput(file), options));
  if (!verdict.correct) process.exitCode = EXIT_MISTAKE;
  if (options.json) printJson(jsonOf(verdict));
  else printLines(paragraphsOf(verdict).flatMap((lines, at) => (at ? ['', ...lines] : lines)));
}

function jsonOf(verdict: Verdict): object {
  const { correct, wrong, diagnosis, edges, suspects, tellingBoard, notes } = verdict;
  return {
    correct,
    generation: wrong?.generation ?? null,
    cell: wrong?.cell ?? null,
    diagnosis,
    edges,
    explanation: wrong?.sentence ?? null,
    suspects,
    tellingBoard: tellingBoard && rowsOf(tellingBoard),
    notes,
  };
}

function paragraphsOf(verdict: Verdict): string[][] {
  const { correct, summary, notes, wrong, suspects, tellingBoard } = verdict;
  const offer = correct
    ? 'Some common mistakes would not show in this output. To be sure, run the program from this board too:'
    : 'To tell them apart, run the program from this board and check again:';
  return [
    [summary, ...notes],
    ...(wrong ? comparison(wrong) : []),
    ...suspects.map(({ title, advice }) => [title, advice]),
    ...(tellingBoard ? [[offer, ...rowsOf(tellingBoard)]] : []),
  ];
}

function rowsOf({ width, height, cells }: PrintedBoard): string[] {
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
