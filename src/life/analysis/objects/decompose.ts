import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import type { Extent } from '../../patterns/geometry';
import { boxOf, enclose, merged, picked, sizeOf, type Cells } from './cells';
import { joinNearCells } from './clusters';
import { clashWithin, formConvoys, type Convoy } from './convoys';
import { DisjointSets } from './disjoint-sets';
import { clashBetween } from './encounters';
import { trace, type Orbit } from './orbit';
import type { Space } from './space';

interface Group {
  readonly cells: Cells;
  readonly box: Extent;
  orbit?: Orbit;
}

export interface Patience {
  readonly longestPeriod: number;
  /** In cells stepped: about the largest population × period that can be found. */
  readonly work: number;
}

const FOR_EVER = { from: 0, until: Infinity };

/**
 * Tries to prove that cells have settled, by dividing them into periodic groups that never disturb
 * each other. Null means that there is no proof yet.
 */
export function* decompose(space: Space, cells: Cells, patience: Patience): Task<Convoy[] | null> {
  const near = new DisjointSets(sizeOf(cells));
  yield* joinNearCells(space, cells, (a, b) => near.join(a / 3, b / 3));
  const grouping = new Grouping(space, sizeOf(cells), patience);
  let untraced: Group[] = [];
  for (const members of near.sets()) {
    if (untraced.push(grouping.add(picked(cells, members))) % 2048 === 0) yield;
  }
  const checking = new WorkBudget(2 * patience.work + 256 * sizeOf(cells));
  for (;;) {
    for (const group of untraced) if (!(yield* grouping.makePeriodic(group))) return null;
    const orbits = [...grouping.groups].flatMap(({ orbit }) => orbit ?? []);
    const convoys = yield* formConvoys(space, orbits);
    const clash =
      (yield* clashWithin(space, convoys, checking)) ??
      (yield* clashBetween(space, convoys, FOR_EVER, checking));
    if (!clash) return convoys;
    checking.spend(64 * sizeOf(cells));
    if (checking.exhausted) return null;
    // A clash may be part of a cycle, as when a glider goes round a loop of reflectors.
    const clashing = new Set<Orbit | undefined>(clash.orbits);
    untraced = [grouping.unite([...grouping.groups].filter(({ orbit }) => clashing.has(orbit)))];
  }
}

/** Shares of the allowed work for one trace. Every grouping gets a short try before any gets a long one. */
const SHARES = [1 / 256, 1 / 16, 1];

class Grouping {
  readonly groups = new Set<Group>();
  private readonly budget = new WorkBudget();
  /** For each share. */
  private readonly workLeft: number[];

  constructor(
    private readonly space: Space,
    population: number,
    private readonly patience: Patience,
  ) {
    this.workLeft = SHARES.map(() => patience.work + population);
  }

  add(cells: Cells): Group {
    const group = { cells, box: boxOf(cells) };
    this.groups.add(group);
    return group;
  }

  unite(members: readonly Group[]): Group {
    for (const member of members) this.groups.delete(member);
    return this.add(merged(members.map(({ cells }) => cells)));
  }

  /** A group that is not periodic alone may be part of one that is, so its neighbours are added. */
  *makePeriodic(first: Group): Task<boolean> {
    if (!this.groups.has(first)) return true;
    for (const [round, share] of SHARES.entries()) {
      // The work allows one or two of the longest tries, so they go to the largest groupings.
      const groupings = share < 1 ? this.widening(first) : [...this.widening(first)].reverse();
      for (const members of groupings) {
        if (this.workLeft[round] <= 0) break;
        const cells = merged(members.map((member) => member.cells));
        const size = sizeOf(cells);
        const spent = this.budget.spent;
        const limits = {
          period: this.patience.longestPeriod,
          work: Math.min(
            share * this.patience.work + 64 * size,
            Math.max(this.workLeft[round], size),
          ),
          population: 4 * size + 500,
        };
        const orbit = yield* trace(this.space, cells, limits, this.budget);
        if (orbit) {
          (members.length > 1 ? this.unite(members) : first).orbit = orbit;
          return true;
        }
        this.workLeft[round] -= this.budget.spent - spent + this.groups.size / 4;
        yield;
      }
    }
    return false;
  }

  /** A group alone, then with ever more of its surroundings. */
  private *widening(first: Group): Generator<Group[]> {
    let members = [first];
    yield members;
    let others = [...this.groups].filter((group) => group !== first);
    for (let reach = 0, box = first.box; others.length;) {
      const gaps = others.map((other) => this.gapBetween(box, other.box));
      reach = Math.max(
        1.5 * reach,
        gaps.reduce((least, gap) => Math.min(least, gap)),
      );
      const near = others.filter((_, at) => gaps[at] <= reach);
      others = others.filter((_, at) => gaps[at] > reach);
      box = near.reduce((whole, other) => enclose(whole, other.box), box);
      yield (members = [...members, ...near]);
    }
  }

  /** Across joined edges this may be too low, which only makes a group larger than it need be. */
  private gapBetween(a: Extent, b: Extent): number {
    const direct = Math.max(
      a.left - b.right,
      b.left - a.right,
      a.top - b.bottom,
      b.top - a.bottom,
      1,
    );
    if (!this.space.joined) return direct;
    return Math.min(direct, this.space.marginOf(a) + this.space.marginOf(b) + 1);
  }
}
