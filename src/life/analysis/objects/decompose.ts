import type { Task } from '../../common/task';
import { boxOf, merged, picked, sizeOf, type Box, type Cells } from './cells';
import { joinNearCells } from './clusters';
import { clashWithin, formConvoys, type Convoy } from './convoys';
import { DisjointSets } from './disjoint-sets';
import { Effort } from './effort';
import { clashBetween } from './encounters';
import { trace, type Orbit } from './orbit';
import type { Space } from './space';

interface Group {
  readonly cells: Cells;
  readonly box: Box;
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
  const checking = new Effort(2 * patience.work + 256 * sizeOf(cells));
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

class Grouping {
  readonly groups = new Set<Group>();
  private readonly effort = new Effort();
  private patienceLeft: number;

  constructor(
    private readonly space: Space,
    private readonly population: number,
    private readonly patience: Patience,
  ) {
    this.patienceLeft = 2 * patience.work + 8 * population;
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

  /** A group that is not periodic alone may be a piece of something that is: it takes in more. */
  *makePeriodic(first: Group): Task<boolean> {
    if (!this.groups.has(first)) return true;
    for (let group = first, reach = 0; this.patienceLeft > 0;) {
      const [size, spent] = [sizeOf(group.cells), this.effort.spent];
      // A small piece that sheds a glider must not use up what the whole will need.
      const share = 2 * size > this.population ? 1 : 1 / 16;
      const limits = {
        period: this.patience.longestPeriod,
        work: share * this.patience.work + 8 * size,
        population: 4 * size + 500 + this.patience.work / 2 ** 14,
      };
      group.orbit = (yield* trace(this.space, group.cells, limits, this.effort)) ?? undefined;
      if (group.orbit) return true;
      if (this.groups.size === 1) break;

      const others = [...this.groups].filter((other) => other !== group);
      const gaps = others.map(({ box }) => this.gapBetween(group.box, box));
      reach = Math.max(
        1.5 * reach,
        gaps.reduce((least, gap) => Math.min(least, gap)),
      );
      group = this.unite([group, ...others.filter((_, at) => gaps[at] <= reach)]);
      if (this.effort.spend(others.length / 4)) yield;
      this.patienceLeft -= this.effort.spent - spent;
    }
    return false;
  }

  /** Across joined edges this may be too low, which only makes a group larger than it need be. */
  private gapBetween(a: Box, b: Box): number {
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
