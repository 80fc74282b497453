import { countBits } from '../../common/integers';
import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { CENTRE } from '../../rules/rule';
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
  if (members.length === 1) return members;
  const numbers = new Map(members.map(([root], number) => [root, number]));
  const sites = [...tracker.sites.values()]
    .map((site) => renamed(site, (island) => numbers.get(islands.find(island)) as number))
    .filter((site) => site.islands.length > 1);
  if (sites.length === 0) return members;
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
  owners: number[] = [];
  /** The block that was read last: the owner of each cell, and its bit in an index into the table. */
  private readonly members: number[] = [];
  private readonly places: number[] = [];
  private hasCentre = false;

  constructor(private readonly orbit: Orbit) {
    this.cells = orbit.start;
    this.islands = new DisjointSets(sizeOf(orbit.start));
    for (let cell = 0; cell < sizeOf(orbit.start); cell++) this.owners.push(cell);
  }

  advance(time: number): void {
    const { space } = this.orbit;
    const table = space.tableAt(time);
    const fewest = fewestForBirth(table);
    const parity = space.alternates ? time % 2 : 0;
    const tagged = this.cells.slice();
    for (let at = 2; at < tagged.length; at += 3) tagged[at] |= ((at - 2) / 3) << STATE_BITS;
    const heirs: number[] = [];
    this.cells = step(space, tagged, time, (x, y, next, cells, ends) => {
      const count = this.readBlock(x, y, cells, ends);
      const { islands, members, places } = this;
      if (next) heirs.push(members[0]);
      if (next || this.hasCentre) {
        for (let at = 1; at < count; at++) islands.join(members[0], members[at]);
      } else if (count > fewest) {
        const site = { islands: members.slice(0, count), blocks: places.slice(0, count), table };
        const open = renamed(site, (member) => islands.find(member));
        if (open.islands.length < 2) return;
        this.sites.set(`${open.islands} ${open.blocks} ${parity}`, open);
      }
    });
    this.owners = heirs;
  }

  /** Fills `members` and `places` with the cells around a place, and counts them. */
  private readBlock(x: number, y: number, cells: Cells, ends: readonly number[]): number {
    let count = 0;
    this.hasCentre = false;
    for (let row = 0; row < 3; row++) {
      for (let at = ends[row] - 3; at >= 0; at -= 3) {
        if (cells[at + 1] !== y - 1 + row || cells[at] < x - 1) break;
        const place = 3 * row + cells[at] - x + 1;
        if (place === 4) this.hasCentre = true;
        this.members[count] = this.owners[cells[at + 2] >> STATE_BITS];
        this.places[count++] = (cells[at + 2] & STATE_MASK) === 1 ? 256 >> place : 0;
      }
    }
    return count;
  }
}

const fewestByTable = new WeakMap<Uint8Array, number>();

/** It takes more cells than this for a birth to be prevented. */
function fewestForBirth(table: Uint8Array): number {
  const fewest =
    fewestByTable.get(table) ??
    table.reduce(
      (least, born, block) =>
        born && !(block & CENTRE) ? Math.min(least, countBits(block)) : least,
      8,
    );
  fewestByTable.set(table, fewest);
  return fewest;
}
