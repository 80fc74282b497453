import { formatCount } from '../../../common/integers';
import { LifeError, quote } from '../../../errors/life-error';
import type { PrintedBoard } from '../verdict';

/** A printed row, with one symbol for each cell. */
export interface Row {
  readonly symbols: readonly string[];
  /** Counted from 1. */
  readonly line: number;
  /** A heading or a prompt stands before it on its line. */
  readonly headed?: boolean;
}

/** A printed board. */
export type Grid = readonly Row[];

/** One way to understand a transcript: two or more boards of one size. */
export interface Reading {
  readonly boards: readonly PrintedBoard[];
  /** The line on which each board starts. */
  readonly lines: readonly number[];
  readonly notes: readonly string[];
  /** The symbol that looks dead is taken as alive. */
  readonly swapped: boolean;
}

/** Words and decimals are replaced by these before anything else is read. */
export const DEAD_WORD = '\ue000';
export const LIVE_WORD = '\ue001';

const NAMES = new Map([
  [' ', 'a space'],
  [DEAD_WORD, 'false'],
  [LIVE_WORD, 'true'],
]);
/** From the most surely dead to the least. */
const DEAD_SYMBOLS = [DEAD_WORD, ...' .·_-0░□○◦⬚FfDd'];
const LIVE_SYMBOLS = [LIVE_WORD, ...'1#*█■●@xXOo'];

/** The boards with each symbol in turn as the live one, the likelier first. */
export function readingsOf(grids: readonly Grid[], notes: readonly string[]): Reading[] {
  const counts = new Map<string, number>();
  for (const { symbols } of grids.flat()) {
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  // Two symbols that are not UTF-8 decode alike, and would pass for a board without live cells.
  if (counts.size === 1 && counts.has('\ufffd')) throw new LifeError('check-not-utf8');
  const deadness = (symbol: string): number =>
    DEAD_SYMBOLS.includes(symbol)
      ? 100 - DEAD_SYMBOLS.indexOf(symbol)
      : -Number(LIVE_SYMBOLS.includes(symbol));
  const ranked = [...counts]
    .sort(([a, m], [b, n]) => deadness(b) - deadness(a) || n - m)
    .map(([symbol]) => symbol);
  const [dead, live = ''] =
    ranked.length === 1 && deadness(ranked[0]) < 0 ? ['', ...ranked] : ranked;

  const read = (alive: string, swapped: boolean): Reading => {
    const width = grids[0][0].symbols.length;
    const height = grids[0].length;
    const boards = grids.map((grid): PrintedBoard => {
      const cells = new Uint8Array(width * height);
      grid.forEach(({ symbols }, y) =>
        symbols.forEach((symbol, x) => (cells[y * width + x] = Number(symbol === alive))),
      );
      return { width, height, cells };
    });
    const key = alive ? `${NAMES.get(alive) ?? quote(alive)} as alive` : 'no live cells';
    const size = `${formatCount(width)} × ${formatCount(height)}`;
    return {
      boards,
      lines: grids.map(([{ line }]) => line),
      notes: [`Read ${formatCount(boards.length)} boards of ${size} cells, with ${key}.`, ...notes],
      swapped,
    };
  };
  const isCertain = live === LIVE_WORD || live === '1' || live === '';
  return isCertain ? [read(live, false)] : [read(live, false), read(dead, true)];
}
