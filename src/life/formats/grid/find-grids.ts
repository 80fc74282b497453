import type { Task } from '../../common/task';
import type { Text } from '../text/text';
import { groupRows } from './board-series';
import { cleanLines } from './clean-lines';
import { isCountGrid, takeCountGrids } from './count-grids';
import type { Grid } from './grid';
import { findNestedLists } from './nested-lists';
import { findPrintedRows, type PrintedRows } from './printed-rows';
import { findSpoiltRow, thirdSymbolIn, type SpoiltRow } from './spoilt-rows';

/** The grids in a text, before anyone has decided how many boards they are. */
export interface FoundGrids extends PrintedRows {
  /** The text's lines, made plain. */
  readonly lines: readonly string[];
  /** The rows, cut wherever a heading or a gap stands. */
  readonly grids: readonly Grid[];
  /** Grids of neighbour counts, which are not among the others. */
  readonly counts: readonly Grid[];
  /** Brackets show where each grid starts and ends. */
  readonly isListed: boolean;
  /** The last bracket is missing. */
  readonly isCut?: boolean;
  readonly spoilt?: SpoiltRow;
}

/**
 * The reader of grids, for a pattern that someone typed and for the boards that a program printed.
 * `wanted` is the least number of boards that the caller has a use for.
 */
export function* findGrids(text: Text, wanted: number): Task<FoundGrids> {
  const lines = yield* cleanLines(text);
  const { lists, isCut } = yield* findNestedLists(lines);
  const boards = lists.filter((grid) => !isCountGrid(grid));
  const listed: FoundGrids = {
    lines,
    rows: boards.flat(),
    grids: boards,
    counts: lists.filter(isCountGrid),
    blankIsDead: false,
    ragged: false,
    isListed: true,
    isCut,
  };
  if (boards.length && lists.length >= wanted) {
    const error = thirdSymbolIn(listed.rows);
    if (error) throw error;
    return listed;
  }
  const counts = takeCountGrids(lines);
  const printed = yield* findPrintedRows(lines);
  if (printed.rows.length === 0 && lists.length) return listed;
  const grids = groupRows(printed.rows, lines);
  const spoilt = findSpoiltRow(printed.rows, lines);
  return { ...printed, lines, grids, counts, isListed: false, spoilt };
}
