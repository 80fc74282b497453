import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { PatternBuilder } from '../patterns/builder';
import { ORIGIN, type Rect } from '../patterns/geometry';
import { boundsOf, type Pattern } from '../patterns/pattern';
import { eachRun } from '../patterns/runs';
import type { Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import { isAlive } from '../rules/rule';
import { commentLines, readHashComment, readLabelledComment } from './comments';
import type { PatternFormat, PatternWriter } from './format';
import { stage } from './progress';
import { placeBySize } from './reading/placement';
import type { Reading } from './reading/reading';
import { drawRow } from './reading/row';
import type { Line, Text } from './text/text';
import type { Output } from './writing/output';

const MARKERS = { name: '!Name: ', author: '!Author: ', comment: '! ' };
const BYTES_PER_SLICE = 1 << 20;

const isComment = ({ text }: Line): boolean => text[0] === '!' || text[0] === '#';

/** The cells' own box. One dead cell stands for an empty pattern, since an empty file is refused. */
const boxOf = ({ pattern }: Universe): Rect =>
  boundsOf(pattern) ?? { ...ORIGIN, width: 1n, height: 1n };

const bytesOf = ({ width, height }: Rect): number => Number((width + 1n) * height);

/** Plaintext has one symbol for dead cells and several for live ones, and "#" starts a comment. */
function* detect(text: Text): Task<boolean> {
  let isPlaintext = false;
  let hasGaps = false;
  const marks = new Set<string>();
  const widths = new Set<number>();
  yield* text.eachLine((line) => {
    const isRow = !/[^.*oOxX#\s]/.test(line.text);
    if (isRow && marks.size < 3 && !(marks.has('.') && marks.size === 2 && !marks.has('#'))) {
      for (const mark of '.*oOxX#') if (line.text.includes(mark)) marks.add(mark);
      widths.add(line.text.length);
      hasGaps ||= /\S\S/.test(line.text) && line.text.includes(' ');
    }
    if (isComment(line)) return undefined;
    isPlaintext = isRow && !line.text.includes('#');
    return isPlaintext ? undefined : 'stop';
  });
  // Rows of "." and "#", or equal rows of "o" and "x", are a grid with symbols of its own.
  const hasOwnSymbols =
    marks.size === 2 && (marks.has('.') ? marks.has('#') : widths.size === 1 && !hasGaps);
  return isPlaintext && !hasOwnSymbols;
}

export const plaintext = {
  detect,
  read,
  writer: {
    title: 'Plaintext',
    lacks: ['rule', 'edges', 'generation', 'position', 'states'],
    estimateBytes: (universe) => bytesOf(boxOf(universe)),
    *write(universe, info, output) {
      output.lines(commentLines(info, MARKERS));
      yield* writeGrid(universe, boxOf(universe), 'O', output);
    },
  },
} satisfies PatternFormat;

/** Rows of `.` and `x` and nothing else, for a person or a student's program to read. */
export const textWriter: PatternWriter = {
  title: 'Text',
  lacks: ['rule', 'edges', 'generation', 'position', 'states', 'comments'],
  estimateBytes: (universe) => bytesOf(wholeBoard(universe)),
  write: (universe, _info, output) => writeGrid(universe, wholeBoard(universe), 'x', output),
};

/** Along an infinite side, only as much as holds the cells. */
function wholeBoard(universe: Universe): Rect {
  const board = boardRect(universe.edges);
  const box = boxOf(universe);
  const { x, width } = universe.edges.width ? board : box;
  const { y, height } = universe.edges.height ? board : box;
  return { x, y, width, height };
}

function* writeGrid(
  { pattern, rule }: Universe,
  rect: Rect,
  alive: string,
  output: Output,
): Task<void> {
  const width = Number(rect.width);
  let column = 0;
  let row = 0;
  const skipTo = (x: number, y: number): void => {
    for (; row < y; row++, column = 0) {
      output.repeat('.', width - column);
      output.ascii('\n');
    }
    output.repeat('.', x - column);
    column = x;
  };
  yield* eachRun(pattern, rect, (x, y, state, length) => {
    if (!isAlive(rule, state)) return;
    skipTo(Number(x), Number(y));
    output.repeat(alive, length);
    column += length;
  });
  const height = Number(rect.height);
  const rowsPerSlice = Math.ceil(BYTES_PER_SLICE / (width + 64));
  while (row < height) {
    skipTo(0, Math.min(height, row + rowsPerSlice));
    yield;
  }
}

interface RowSpacing {
  /** The indentation common to all rows. */
  readonly indent: number;
  /** 2 where a space stands between each two cells. */
  readonly step: number;
}

function* read(text: Text, reading: Reading): Task<Pattern> {
  const { indent, step } = yield* stage(survey(text, reading), 0, 0.3);
  const builder = new PatternBuilder();
  let width = 0;
  let height = 0;
  let previous: number | undefined;
  const lines = text.eachLine((line) => {
    // Blank lines count as rows, once the first row is past.
    const blanks = previous === undefined ? 0 : line.number - previous - 1;
    if (isComment(line)) {
      readComment(line.text, reading);
      if (previous !== undefined) previous++;
      return undefined;
    }
    if (step === 1 && line.text.includes('\t')) throw new LifeError('plaintext-tab');
    const left = line.indent - indent;
    previous = line.number;
    height += blanks + 1;
    width = Math.max(width, left + Math.ceil(line.text.length / step));
    return drawRow(builder, line.text, { x: left, y: height - 1, step });
  });
  yield* stage(lines, 0.3, 0.9);
  const pattern = yield* stage(builder.build(), 0.9, 1);
  reading.gridSize = { width: BigInt(width), height: BigInt(height) };
  return placeBySize(pattern, reading.gridSize, reading.ruleAndEdges.edges);
}

function readComment(text: string, reading: Reading): void {
  if (/^#([Rr]\s+\S*\/|P\s+-?\d)/.test(text.slice(0, 100))) {
    reading.warn(
      'This is plaintext, where #P and #R lines are comments and set no position or rule.',
    );
  }
  if (text[0] === '#') readHashComment(text, reading);
  else if (text[1] === ' ') reading.comment(text.slice(2));
  else readLabelledComment(text.slice(1), reading);
}

function* survey(text: Text, reading: Reading): Task<RowSpacing> {
  let leastIndent = Infinity;
  let mostIndent = 0;
  let rows = 0;
  let previous = 0;
  let isSpaced = true;
  let isDoubleSpaced = true;
  let hasRings = false;
  let hasCrosses = false;
  let hasDots = false;
  yield* text.eachLine((line) => {
    if (isComment(line)) return undefined;
    leastIndent = Math.min(leastIndent, line.indent);
    mostIndent = Math.max(mostIndent, line.indent);
    isSpaced &&= !/\S\S|\s\s/.test(line.text);
    isDoubleSpaced &&= rows++ === 0 || line.number === previous + 2;
    previous = line.number;
    hasRings ||= /o/i.test(line.text);
    hasCrosses ||= /[x*]/i.test(line.text);
    hasDots ||= line.text.includes('.');
    return undefined;
  });
  if (isDoubleSpaced && rows > 2) {
    reading.warn(
      'An empty line follows every row, and each is read as a row of dead cells. If the text was double-spaced by accident, remove them.',
    );
  }
  if (hasRings && hasCrosses && !hasDots) {
    reading.warn(
      'The rows mix "o" with "x" or "*", and all are read as live cells. A dead cell is ".".',
    );
  }
  return { indent: leastIndent, step: isSpaced && leastIndent === mostIndent ? 2 : 1 };
}
