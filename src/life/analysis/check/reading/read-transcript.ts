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
  type BoardSeries,
} from './board-series';
import { findNestedLists } from './nested-lists';
import { findPrintedRows } from './printed-rows';
import { readingsOf, type Grid, type Reading } from './reading';

export interface Transcript {
  /** The natural ways to read it, the likeliest first. */
  readonly plain: readonly Reading[];
  /** Less natural ways. They can show that a program is correct, but never that it is wrong. */
  readonly strained: readonly Reading[];
  /** Set if even the plain readings are guesses: why no mistake can be named from them. */
  readonly doubt?: 'check-one-board' | 'check-size-unclear';
}

const MAX_PADDED_CELLS = 8_000_000;

/** Finds the boards in what a program printed. Throws a `LifeError` that names the line at fault. */
export function* readTranscript(input: string | Uint8Array): Task<Transcript> {
  const lines = yield* cleanLines(input);
  const lists = yield* findNestedLists(lines);
  if (lists.length > 1) return yield* transcriptOf([ofOneSize(lists)]);

  const { rows, blankIsDead, ragged } = yield* findPrintedRows(lines);
  if (rows.length === 0) throw new LifeError(lists.length ? 'check-one-board' : 'check-no-boards');
  const grids = groupRows(rows, lines);
  if (ragged) {
    if (grids.length < 2 || paddedCells(grids) > MAX_PADDED_CELLS)
      throw new LifeError('check-size-unclear');
    return { ...(yield* transcriptOf(narrowed(padded(grids), true))), doubt: 'check-size-unclear' };
  }
  if (grids.length > 1)
    return yield* transcriptOf(narrowed(ofOneSize(mended(grids, lines)), blankIsDead));
  // A mostly empty board can be cut into pieces that obey the rule, so a guess needs live cells.
  const guesses = guessBoards(rows).flatMap((series) => narrowed(series, blankIsDead));
  const { plain } = yield* transcriptOf(guesses);
  return {
    plain: plain.filter(({ boards }) => boards[1].cells.includes(1)),
    strained: [],
    doubt: 'check-one-board',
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

function* transcriptOf(candidates: readonly BoardSeries[]): Task<Transcript> {
  const transcript = { plain: [] as Reading[], strained: [] as Reading[] };
  for (const series of candidates) {
    transcript.plain.push(...readingsOf(series.grids, series.notes));
    for (const { grids, notes } of withoutDecoration(series)) {
      transcript.strained.push(...readingsOf(grids, notes));
    }
    yield;
  }
  return transcript;
}
