import { LIMITS } from '../../../common/limits';
import type { Task } from '../../../common/task';
import { LifeError, quote } from '../../../errors/life-error';
import {
  groupRows,
  guessBoards,
  mended,
  narrowed,
  ofOneSize,
  padded,
  refuseUnevenRows,
  type BoardSeries,
} from '../../../formats/grid/board-series';
import { linesOf } from '../../../formats/grid/clean-lines';
import { findGrids, type FoundGrids } from '../../../formats/grid/find-grids';
import { alphabetOf, cellsOf, isUniform, largest, type Grid } from '../../../formats/grid/grid';
import { hasJoinedRows } from '../../../formats/grid/joined-rows';
import { nearGridIn, thirdSymbolIn } from '../../../formats/grid/spoilt-rows';
import { decodeText } from '../../../formats/text/decode';
import type { Text } from '../../../formats/text/text';
import { causeOfNoBoards, crashIn, hasColours, isSource, refuseOtherFiles } from './causes';
import { withoutBorders, withoutPadding, withoutRulers } from './decoration';
import { readingsOf, type Reading } from './reading';
import { withoutExtraBoards } from './repeats';

export interface Transcript {
  /** The natural ways to read it, the likeliest first. */
  readonly plain: readonly Reading[];
  /** Less natural ways, which count only if they explain the output and the plain ones do not. */
  readonly strained: readonly Reading[];
  /** Set if even the plain readings are guesses: the refusal to give in place of an accusation. */
  readonly doubt?: LifeError;
  /** A sentence on the error that the program printed, if it did. */
  readonly crash?: string;
}

/** The ways to cut the rows into boards. */
interface Layout {
  readonly series: readonly BoardSeries[];
  readonly doubt?: LifeError;
  /** Nothing stands between the boards. */
  readonly isGuess?: boolean;
}

/** Finds the boards in what a program printed. Throws a `LifeError` that names the line at fault. */
export function* readTranscript(input: string | Uint8Array): Task<Transcript> {
  if (input.length > LIMITS.gridBytes) throw new LifeError('check-too-large');
  refuseOtherFiles(input);
  const text = yield* decodeText(input);
  if (text.length > LIMITS.gridBytes) throw new LifeError('check-too-large');
  try {
    return yield* transcriptOf(text, input);
  } catch (error) {
    // A program may hold a board or two, and then fails to be read in any number of ways.
    if (error instanceof LifeError && isSource(yield* linesOf(text)))
      throw new LifeError('check-source');
    throw error;
  }
}

function* transcriptOf(text: Text, input: string | Uint8Array): Task<Transcript> {
  const found = yield* findGrids(text, 2);
  const crashed = crashIn(found.lines);
  const crash =
    crashed && `Line ${crashed.line} looks like an error message: ${quote(crashed.text, 120)}.`;
  if (!crash && alphabetOf(found.rows).size < 2 && hasColours(input))
    throw new LifeError('check-colours-only');
  const layout = orTrueCause(() => layoutOf(found), found);
  const doubt = layout.doubt
    ? trueCause(layout.doubt, found)
    : (doubtAboutSymbols(found) ?? doubtAboutOtherBoards(found) ?? doubtAboutRows(found));

  const plain: Reading[] = [];
  const strained: Reading[] = [];
  const remarks = [
    ...(found.counts.length ? ['Grids of neighbour counts were left out.'] : []),
    ...(crash ? [crash] : []),
  ];
  for (const { grids, notes } of layout.series) {
    const series = { grids, notes: [...notes, ...remarks] };
    const readings = readingsOf(series);
    // A mostly empty board can be cut into pieces that obey the rule, so a guess needs live cells.
    plain.push(...readings.filter(({ boards }) => !layout.isGuess || boards[1].cells.includes(1)));
    yield;
    if (layout.isGuess) continue;
    strained.push(
      ...withoutBorders(series).flatMap(readingsOf),
      ...readings.flatMap(withoutExtraBoards),
      ...readings.flatMap(withoutPadding),
    );
    yield;
  }
  return { plain, strained, doubt, crash };
}

