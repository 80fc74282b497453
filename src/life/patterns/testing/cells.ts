import { fromCells } from '../builder';
import type { Cell } from '../geometry';
import { cellsOf, type Pattern } from '../pattern';

/** A pattern from rows of `.` (dead), `x` (alive) and digits (other states). */
export function drawn(rows: string[], left = 0n, top = 0n): Pattern {
  return fromCells(
    rows.flatMap((row, y) =>
      [...row].map((mark, x) => ({
        x: left + BigInt(x),
        y: top + BigInt(y),
        state: mark === '.' ? 0 : mark === 'x' ? 1 : Number(mark),
      })),
    ),
  );
}

/** Cells as sorted text, which Jest can compare, show and pass between its workers. */
export function listed(cells: Pattern | Iterable<Cell>): string[] {
  return [...('root' in cells ? cellsOf(cells) : cells)]
    .map(({ x, y, state }) => (state === 1 ? `${x},${y}` : `${x},${y}:${state}`))
    .sort();
}
