import { LifeError } from '../../../errors/life-error';
import type { Task } from '../../../common/task';
import { cleanLines } from './clean-lines';
import {
  groupRows,
  guessBoards,
  mended,
  narrowed,
  ofOneSize,
  padded,
  withoutDecoration,
  type Layout,
} from './layouts';
import { findNestedLists } from './nested-lists';
import { findPrintedRows } from './printed-rows';
import { readingsOf, type Grid, type Reading } from './reading';

export interface Transcript {
  /** The natural ways to read it, the likeliest first. */
  readonly plain: readonly Reading[];
  /** Less natural ways, which may clear a program but never convict it. */
  readonly strained: readonly Reading[];
  /** Set if even the plain readings are guesses: why no mistake can be named from them. */
  readonly doubt?: string;
}

const MAX_PADDED_CELLS = 8_000_000;
const NO_BOARDS =
  'No boards were found. Print two or more, a row to a line, with one symbol for live cells and another for dead.';
const ONE_BOARD =
  'Only one board was found. Print two or more, with a blank line or a heading such as "Generation 1" between them.';
const NO_SIZE =
  'Dead cells are printed as spaces and the rows differ in length, so the edges of the board cannot be seen. Print a visible symbol, such as ".", for dead cells.';

/** Finds the boards in what a program printed. Throws a `LifeError` that names the line at fault. */
export function* readTranscript(input: string | Uint8Array): Task<Transcript> {
  const lines = yield* cleanLines(input);
  const lists = yield* findNestedLists(lines);
  if (lists.length > 1) return yield* transcriptOf([ofOneSize(lists)]);

  const { rows, blankIsDead, ragged } = yield* findPrintedRows(lines);
  if (rows.length === 0) throw new LifeError(lists.length ? ONE_BOARD : NO_BOARDS);
  const grids = groupRows(rows, lines);
  if (ragged) {
    if (grids.length < 2 || paddedCells(grids) > MAX_PADDED_CELLS) throw new LifeError(NO_SIZE);
    return { ...(yield* transcriptOf(narrowed(padded(grids), true))), doubt: NO_SIZE };
  }
  if (grids.length > 1)
    return yield* transcriptOf(narrowed(ofOneSize(mended(grids, lines)), blankIsDead));
  // Any mostly empty board can be cut into pieces that happen to follow, unless they show life.
  const guesses = guessBoards(rows).flatMap((layout) => narrowed(layout, blankIsDead));
  const { plain } = yield* transcriptOf(guesses);
  return {
    plain: plain.filter(({ boards }) => boards[1].cells.includes(1)),
    strained: [],
    doubt: ONE_BOARD,
  };
}

function paddedCells(grids: readonly Grid[]): number {
  const most = (sizes: number[]): number => sizes.reduce((a, b) => Math.max(a, b));
  return (
    grids.length *
    most(grids.map(({ length }) => length)) *
    most(grids.flat().map(({ symbols }) => symbols.length))
  );
}

function* transcriptOf(layouts: readonly Layout[]): Task<Transcript> {
  const transcript = { plain: [] as Reading[], strained: [] as Reading[] };
  for (const layout of layouts) {
    transcript.plain.push(...readingsOf(layout.grids, layout.notes));
    for (const { grids, notes } of withoutDecoration(layout)) {
      transcript.strained.push(...readingsOf(grids, notes));
    }
    yield;
  }
  return transcript;
}
