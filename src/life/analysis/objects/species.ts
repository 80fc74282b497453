import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { isUnbounded } from '../../rules/edges';
import type { PeriodicKind } from '../results';
import { boxOf, sizeOf, type Cells } from './cells';
import { gcd, modulo } from './numbers';
import { trace, type Motion, type Orbit } from './orbit';
import { imagesOf, shapeKey, symmetriesOf } from './symmetry';
import { unfold } from './unfold';

export function kindOf({ period, dx, dy }: Motion): PeriodicKind {
  return dx || dy ? 'spaceship' : period > 1 ? 'oscillator' : 'still-life';
}

/** Such as "c/4 diagonal", "2c/7 orthogonal" or "(2,1)c/6 oblique". Null for what stays put. */
export function speedOf({ period, dx, dy }: Motion): string | null {
  const [short, long] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (long === 0) return null;
  const divisor = gcd(gcd(long, short), period);
  const cells = long / divisor;
  const time = period / divisor;
  const light = time === 1 ? 'c' : `c/${time}`;
  if (short && short !== long) return `(${cells},${short / divisor})${light} oblique`;
  return `${cells === 1 ? '' : cells}${light} ${short ? 'diagonal' : 'orthogonal'}`;
}

/**
 * The same object on the unbounded plane, with `time` as its time 0. Null if it owes its behaviour
 * to the edges, as when it leans on a dead edge or reaches round a torus.
 */
export function* onPlane(orbit: Orbit, time: number, budget: WorkBudget): Task<Orbit | null> {
  const { space, period } = orbit;
  if (isUnbounded(space.edges)) return orbit;
  const cells = unfold(space, orbit.at(time));
  const limits = { period, work: Infinity, population: 64 * sizeOf(cells) + 4096 };
  const flat = yield* trace(space.planeAt(time), cells, limits, budget);
  if (!flat || period % flat.period) return null;
  for (let later = 0; later < period; later++) {
    const size = sizeOf(orbit.at(time + later));
    if (size !== sizeOf(flat.at(later % flat.period))) return null;
    if (budget.spend(size)) yield;
  }
  return flat;
}

export interface Likeness {
  /** The same for all phases and all images of an object. */
  readonly key: string;
  /** A phase with the fewest cells, with its box starting at (0, 0). */
  readonly specimen: Cells;
}

export function* likenessOf(orbit: Orbit, budget: WorkBudget): Task<Likeness> {
  const { space, period } = orbit;
  const symmetries = symmetriesOf(space.rule);
  let best: Likeness | undefined;
  for (let time = 0; time < period; time++) {
    const cells = orbit.at(time);
    if (budget.spend(sizeOf(cells))) yield;
    if (space.alternates && modulo(space.parity + time, 2)) continue;
    if (best && cells.length > best.specimen.length) continue;
    const key = `${period} ${speedOf(orbit)} ${shapeKey(cells, symmetries)}`;
    if (!best || cells.length < best.specimen.length || key < best.key) {
      best = { key, specimen: cells };
    }
    if (budget.spend(40 * sizeOf(cells))) yield;
  }
  const { key, specimen } = best as Likeness;
  // The flattest image, and so the same one whichever way round the object was met.
  const [flattest] = imagesOf(specimen, symmetries).sort(
    (a, b) => boxOf(a).bottom - boxOf(b).bottom || (a.join() < b.join() ? -1 : 1),
  );
  return { key, specimen: flattest };
}
