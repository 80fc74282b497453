import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import type { Extent } from '../../patterns/geometry';
import { boxOf, mapped, matches, merged, sizeOf, type Cells } from './cells';
import { joinNearCells } from './clusters';
import { DisjointSets } from './disjoint-sets';
import { lcm } from './numbers';
import { STEP_OVERHEAD, type Motion, type Orbit } from './orbit';
import type { Place, Space } from './space';
import { step } from './step';

/** A box that moves at a steady velocity, in cells a generation. */
export interface MovingBox extends Extent {
  readonly vx: number;
  readonly vy: number;
}

/** Orbits of one velocity that come within reach of each other. The box holds their envelopes. */
export interface Convoy extends MovingBox {
  readonly orbits: readonly Orbit[];
  readonly period: number;
}

/** Orbits that disturb each other in the step from `time`, or that were too costly to clear. */
export interface Clash {
  readonly orbits: readonly Orbit[];
  readonly time: number;
}

export function byVelocity<Item>(items: readonly Item[], of: (item: Item) => Motion): Item[][] {
  const fleets = new Map<string, Item[]>();
  for (const item of items) {
    const { period, dx, dy } = of(item);
    const velocity = `${dx / period},${dy / period}`;
    const fleet = fleets.get(velocity) ?? [];
    fleets.set(velocity, fleet);
    fleet.push(item);
  }
  return [...fleets.values()];
}

export const commonPeriod = (members: readonly { period: number }[]): number =>
  members.reduce((multiple, { period }) => lcm(multiple, period), 1);

export function* formConvoys(space: Space, orbits: readonly Orbit[]): Task<Convoy[]> {
  const budget = new WorkBudget();
  const convoys: Convoy[] = [];
  for (const fleet of byVelocity(orbits, (orbit) => orbit)) {
    const envelopes: Cells[] = [];
    for (const orbit of fleet) {
      const owner = envelopes.length;
      const envelope = yield* orbit.envelope(budget);
      envelopes.push(envelope.map((value, at) => (at % 3 === 2 ? owner : value)));
      if (budget.spend(sizeOf(envelope) + STEP_OVERHEAD)) yield;
    }
    const owned = merged(envelopes);
    const near = new DisjointSets(fleet.length);
    yield* joinNearCells(space, owned, (a, b) => near.join(owned[a + 2], owned[b + 2]));
    const { period, dx, dy } = fleet[0];
    for (const owners of near.sets()) {
      const members = owners.map((owner) => fleet[owner]);
      const envelope = merged(owners.map((owner) => envelopes[owner]));
      convoys.push({
        ...tightBox(space, envelope),
        vx: dx / period,
        vy: dy / period,
        orbits: members,
        period: commonPeriod(members),
      });
      if (budget.spend(sizeOf(envelope) + STEP_OVERHEAD)) yield;
    }
  }
  return convoys;
}

/** On a torus the box may stick out over an edge, where it would otherwise span the board. */
function tightBox(space: Space, cells: Cells): Extent {
  if (!space.wraps) return boxOf(cells);
  return boxOf(
    mapped(cells, (x, y) => {
      const [dx, dy] = space.shortest(x - cells[0], y - cells[1]);
      return [cells[0] + dx, cells[1] + dy];
    }),
  );
}

/** Whether one step of the orbits together is just what each does alone. */
export function stepApart(space: Space, orbits: readonly Orbit[], time: number): boolean {
  // Counting from a moving orbit keeps the coordinates small, however far off the time is.
  const corner: Place = orbits[0].travelled(time);
  const [before, after] = [time, time + 1].map((moment) =>
    merged(orbits.map((orbit) => orbit.at(moment, corner))),
  );
  for (let at = 3; at < before.length; at += 3) {
    if (before[at] === before[at - 3] && before[at + 1] === before[at - 2]) return false;
  }
  return matches(step(space, before, time), after);
}

export const costOfStep = (orbits: readonly Orbit[]): number =>
  orbits.reduce((cost, orbit) => cost + 2 * sizeOf(orbit.start) + STEP_OVERHEAD, 0);

/** The members of a convoy keep their places, so one common period shows all that they ever do. */
export function* clashWithin(
  space: Space,
  convoys: readonly Convoy[],
  budget: WorkBudget,
): Task<Clash | null> {
  for (const { orbits, period } of convoys) {
    for (let time = 0; orbits.length > 1 && time < period; time++) {
      if (budget.exhausted || !stepApart(space, orbits, time)) return { orbits, time };
      if (budget.spend(costOfStep(orbits))) yield;
    }
  }
  return null;
}
