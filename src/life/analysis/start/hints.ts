import type { Task } from '../../common/task';
import { groupsOf, shapeOf } from '../groups';
import { sizeOf, type Cells } from '../objects/cells';
import type { Place } from '../objects/space';

export interface Rhythm {
  readonly period: number;
  /** The mean gain in population over a period. */
  readonly growth: number;
}

/**
 * The least period over which the latest populations change by the same amounts again and again.
 * It is only a hint: the cells may have a multiple of it as their period, a divisor, or none.
 */
export function rhythmOf(populations: readonly number[]): Rhythm | null {
  const last = populations.length - 1;
  const span = Math.floor(populations.length / 3);
  const gain = (time: number, period: number): number =>
    populations[time] - populations[time - period];
  for (let period = 1; period <= span; period++) {
    let time = last;
    while (time > last - span && gain(time, period) === gain(time - period, period)) time--;
    if (time > last - span) continue;
    let gains = 0;
    for (let back = 0; back < period; back++) gains += gain(last - back, period);
    return { period, growth: gains / period };
  }
  return null;
}

/** An island with more copies than this says little about where it went. */
const MAX_COPIES = 12;
const MAX_GUESSES = 3;

/** The likeliest moves of whatever is at work. Each rare island votes for where its like is now. */
export function* likelyMoves(before: Cells, after: Cells, period: number): Task<Place[]> {
  const earlier = yield* islandsByShape(before);
  const later = yield* islandsByShape(after);
  const votes = new Map<string, { move: Place; weight: number }>();
  for (const [shape, sources] of earlier) {
    const targets = later.get(shape) ?? [];
    if (sources.length > MAX_COPIES || targets.length > MAX_COPIES) continue;
    for (const source of sources) {
      for (const target of targets) {
        const move: Place = [target[0] - source[0], target[1] - source[1]];
        if (Math.max(Math.abs(move[0]), Math.abs(move[1])) > period) continue;
        const vote = votes.get(move.join()) ?? { move, weight: 0 };
        vote.weight += sizeOf(source) / targets.length;
        votes.set(move.join(), vote);
      }
    }
  }
  const ranked = [...votes.values()].sort((a, b) => b.weight - a.weight).slice(0, MAX_GUESSES);
  const moves = ranked.map(({ move }) => move);
  return moves.some(([dx, dy]) => !dx && !dy) ? moves : [...moves, [0, 0]];
}

function* islandsByShape(cells: Cells): Task<Map<string, Cells[]>> {
  const byShape = new Map<string, Cells[]>();
  for (const [number, island] of (yield* groupsOf(cells, 1)).entries()) {
    const shape = shapeOf(island);
    const alike = byShape.get(shape) ?? [];
    byShape.set(shape, alike);
    alike.push(island);
    if (number % 1024 === 0) yield;
  }
  return byShape;
}
