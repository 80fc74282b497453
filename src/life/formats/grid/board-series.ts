import type { BoardExtent } from '../../errors/analysis-messages';
import { LifeError } from '../../errors/life-error';
import { PAGE_BREAK } from './clean-lines';
import { RULER_SYMBOLS } from './printed-rows';
import { EMPTY_FIELD, isUniform, largest, type Grid, type Row } from './grid';

/** Boards of one size, and what was done to get them. */
export interface BoardSeries {
  readonly grids: readonly Grid[];
  readonly notes: readonly string[];
}

const MAX_GUESSES = 24;
const MAX_PIECES = 4;

/** A board ends at a heading, or at a gap that is wider than the one between its own rows. */
export function groupRows(rows: readonly Row[], lines: readonly string[]): Grid[] {
  const gaps = rows.slice(1).map(({ line }, at) => line - rows[at].line);
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const grids: Row[][] = [];
  rows.forEach((row, at) => {
    const between = at ? lines.slice(rows[at - 1].line, row.line - 1) : [];
    const isNew =
      at === 0 ||
      row.headed ||
      gaps[at - 1] > narrowest ||
      lines[row.line - 1].includes(PAGE_BREAK) ||
      between.some((line) => /[\p{L}\p{N}\f]/u.test(line));
    if (isNew) grids.push([]);
    grids[grids.length - 1].push(row);
  });
  return grids;
}

/** Joins the pieces of a board that stray blank lines have broken. */
export function mended(grids: readonly Grid[]): Grid[] {
  const height = largest(grids.map(({ length }) => length));
  const whole: Grid[] = [];
  for (let at = 0; at < grids.length;) {
    let end = at + 1;
    let rows = grids[at].length;
    while (end < Math.min(grids.length, at + MAX_PIECES) && rows < height)
      rows += grids[end++].length;
    if (rows !== height) end = at + 1;
    whole.push(grids.slice(at, end).flat());
    at = end;
  }
  return whole;
}

export function refuseUnevenRows(rows: Grid, width = rows[0].symbols.length): void {
  const odd = rows.find(({ symbols }) => symbols.length !== width);
  if (odd)
    throw new LifeError('grid-row-width', { line: odd.line, cells: odd.symbols.length, width });
}

const extent = (grid: Grid): BoardExtent => ({ line: grid[0].line, rows: grid.length });

/** Refuses boards that differ in size, except that a last one which is cut short is left out. */
export function ofOneSize(grids: readonly Grid[]): BoardSeries {
  const first = grids[0];
  const last = grids[grids.length - 1];
  const width = first[0].symbols.length;
  const isCut =
    grids.length > 2 &&
    (last.length < first.length || last[last.length - 1].symbols.length < width);
  const whole = isCut ? grids.slice(0, -1) : grids;
  for (const grid of whole) {
    refuseUnevenRows(grid, width);
    if (grid.length === first.length) continue;
    throw new LifeError('check-board-height', { board: extent(grid), first: extent(first) });
  }
  const notes = isCut ? [`The board at line ${last[0].line} is cut short, and was left out.`] : [];
  return { grids: whole, notes };
}

/** An empty row of a spreadsheet may stand between boards, as a ruler does. */
export const isRuler = (row: Row): boolean =>
  [...RULER_SYMBOLS, EMPTY_FIELD].includes(row.symbols[0]) && isUniform(row);

/** The ways to cut rows into boards when nothing stands between them, or only a line like a row. */
export function guessBoards(rows: Grid): BoardSeries[] {
  const candidates: BoardSeries[] = [];
  const width = rows[0].symbols.length;
  const heights = Array.from({ length: Math.floor(rows.length / 2) }, (_, at) => at + 1)
    .filter((height) => height >= 3)
    .sort((a, b) => Math.abs(a - width) - Math.abs(b - width));
  for (const height of heights) {
    // How many lines come before the first board, between two boards, and after the last.
    for (const [before, between, after] of [
      [0, 1, 0],
      [0, 1, 1],
      [1, 1, 0],
      [1, 1, 1],
      [0, 0, 0],
    ]) {
      const count = (rows.length - before - after + between) / (height + between);
      if (!Number.isInteger(count) || count < 2 || candidates.length === MAX_GUESSES) continue;
      const starts = Array.from({ length: count }, (_, at) => before + at * (height + between));
      const rulers = between
        ? [...starts.map((start) => rows[start - 1]), rows[starts[count - 1] + height]]
        : [];
      if (!rulers.every((row) => !row || isRuler(row))) continue;
      const grids = starts.map((start) => rows.slice(start, start + height));
      candidates.push({
        grids,
        notes: ['Nothing clearly separates the boards, so their height is inferred.'],
      });
    }
  }
  return candidates;
}

export const withColumns = (
  { grids, notes }: BoardSeries,
  keep: (x: number) => boolean,
): BoardSeries => ({
  grids: grids.map((grid) =>
    grid.map(({ symbols, line }) => ({ symbols: symbols.filter((_, x) => keep(x)), line })),
  ),
  notes,
});

/** The series with one symbol for each cell, where a cell may have been printed wider. Likeliest first. */
export function narrowed(series: BoardSeries, blankIsDead: boolean): BoardSeries[] {
  const rows = series.grids.flat();
  const width = rows[0].symbols.length;
  const candidates: BoardSeries[] = [];
  for (const stride of blankIsDead ? [5, 4, 3, 2] : [3, 2]) {
    for (let offset = 0; offset < (blankIsDead ? stride : 1) && width >= 2 * stride; offset++) {
      const isPadded = (x: number, symbol: string): boolean =>
        blankIsDead && (symbol === ' ' || x % stride === offset);
      const isRepeated = (x: number, symbols: readonly string[]): boolean =>
        offset === 0 && width % stride === 0 && symbols[x] === symbols[x - (x % stride)];
      const fits =
        rows.every(({ symbols }) => symbols.every((symbol, x) => isPadded(x, symbol))) ||
        (rows.every(({ symbols }) => symbols.every((_, x) => isRepeated(x, symbols))) &&
          !rows.every((row) => isUniform(row)));
      if (fits) candidates.push(withColumns(series, (x) => x % stride === offset));
    }
  }
  // A separator after each field looks like one more column of empty ones.
  const hasEmptyEnd = rows.every(({ symbols }) => symbols[width - 1] === EMPTY_FIELD);
  return [
    ...candidates,
    series,
    ...(hasEmptyEnd ? [withColumns(series, (x) => x < width - 1)] : []),
  ];
}

/** Gives rows whose trailing spaces are lost the size of the largest board. */
export function padded(grids: readonly Grid[]): BoardSeries {
  const width = largest(grids.flat().map(({ symbols }) => symbols.length));
  const height = largest(grids.map(({ length }) => length));
  const fill = (grid: Grid, y: number): Row => ({
    symbols: Array.from({ length: width }, (_, x) => grid[y]?.symbols[x] ?? ' '),
    line: grid[0].line + y,
  });
  return {
    grids: grids.map((grid) => Array.from({ length: height }, (_, y) => fill(grid, y))),
    notes: ['Dead cells are spaces, so the size of the board is inferred.'],
  };
}
