import { nextState } from '../../rules/rule';
import type { Cells } from './cells';
import type { Space } from './space';

/** A cell's third number may carry a tag above its state. */
export const STATE_BITS = 8;
export const STATE_MASK = 255;

/**
 * Told of each place that has an occupied cell in its block. `ends` are offsets into `cells`, just
 * past the block's part of the rows above, at and below the place.
 */
export type Witness = (x: number, y: number, next: number, cells: Cells, ends: number[]) => void;

const { max, min } = Math;
const WEST_AND_MIDDLE = 0b110_110_110;
const FAR = 2 ** 30;

let scratchPad = new Int32Array(3 * 1024);

/** The next generation: a 3 × 3 window slides along each row, and jumps over empty stretches. */
export function step(space: Space, before: Cells, time: number, witness?: Witness): Cells {
  const cells = space.withRing(before);
  const table = space.tableAt(time);
  const { states } = space.rule;
  let length = 0;
  for (let first = 0, y = -FAR; first < cells.length; y++) {
    y = max(y, cells[first + 1] - 1);
    const aboveEnd = endOfRow(cells, first, y - 1);
    const levelEnd = endOfRow(cells, aboveEnd, y);
    const belowEnd = endOfRow(cells, levelEnd, y + 1);
    let above = first;
    let level = aboveEnd;
    let below = levelEnd;
    let block = 0;
    let eastState = 0;
    let lastOccupied = -FAR;
    for (let x = -FAR + 2; ; x++) {
      const aboveX = above < aboveEnd ? cells[above] : FAR;
      const levelX = level < levelEnd ? cells[level] : FAR;
      const belowX = below < belowEnd ? cells[below] : FAR;
      if (x > lastOccupied + 1) {
        if (above === aboveEnd && level === levelEnd && below === belowEnd) break;
        x = min(aboveX, levelX, belowX) - 1;
      }
      const state = eastState;
      block = (block << 1) & WEST_AND_MIDDLE;
      eastState = 0;
      if (above < aboveEnd && aboveX === x + 1) {
        if ((cells[above + 2] & STATE_MASK) === 1) block |= 64;
        above += 3;
        lastOccupied = x + 1;
      }
      if (level < levelEnd && levelX === x + 1) {
        eastState = cells[level + 2] & STATE_MASK;
        if (eastState === 1) block |= 8;
        level += 3;
        lastOccupied = x + 1;
      }
      if (below < belowEnd && belowX === x + 1) {
        if ((cells[below + 2] & STATE_MASK) === 1) block |= 1;
        below += 3;
        lastOccupied = x + 1;
      }
      const next = nextState(state, table[block], states);
      if (!(next || witness) || !space.holds(x, y)) continue;
      witness?.(x, y, next, cells, [above, level, below]);
      if (!next) continue;
      if (length === scratchPad.length) growScratchPad();
      scratchPad[length++] = x;
      scratchPad[length++] = y;
      scratchPad[length++] = next;
    }
    first = aboveEnd;
  }
  return scratchPad.slice(0, length);
}

function endOfRow(cells: Cells, from: number, y: number): number {
  let end = from;
  while (end < cells.length && cells[end + 1] === y) end += 3;
  return end;
}

function growScratchPad(): void {
  const larger = new Int32Array(2 * scratchPad.length);
  larger.set(scratchPad);
  scratchPad = larger;
}
