import { formatCount } from '../common/integers';
import { LIMITS } from '../common/limits';
import { quote } from './life-error';

/** Where a printed board starts, and how high it is. */
export interface BoardExtent {
  readonly line: number;
  readonly rows: number;
}

const extent = ({ line, rows }: BoardExtent): string =>
  `line ${line} has ${rows} row${rows === 1 ? '' : 's'}`;

/** Errors in analysing a pattern, and in checking a program's output. */
export const ANALYSIS_MESSAGES = {
  'analysis-too-many-cells': (p: { count: bigint }) =>
    `The pattern is too large to analyse: it has ${formatCount(p.count)} live cells, and the limit is 4 million.`,
  'analysis-too-wide': () =>
    'The pattern is too large to analyse: it reaches the limit of 2^30 cells across.',
  'census-unsuitable': () =>
    'Objects cannot be told apart under Larger than Life or a rule table, or among walls. Identify takes the pattern as a whole.',
  'period-too-long': () => 'The period is past the limit of 2^53. A census lists the objects.',
  'check-multistate': (p: { text: string }) =>
    `The rule ${quote(p.text)} cannot be checked: only rules like Life, with two states, can.`,
  'check-edges-unsupported': (p: { text: string }) =>
    `The edges of ${quote(p.text)} cannot be checked: only dead edges and a plain torus can.`,
  'check-edges-conflict': (p: { text: string; edges: string }) =>
    p.edges === 'dead'
      ? `The rule ${quote(p.text)} has dead edges, but edges that wrap round were asked for.`
      : `The rule ${quote(p.text)} has edges that wrap round, but dead edges were asked for.`,
  'check-too-large': () =>
    'The output is over the limit of 8 MB. A few generations are enough to check.',
  'check-too-many-files': () =>
    `There are more files than the limit of ${formatCount(LIMITS.filesToMark)}. Mark them in parts.`,
  'check-no-files': () => 'The zip archive holds no files.',
  'check-empty': () => 'The output is empty: the program printed nothing.',
  'check-not-text': (p: { kind: string }) =>
    `This is ${p.kind}, not plain text. Save what the program printed as a text file.`,
  'check-source': () => 'This looks like the program itself. Run it, and check what it prints.',
  'check-crashed': (p: { line: number; text: string }) =>
    `The program failed before it had printed two boards. Line ${p.line} says ${quote(p.text, 120)}.`,
  'check-not-drawn': () =>
    'The cells are given as coordinates or RLE. Print each board as a grid, a row to a line.',
  'check-colours-only': () =>
    'The output has colours, but no two symbols. Print one symbol for live cells and another for dead, in any colour.',
  'check-rows-joined': () =>
    'The lines are not rows of a board: they hold whole boards, several rows or single cells. Print a row to a line, and each board below the one before.',
  'check-nothing-alive': () =>
    'Every cell of every board is the same, which shows nothing. Start from a board with live and dead cells.',
  'check-symbols-unclear': () =>
    'Either every cell comes alive, or the symbols are the other way round and every cell dies. Print "." for dead cells, and start from a board that lasts.',
  'check-board-turned': (p: { line: number }) =>
    `The board at line ${p.line} is as wide as the first is high, and as high as it is wide: rows and columns are swapped.`,
  'check-start-unusable': (p: { isEmpty: boolean }) =>
    p.isEmpty ? 'It has no live cells.' : 'It is over the limit of 8 million cells.',
  'check-no-boards': () =>
    'No boards were found. Print two or more, a row to a line, with one symbol for live cells and another for dead.',
  'check-one-board': () =>
    'Only one board was found, or nothing that clearly separates boards. Print two or more, a row to a line, with a blank line or a heading such as "Generation 1" between them.',
  'check-size-unclear': () =>
    'Dead cells are printed as spaces and the rows differ in length, so the edges of the board cannot be seen. Print a visible symbol, such as ".", for dead cells.',
  'check-board-height': (p: { board: BoardExtent; first: BoardExtent }) =>
    `The board at ${extent(p.board)}, but the one at ${extent(p.first)}. All must be the same size.`,
};
