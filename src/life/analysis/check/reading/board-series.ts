import type { BoardExtent } from '../../../errors/analysis-messages';
import { LifeError } from '../../../errors/life-error';
import { PAGE_BREAK } from './clean-lines';
import { RULER_SYMBOLS } from './printed-rows';
import type { Grid, Row } from './reading';

/** Boards of one size, and what was done to get them. */
export interface BoardSeries {
  readonly grids: readonly Grid[];
  readonly notes: readonly string[];
}

const MAX_GUESSES = 24;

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

/** Joins the pieces of a board that a stray blank line has broken. Refuses a row that is spoilt. */
export function mended(grids: readonly Grid[], lines: readonly string[]): Grid[] {
  const height = grids.reduce((most, { length }) => Math.max(most, length), 0);
  const whole: Grid[] = [];
  for (const grid of grids) {
    const previous = whole.at(-1);
    if (previous && previous.length + grid.length === height)
      whole[whole.length - 1] = [...previous, ...grid];
    else whole.push(grid);
  }
  const alphabet = new Set(grids.flat().flatMap(({ symbols }) => [...new Set(symbols)]));
  alphabet.delete(' ');
  for (const grid of whole.filter(({ length }) => length < height)) {
    for (const line of [grid[0].line - 1, grid[grid.length - 1].line + 1]) {
      const symbols = [...(lines[line - 1] ?? '')].filter((symbol) => !/[\s,;|[\]]/.test(symbol));
      const cells = symbols.filter((symbol) => alphabet.has(symbol)).length;
      const stranger = symbols.find((symbol) => !alphabet.has(symbol));
      if (!stranger || cells < Math.max(2, grid[0].symbols.length - 2)) continue;
      throw new LifeError('check-stray-symbol', { line, symbol: stranger });
    }
  }
  return whole;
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
    const odd = grid.find(({ symbols }) => symbols.length !== width);
    if (odd)
      throw new LifeError('check-row-width', { line: odd.line, cells: odd.symbols.length, width });
    if (grid.length === first.length) continue;
    throw new LifeError('check-board-height', { board: extent(grid), first: extent(first) });
  }
  const notes = isCut ? [`The board at line ${last[0].line} is cut short, and was left out.`] : [];
  return { grids: whole, notes };
}

const isUniform = ({ symbols }: Row, symbol = symbols[0]): boolean =>
  symbols.every((one) => one === symbol);
const isRuler = (row: Row): boolean => RULER_SYMBOLS.includes(row.symbols[0]) && isUniform(row);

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

const withColumns = ({ grids, notes }: BoardSeries, keep: (x: number) => boolean): BoardSeries => ({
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
  return [...candidates, series];
}

/** Series in which something that looks like cells is taken as decoration. */
export function withoutDecoration(series: BoardSeries): BoardSeries[] {
  const { grids, notes } = series;
  const width = grids[0][0].symbols.length;
  const height = grids[0].length;
  const candidates: BoardSeries[] = [];
  for (const [top, bottom] of [
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    const outer = (grid: Grid): Grid => [...grid.slice(0, top), ...grid.slice(height - bottom)];
    if (height < 3 + top + bottom || !grids.every((grid) => outer(grid).every(isRuler))) continue;
    const inner = {
      grids: grids.map((grid) => grid.slice(top, height - bottom)),
      notes: [...notes, 'A line that is the same on every board was taken as a border.'],
    };
    candidates.push(inner);
    const frame = grids[0][0].symbols[0];
    const hasSides = grids
      .flat()
      .every(({ symbols }) => symbols[0] === frame && symbols[width - 1] === frame);
    if (top && bottom && hasSides && width > 2)
      candidates.push(withColumns(inner, (x) => x > 0 && x < width - 1));
  }
  const text = (grid: Grid): string => grid.map(({ symbols }) => symbols.join('')).join();
  if (grids.length > 2 && text(grids[0]) === text(grids[1])) {
    candidates.push({
      grids: grids.slice(1),
      notes: [...notes, 'The first board is printed twice, and counts once.'],
    });
  }
  return candidates;
}

/** Gives rows whose trailing spaces are lost the size of the largest board. */
export function padded(grids: readonly Grid[]): BoardSeries {
  const width = grids.flat().reduce((most, { symbols }) => Math.max(most, symbols.length), 0);
  const height = grids.reduce((most, grid) => Math.max(most, grid.length), 0);
  const fill = (grid: Grid, y: number): Row => ({
    symbols: Array.from({ length: width }, (_, x) => grid[y]?.symbols[x] ?? ' '),
    line: grid[0].line + y,
  });
  return {
    grids: grids.map((grid) => Array.from({ length: height }, (_, y) => fill(grid, y))),
    notes: ['Dead cells are spaces, so the size of the board is inferred.'],
  };
}