function layoutOf(found: FoundGrids): Layout {
  const { rows, grids, blankIsDead } = found;
  if (rows.length === 0) throw new LifeError('check-no-boards');
  if (found.isListed) {
    if (grids.length < 2) throw new LifeError('check-one-board');
    refuseTurnedBoard(grids);
    return { series: [ofOneSize(grids)] };
  }
  if (found.ragged) {
    const doubt = new LifeError('check-size-unclear');
    if (grids.length < 2 || paddedCells(grids) > LIMITS.gridBytes) throw doubt;
    return { series: narrowed(padded(grids), true), doubt };
  }
  const narrow = (series: BoardSeries): BoardSeries[] => narrowed(series, blankIsDead);
  refuseOddRows(found);
  if (grids.length === 1) {
    const series = guessBoards(rows).flatMap(narrow);
    return { series, doubt: new LifeError('check-one-board'), isGuess: true };
  }
  const isEven = grids.every(({ length }) => length === grids[0].length);
  const ruled = isEven ? [] : withoutRulers(grids);
  try {
    return { series: [...ruled, ofOneSize(mended(grids))].flatMap(narrow) };
  } catch (error) {
    if (ruled.length) return { series: ruled.flatMap(narrow) };
    // A row of one symbol passes for a ruler, until it is missed.
    refuseUnevenRows(found.uneven ?? rows, rows[0].symbols.length);
    throw error;
  }
}

function refuseOddRows({ rows, uneven = [], lines }: FoundGrids): void {
  if (uneven.length === 0) return;
  refuseTurnedBoard(groupRows(uneven, lines));
  const width = rows[0].symbols.length;
  // The very last row may be cut short, if the program was interrupted.
  const complete = uneven[uneven.length - 1].symbols.length < width ? uneven.slice(0, -1) : uneven;
  refuseUnevenRows(
    complete.filter((row) => !isUniform(row)),
    width,
  );
}

function refuseTurnedBoard([first, second]: readonly Grid[]): void {
  const isTurned =
    second &&
    first.length !== second.length &&
    first.every(({ symbols }) => symbols.length === second.length) &&
    second.every(({ symbols }) => symbols.length === first.length);
  if (isTurned) throw new LifeError('check-board-turned', { line: second[0].line });
}

const paddedCells = (grids: readonly Grid[]): number =>
  grids.length *
  largest(grids.map(({ length }) => length)) *
  largest(grids.flat().map(({ symbols }) => symbols.length));

function orTrueCause(layOut: () => Layout, found: FoundGrids): Layout {
  try {
    return layOut();
  } catch (error) {
    throw error instanceof LifeError ? trueCause(error, found) : error;
  }
}

/** Boards that seem to be missing, or to differ in size, are mostly the sign of something else. */
function trueCause(symptom: LifeError, found: FoundGrids): LifeError {
  if (symptom.code === 'check-board-turned') return symptom;
  const isMissing = symptom.code !== 'check-board-height' && symptom.code !== 'grid-row-width';
  const cause = isMissing ? causeOfNoBoards(found.lines) : undefined;
  const lines = found.isListed ? [] : found.lines;
  return (
    cause ??
    (hasJoinedRows(lines) ? new LifeError('check-rows-joined') : undefined) ??
    thirdSymbolIn(found.counts.flat()) ??
    nearGridIn(lines) ??
    found.spoilt?.error ??
    symptom
  );
}

/** Boards whose cells are other numbers than 0 and 1 look like grids of counts, but come irregularly. */
function doubtAboutSymbols({ counts, grids, rows, spoilt }: FoundGrids): LifeError | undefined {
  if (spoilt?.isClear) return spoilt.error;
  const mayBeBoards = counts.length < grids.length - 1 && alphabetOf(rows).has('0');
  return mayBeBoards ? thirdSymbolIn(counts.flat()) : undefined;
}

/** Boards with another symbol for live cells have been passed over, and would seem to be skipped. */
function doubtAboutOtherBoards({
  rows,
  grids,
  lines,
  isListed,
}: FoundGrids): LifeError | undefined {
  if (isListed) return undefined;
  const alphabet = alphabetOf(rows);
  const others = lines.flatMap((text, at) => {
    const symbols = text.length < rows[0].symbols.length ? [] : cellsOf(text);
    const own = [...new Set(symbols)];
    const isRow = own.length === 2 && alphabet.has(own[0]) !== alphabet.has(own[1]);
    return isRow && symbols.length === rows[0].symbols.length ? { symbols, line: at + 1 } : [];
  });
  const areBoards =
    others.filter(({ line }, at) => others[at - 1]?.line === line - 1).length >= grids.length;
  return areBoards ? thirdSymbolIn([...rows, ...others]) : undefined;
}

/** Nobody runs Life on a strip, so a strip is a board that was misread or printed without line ends. */
function doubtAboutRows({
  grids,
  rows,
  lines,
  isListed,
  spoilt,
}: FoundGrids): LifeError | undefined {
  if (isListed) return undefined;
  if (spoilt && rows.length < 3 * grids.length) return spoilt.error;
  const isStrip = rows.length === grids.length || rows[0].symbols.length === 1;
  return isStrip || hasJoinedRows(lines) ? new LifeError('check-rows-joined') : undefined;
}
