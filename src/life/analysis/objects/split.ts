import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { offsetOf, sizeOf, type Cells } from './cells';
import { DisjointSets } from './disjoint-sets';
import type { Orbit } from './orbit';
import { finestPartition } from './partition';
import { renamed, type Site } from './sites';
import { STATE_BITS, STATE_MASK, step } from './step';

/**
 * The objects in an orbit, as Catagolue counts them: the finest grouping of its islands in which
 * each group evolves alone as it does with the rest. An object is given as the numbers of its cells
 * at time 0, in ascending order.
 */
export function* splitOrbit(orbit: Orbit, budget: WorkBudget): Task<number[][]> {
  const { space, start, period, dx, dy } = orbit;
  const tracker = new IslandTracker(orbit);
  for (let time = 0; time < period; time++) {
    tracker.advance(time);
    if (budget.spend(8 * sizeOf(tracker.cells))) yield;
  }
  const { islands, cells, owners } = tracker;
  for (let at = 0; at < start.length; at += 3) {
    const returned = offsetOf(cells, ...space.wrap(start[at] + dx, start[at + 1] + dy));
    islands.join(at / 3, owners[returned / 3]);
  }

  const members = islands.sets();
  const numbers = new Map(members.map(([root], number) => [root, number]));
  const sites = [...tracker.sites.values()]
    .map((site) => renamed(site, (island) => numbers.get(islands.find(island)) as number))
    .filter((site) => site.islands.length > 1);
  const parts = yield* finestPartition(members.length, sites, budget);
  return parts.map((part) => part.flatMap((island) => members[island]).sort((a, b) => a - b));
}

/** Joins the cells that touch, within a phase or from one to the next, and notes where islands meet. */
class IslandTracker {
  /** Sets of the cells at time 0. */
  readonly islands: DisjointSets;
  readonly sites = new Map<string, Site>();
  cells: Cells;
  /** For each cell, one at time 0 that is on its island. */
  owners: number[];

  constructor(private readonly orbit: Orbit) {
    this.cells = orbit.start;
    this.islands = new DisjointSets(sizeOf(orbit.start));
    this.owners = Array.from({ length: sizeOf(orbit.start) }, (_, cell) => cell);
  }

  advance(time: number): void {
    const { space } = this.orbit;
    const table = space.tableAt(time);
    const parity = space.alternates ? time % 2 : 0;
    const tagged = this.cells.slice();
    for (let at = 2; at < tagged.length; at += 3) tagged[at] |= ((at - 2) / 3) << STATE_BITS;
    const heirs: number[] = [];
    this.cells = step(space, tagged, time, (x, y, next, cells, ends) => {
      const islands: number[] = [];
      const blocks: number[] = [];
      let isOccupied = next > 0;
      for (let row = 0; row < 3; row++) {
        for (let at = ends[row] - 3; at >= 0; at -= 3) {
          if (cells[at + 1] !== y - 1 + row || cells[at] < x - 1) break;
          const place = 3 * row + cells[at] - x + 1;
          isOccupied ||= place === 4;
          islands.push(this.islands.find(this.owners[cells[at + 2] >> STATE_BITS]));
          blocks.push((cells[at + 2] & STATE_MASK) === 1 ? 256 >> place : 0);
        }
      }
      if (next) heirs.push(islands[0]);
      if (isOccupied) {
        for (const island of islands) this.islands.join(islands[0], island);
      } else if (islands.some((island) => island !== islands[0])) {
        this.sites.set(`${islands} ${blocks} ${parity}`, { islands, blocks, table });
      }
    });
    this.owners = heirs;
  }
}
