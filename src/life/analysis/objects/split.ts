import type { Task } from '../../common/task';
import type { WorkBudget } from '../../common/work-budget';
import { offsetOf, sizeOf, type Cells } from './cells';
import { DisjointSets } from './disjoint-sets';
import type { Orbit } from './orbit';
import { finestPartition } from './partition';
import { HOLDS_CENTRE, HOLDS_RESULT, joinRequired, renamed, type Site } from './sites';
import { STATE_BITS, STATE_MASK, step } from './step';

/**
 * The finest split of an orbit into parts that each evolve alone as they do together. A part is
 * given as the numbers of its cells at time 0, in ascending order.
 */
export function* splitOrbit(orbit: Orbit, budget: WorkBudget): Task<number[][]> {
  const { space, start, period, dx, dy } = orbit;
  const descent = new Descent(orbit);
  for (let time = 0; time < period; time++) {
    descent.advance(time);
    if (budget.spend(8 * sizeOf(descent.cells))) yield;
  }
  const { atoms, cells, owners } = descent;
  for (let at = 0; at < start.length; at += 3) {
    const returned = offsetOf(cells, ...space.wrap(start[at] + dx, start[at + 1] + dy));
    atoms.join(at / 3, owners[returned / 3]);
  }

  const names = new Map<number, number>();
  const nameOf = (atom: number): number => {
    const root = atoms.find(atom);
    if (!names.has(root)) names.set(root, names.size);
    return names.get(root) as number;
  };
  const cellsByAtom = atoms.sets(sizeOf(start));
  for (const [first] of cellsByAtom) nameOf(first);
  const sites = [...descent.sites.values()]
    .map((site) => renamed(site, nameOf))
    .filter((site) => site.atoms.length > 1);
  const parts = yield* finestPartition(names.size, sites, budget);
  return parts.map((part) => part.flatMap((atom) => cellsByAtom[atom] ?? []).sort((a, b) => a - b));
}

/** Tracks which cells descend from which, joins those that must be one object, and notes the rest. */
class Descent {
  readonly atoms: DisjointSets;
  readonly sites = new Map<string, Site>();
  cells: Cells;
  /** The atom of each cell. */
  owners: number[];

  constructor(private readonly orbit: Orbit) {
    this.cells = orbit.start;
    this.atoms = new DisjointSets(sizeOf(orbit.start));
    this.owners = Array.from({ length: sizeOf(orbit.start) }, (_, atom) => atom);
  }

  advance(time: number): void {
    const { space } = this.orbit;
    const table = space.tableAt(time);
    const { states } = space.rule;
    const tagged = this.cells.slice();
    for (let at = 2; at < tagged.length; at += 3) tagged[at] |= ((at - 2) / 3) << STATE_BITS;
    const heirs: number[] = [];
    this.cells = step(space, tagged, time, (x, y, next, cells, ends) => {
      const atoms: number[] = [];
      const roles: number[] = [];
      let state = 0;
      let heir = -1;
      for (let row = 0; row < 3; row++) {
        for (let at = ends[row] - 3; at >= 0; at -= 3) {
          if (cells[at + 1] !== y - 1 + row || cells[at] < x - 1) break;
          const atom = this.atoms.find(this.owners[cells[at + 2] >> STATE_BITS]);
          const place = 3 * row + cells[at] - x + 1;
          const live = (cells[at + 2] & STATE_MASK) === 1 ? 256 >> place : 0;
          if (place === 4) [state, heir] = [cells[at + 2] & STATE_MASK, atom];
          atoms.push(atom);
          roles.push(place === 4 ? live | HOLDS_CENTRE : live);
        }
      }
      if (atoms.every((atom) => atom === atoms[0])) {
        if (next) heirs.push(atoms[0]);
        return;
      }
      if (next) {
        heirs.push(heir < 0 ? (heir = this.atoms.add()) : heir);
        atoms.push(heir);
        roles.push(HOLDS_RESULT);
      }
      this.note({ atoms, roles, state, next, table, states }, space.alternates ? time % 2 : 0);
    });
    this.owners = heirs;
  }

  private note(site: Site, parity: number): void {
    joinRequired(site, this.atoms);
    const open = renamed(site, (atom) => this.atoms.find(atom));
    if (open.atoms.length < 2) return;
    this.sites.set(`${open.atoms} ${open.roles} ${site.state} ${parity}`, open);
  }
}
