import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { picked, sizeOf, type Cells } from './objects/cells';
import { joinNearCells } from './objects/clusters';
import { DisjointSets } from './objects/disjoint-sets';
import type { Space } from './objects/space';

/**
 * Parts cells into groups, so that cells at most `gap` king's moves apart are in one group.
 * Given a space, so are cells within reach of each other across its joined edges.
 */
export function* groupsOf(cells: Cells, gap: number, space?: Space): Task<Cells[]> {
  const near = new DisjointSets(sizeOf(cells));
  const budget = new WorkBudget();
  // For this row and those above it: the first cell that is not too far to the left.
  const firsts = new Int32Array(gap + 1);
  for (let at = 0; at < cells.length; at += 3) {
    const x = cells[at];
    const y = cells[at + 1];
    for (let up = 0; up <= gap; up++) {
      let other = firsts[up];
      while ((cells[other + 1] - (y - up) || cells[other] - (x - gap)) < 0) other += 3;
      firsts[up] = other;
      for (; other < at && cells[other + 1] === y - up && cells[other] <= x + gap; other += 3) {
        near.join(at / 3, other / 3);
      }
    }
    if (budget.spend(4 * gap)) yield;
  }
  if (space?.joined) yield* joinNearCells(space, cells, (a, b) => near.join(a / 3, b / 3));
  return near.sets().map((members) => picked(cells, members));
}

/** Text that is the same for two sets of cells just when one is the other, moved. */
export function shapeOf(cells: Cells): string {
  return cells.map((value, at) => (at % 3 === 2 ? value : value - cells[at % 3])).join();
}

export const moved = (cells: Cells, dx: number, dy: number): Cells =>
  cells.map((value, at) => value + (at % 3 === 0 ? dx : at % 3 === 1 ? dy : 0));
