import { LESSON_FORMAT, LESSON_VERSION } from '../lesson';

export const HEADER = { format: LESSON_FORMAT, version: LESSON_VERSION } as const;

/** A square board of Life, with an RLE body in its middle. `T` joins its edges. */
export function board(side: number, cells = '', edges: 'P' | 'T' = 'P'): string {
  const rows = cells.split('$').map((row) => row.replace(/(\d+)(.)/g, (_, n, c) => c.repeat(n)));
  const width = Math.max(...rows.map(({ length }) => length));
  const height = cells ? rows.length : 0;
  return `x = ${width}, y = ${height}, rule = B3/S23:${edges}${side},${side}\n${cells}!`;
}

export const BLINKER = '3o';
export const GLIDER = 'bo$2bo$3o';
