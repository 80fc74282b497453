import { formatCount } from '../../../common/integers';
import type { BoardSeries } from '../../../formats/grid/board-series';
import { keyOf, nameOf } from '../../../formats/grid/symbols';
import type { PrintedBoard } from '../verdict';

/** One way to understand a transcript: two or more boards of one size. */
export interface Reading {
  readonly boards: readonly PrintedBoard[];
  /** The line on which each board starts. */
  readonly lines: readonly number[];
  readonly notes: readonly string[];
  /** The symbol that looks dead is taken as alive. */
  readonly swapped: boolean;
  /** That symbol is a dot or a space, which hardly anyone prints for a live cell. */
  readonly isFarFetched: boolean;
}

/** The boards with each symbol in turn as the live one, the likelier first. */
export function readingsOf({ grids, notes }: BoardSeries): Reading[] {
  const key = keyOf(grids.flat());
  const width = grids[0][0].symbols.length;
  const height = grids[0].length;
  const read = (alive: string, swapped: boolean): Reading => {
    const boards = grids.map((grid): PrintedBoard => {
      const cells = new Uint8Array(width * height);
      grid.forEach(({ symbols }, y) =>
        symbols.forEach((symbol, x) => (cells[y * width + x] = Number(symbol === alive))),
      );
      return { width, height, cells };
    });
    const meaning = alive ? `${nameOf(alive)} as alive` : 'no live cells';
    const size = `${formatCount(width)} × ${formatCount(height)}`;
    return {
      boards,
      lines: grids.map(([{ line }]) => line),
      notes: [
        `Read ${formatCount(boards.length)} boards of ${size} cells, with ${meaning}.`,
        ...notes,
      ],
      swapped,
      isFarFetched: swapped && /^[ ._·-]$/.test(alive),
    };
  };
  const likelier = read(key.alive, false);
  return key.isCertain ? [likelier] : [likelier, read(key.dead, true)];
}
