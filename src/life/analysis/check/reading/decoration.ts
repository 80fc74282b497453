import { isRuler, withColumns, type BoardSeries } from '../../../formats/grid/board-series';
import { isUniform, type Grid } from '../../../formats/grid/grid';
import { boardOf } from '../program';
import type { PrintedBoard } from '../verdict';
import type { Reading } from './reading';

/** How many lines to take off the top and the bottom of each board. */
const MARGINS = [
  [0, 1],
  [1, 0],
  [1, 1],
];
const RULER_NOTE = 'A line of one symbol between the boards was taken as a ruler.';

/** Ways to give boards one height by taking off rulers, which the first and the last may lack. */
export function withoutRulers(found: readonly Grid[]): BoardSeries[] {
  const grids = found.filter((grid) => grid.length > 2 || !grid.every(isUniform));
  if (grids.length < 2) return [];
  const last = grids.length - 1;
  const shortest = grids.reduce((least, { length }) => Math.min(least, length), Infinity);
  return [[0, 0], ...MARGINS].flatMap(([top, bottom]) =>
    [shortest, shortest - 1, shortest - 2].flatMap((height) => {
      const inner = grids.map((grid, at) => {
        const lacks = height + top + bottom - grid.length;
        const start = at === 0 && top && lacks === 1 ? 0 : top;
        const end = at === last && bottom && lacks === 1 ? 0 : bottom;
        const rulers = [...grid.slice(0, start), ...grid.slice(grid.length - end)];
        return rulers.every(isUniform) ? grid.slice(start, grid.length - end) : [];
      });
      const fits = height > 2 && inner.every(({ length }) => length === height);
      return fits ? { grids: inner, notes: [RULER_NOTE] } : [];
    }),
  );
}

/** Series in which lines that look like cells are taken as a border. */
export function withoutBorders({ grids, notes }: BoardSeries): BoardSeries[] {
  const width = grids[0][0].symbols.length;
  const height = grids[0].length;
  return MARGINS.flatMap(([top, bottom]) => {
    const outer = (grid: Grid): Grid => [...grid.slice(0, top), ...grid.slice(height - bottom)];
    if (height < 3 + top + bottom || !grids.every((grid) => outer(grid).every(isRuler))) return [];
    const inner = {
      grids: grids.map((grid) => grid.slice(top, height - bottom)),
      notes: [...notes, 'A line that is the same on every board was taken as a border.'],
    };
    const frame = grids[0][0].symbols[0];
    const hasSides = grids
      .flat()
      .every(({ symbols }) => symbols[0] === frame && symbols[width - 1] === frame);
    return top && bottom && hasSides && width > 2
      ? [inner, withColumns(inner, (x) => x > 0 && x < width - 1)]
      : [inner];
  });
}

/** A ring of dead cells saves a program from checking its indices, and some programs print it. */
export function withoutPadding(reading: Reading): Reading[] {
  const { width, height } = reading.boards[0];
  const isInside = (at: number): boolean =>
    at > width && at < (height - 1) * width && (at + 1) % width > 1;
  const isPadded = ({ cells }: PrintedBoard): boolean =>
    cells.every((cell, at) => !cell || isInside(at));
  if (Math.min(width, height) < 5 || !reading.boards.every(isPadded)) return [];
  const boards = reading.boards.map(({ cells }) =>
    boardOf(width - 2, height - 2, (x, y) => cells[(y + 1) * width + x + 1]),
  );
  const note =
    'The outermost cells are never alive, and were taken as padding. If they are part of the board, the program fails to update them.';
  return [{ ...reading, boards, notes: [...reading.notes, note] }];
}
