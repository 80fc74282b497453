import type { Task } from '../../common/task';
import { offsetOf, type Cells } from './cells';
import type { Space } from './space';

/** Two cells farther apart than this share no neighbour, so they cannot affect each other. */
export const REACH = 2;

const CELLS_PER_SLICE = 8192;

/** Gives `join` the offsets of each two cells within reach, across joined edges too. */
export function* joinNearCells(
  space: Space,
  cells: Cells,
  join: (a: number, b: number) => void,
): Task<void> {
  // For this row and the two above it: the first cell that is not too far to the left.
  const firsts = [0, 0, 0];
  for (let at = 0; at < cells.length; at += 3) {
    const x = cells[at];
    const y = cells[at + 1];
    for (let up = 0; up <= REACH; up++) {
      let other = firsts[up];
      while ((cells[other + 1] - (y - up) || cells[other] - (x - REACH)) < 0) other += 3;
      firsts[up] = other;
      for (; other < at && cells[other + 1] === y - up && cells[other] <= x + REACH; other += 3) {
        join(at, other);
      }
    }
    if (space.joined && space.margin(x, y) === 0) {
      for (const place of space.around([x, y]).flatMap((cell) => space.around(cell))) {
        const other = offsetOf(cells, ...place);
        if (other >= 0) join(at, other);
      }
    }
    if (at % CELLS_PER_SLICE === CELLS_PER_SLICE - 1) yield;
  }
}
