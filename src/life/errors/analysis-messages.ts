import { formatCount } from '../common/integers';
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
    `The rule ${quote(p.text)} cannot be checked: only two-state rules like Life can.`,
  'check-edges-unsupported': (p: { text: string }) =>
    `The edges of ${quote(p.text)} cannot be checked: only dead edges and a plain torus can.`,
  'check-edges-conflict': (p: { text: string; edges: string }) =>
    p.edges === 'dead'
      ? `The rule ${quote(p.text)} has dead edges, but edges that wrap round were asked for.`
      : `The rule ${quote(p.text)} has edges that wrap round, but dead edges were asked for.`,
  'check-too-large': () =>
    'The output is over the limit of 8 MB. A few generations are enough to check.',
  'check-not-utf8': () => 'The symbols for cells cannot be read. Save the output as UTF-8.',
  'check-no-boards': () =>
    'No boards were found. Print two or more, a row to a line, with one symbol for live cells and another for dead.',
  'check-one-board': () =>
    'Only one board was found. Print two or more, with a blank line or a heading such as "Generation 1" between them.',
  'check-size-unclear': () =>
    'Dead cells are printed as spaces and the rows differ in length, so the edges of the board cannot be seen. Print a visible symbol, such as ".", for dead cells.',
  'check-stray-symbol': (p: { line: number; symbol: string }) =>
    `Line ${p.line}: ${quote(p.symbol)} is neither the symbol for live cells nor the one for dead.`,
  'check-third-symbol': (p: { line: number; symbol: string }) =>
    `Line ${p.line}: ${quote(p.symbol)} is a third symbol. A board has one for live cells and one for dead.`,
  'check-abridged': (p: { line: number }) =>
    `Line ${p.line}: the board is abridged with "...". Print it row by row, or use a smaller one.`,
  'check-row-width': (p: { line: number; cells: number; width: number }) =>
    `Line ${p.line} has a row of ${p.cells} cells, but the first row has ${p.width}.`,
  'check-row-incomplete': (p: { line: number; cells: number; width: number }) =>
    `Line ${p.line} has ${p.cells} cells, but the other rows have ${p.width}. Print the whole board every time.`,
  'check-board-height': (p: { board: BoardExtent; first: BoardExtent }) =>
    `The board at ${extent(p.board)}, but the one at ${extent(p.first)}. All must be the same size, and a row may hold only the two symbols for live and dead.`,
};
