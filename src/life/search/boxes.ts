import { REACH } from '../analysis/objects/clusters';
import type { Piece } from './pieces';

/** A cell more than the reach, since objects move in whole cells and their boxes smoothly. */
const CLEARANCE = REACH + 1;

/** Whether two pieces keep their distance, and are ever within reach. `b` stands at (dx, dy) from `a`. */
export function travelTogether(a: Piece, b: Piece, dx: number, dy: number): boolean {
  if (dx + b.left > a.right + REACH || dx + b.right < a.left - REACH) return false;
  if (dy + b.top > a.bottom + REACH || dy + b.bottom < a.top - REACH) return false;
  if (a.vx !== b.vx || a.vy !== b.vy) return false;
  for (let one = 0; one < a.envelope.length; one += 3) {
    for (let other = 0; other < b.envelope.length; other += 3) {
      const across = Math.abs(dx + b.envelope[other] - a.envelope[one]);
      const down = Math.abs(dy + b.envelope[other + 1] - a.envelope[one + 1]);
      if (across <= REACH && down <= REACH) return true;
    }
  }
  return false;
}

/** The first generation after the boxes of two pieces have been near, or 0 if they never will be. */
export function endOfEncounter(a: Piece, b: Piece, dx: number, dy: number): number {
  const vx = a.vx - b.vx;
  const vy = a.vy - b.vy;
  // They are near while `a` has gained between these distances on `b`, along both axes.
  const lowX = dx + b.left - a.right - CLEARANCE;
  const highX = dx + b.right - a.left + CLEARANCE;
  const lowY = dy + b.top - a.bottom - CLEARANCE;
  const highY = dy + b.bottom - a.top + CLEARANCE;
  const until = Math.min(lastWithin(lowX, highX, vx), lastWithin(lowY, highY, vy));
  if (until < 0) return 0;
  // The first time is the last one when time runs backwards.
  const from = -Math.min(lastWithin(lowX, highX, -vx), lastWithin(lowY, highY, -vy));
  return from <= until ? Math.floor(until) + 1 : 0;
}

/** The last time at which velocity × time lies between two distances. */
function lastWithin(low: number, high: number, velocity: number): number {
  if (velocity === 0) return low <= 0 && high >= 0 ? Infinity : -Infinity;
  return (velocity > 0 ? high : low) / velocity;
}
