import { moved } from '../groups';
import { boxOf, offsetOf, sizeOf, type Cells } from '../objects/cells';
import type { Cycle } from './cycle';

/** How many of a puffer's foremost cells are compared. */
const FRONT = 32;
/** Fewer cells than this may match by chance. */
const MIN_MATCHES = 7;

/**
 * Whether a pattern is already the gun or puffer that it is later seen to be, and does not merely
 * turn into it. People draw them without their sparks and wake, so the match need not be exact:
 * most of a gun must stand where its cycle has it, and so must most of a puffer's front.
 */
export function isInPlace(start: Cells, cycle: Cycle, core: Cells): boolean {
  const { period, dx, dy, cells, snapshot } = cycle;
  const laps = snapshot.time / period;
  const { left, top, right, bottom } = boxOf(core);
  const expected = moved(start, laps * dx, laps * dy);
  const near: { lead: number; matches: boolean }[] = [];
  for (let at = 0; at < expected.length; at += 3) {
    const x = expected[at];
    const y = expected[at + 1];
    if (x < left || x > right || y < top || y > bottom) continue;
    near.push({ lead: x * dx + y * dy, matches: offsetOf(cells, x, y) >= 0 });
  }
  const moves = dx !== 0 || dy !== 0;
  const compared = moves ? near.sort((a, b) => b.lead - a.lead).slice(0, FRONT) : near;
  const matches = compared.filter((cell) => cell.matches).length;
  const needed = moves ? Math.min(MIN_MATCHES, sizeOf(core)) : sizeOf(core) / 2;
  return matches >= needed && matches > 0.6 * compared.length;
}
