import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import type { LifeLikeRule } from '../../rules/rule';
import { boxOf, sizeOf, type Cells } from './cells';
import type { Orbit } from './orbit';
import { imagesOf, SQUARE_SYMMETRIES, symmetriesOf } from './symmetry';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const STRIP = 5;
const MAX_GAP = 39;
const MAX_SIDE = 512;

/** The most cells, summed over all phases, that a code is worked out for. */
export const MAX_CODED_CELLS = 2 ** 18;

/** The scheme needs two states, and a rule with all the symmetries of the square. */
export const hasApgcodes = (rule: LifeLikeRule): boolean =>
  rule.states === 2 && symmetriesOf(rule).length === SQUARE_SYMMETRIES.length;

/** The canonical code of an orbit on the plane. Null if the rule has none, or if it is too large. */
export function* apgcodeOf(orbit: Orbit, budget: WorkBudget): Task<string | null> {
  const { space, period, dx, dy, start } = orbit;
  if (!hasApgcodes(space.rule) || period * sizeOf(start) > MAX_CODED_CELLS) return null;
  let best = '';
  // A code is read as generation 0, so an odd generation of an alternating rule cannot stand for it.
  const [first, stride] = space.alternates ? [space.parity, 2] : [0, 1];
  for (let time = first; time < period; time += stride) {
    const cells = orbit.at(time);
    const { left, top, right, bottom } = boxOf(cells);
    if (Math.max(right - left, bottom - top) >= MAX_SIDE) return null;
    for (const body of imagesOf(cells, SQUARE_SYMMETRIES).map(encode)) {
      if (!best || body.length < best.length || (body.length === best.length && body < best))
        best = body;
    }
    if (budget.spend(40 * sizeOf(cells))) yield;
  }
  const prefix = dx || dy ? `xq${period}` : period > 1 ? `xp${period}` : `xs${sizeOf(start)}`;
  return `${prefix}_${best}`;
}

function encode(cells: Cells): string {
  const strips = Array.from(
    { length: Math.floor(boxOf(cells).bottom / STRIP) + 1 },
    (): number[] => [],
  );
  for (let at = 0; at < cells.length; at += 3) {
    strips[Math.floor(cells[at + 1] / STRIP)][cells[at]] |= 1 << (cells[at + 1] % STRIP);
  }
  return strips
    .map((columns) => Array.from(columns, (column = 0) => DIGITS[column]).join(''))
    .map((strip) => strip.replace(/0+/g, ({ length }) => gap(length)))
    .join('z');
}

function gap(columns: number): string {
  if (columns > MAX_GAP) return `yz${gap(columns - MAX_GAP)}`;
  return columns < 4 ? ['', '0', 'w', 'x'][columns] : `y${DIGITS[columns - 4]}`;
}
