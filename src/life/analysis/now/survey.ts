import type { Task } from '../../common/task';
import { groupsOf, moved, shapeOf } from '../groups';
import { boxOf, sizeOf, type Cells } from '../objects/cells';
import { REACH } from '../objects/clusters';
import { decompose } from '../objects/decompose';
import { Sorter, type Sort } from '../objects/sorter';
import type { Space } from '../objects/space';
import { step } from '../objects/step';

export interface Sighted {
  readonly sort: Sort;
  readonly cells: Cells;
}

/** Wide groups keep a shuttle with its blocks. Narrow ones free a glider from the gun that made it. */
const GAPS = [24, 8, 4, REACH];
const MAX_PERIOD = 10_000;
/** In cells stepped. Every group gets a short try, and the first ones a long one too. */
const SHORT_TRY = { perCell: 64, most: 100_000 };
const LONG_TRY = { perCell: 4000, inAll: 3_000_000 };
const MAX_REMEMBERED_CELLS = 100;
/** An island among active cells counts if it is left alone for this long. */
const CALM_GENERATIONS = 4;

/** Parts a board into objects and active cells, by trying ever narrower groups on their own. */
export class Survey {
  readonly objects: Sighted[] = [];
  readonly active: Cells[] = [];
  private readonly plane: Space;
  /** With the shape's first cell at (0, 0). Null for a shape that is active. */
  private readonly byShape = new Map<string, Sighted[] | null>();
  private spareWork = LONG_TRY.inAll;

  constructor(private readonly space: Space) {
    this.plane = space.planeAt(0);
  }

  /** Says whether the whole has settled, edges and all. */
  *take(cells: Cells): Task<boolean> {
    const whole = cells.length ? yield* this.objectsIn(this.space, cells) : [];
    if (whole) this.add(whole);
    else yield* this.part(cells, 0, false);
    return whole !== null;
  }

  private *part(cells: Cells, level: number, isTried: boolean): Task<void> {
    if (level === GAPS.length) return yield* this.peel(cells);
    const groups = yield* groupsOf(cells, GAPS[level], this.space);
    for (const group of groups) {
      const objects = isTried && groups.length === 1 ? null : yield* this.objectsOnTheirOwn(group);
      if (objects) this.add(objects);
      else yield* this.part(group, level + 1, true);
    }
  }

  /** A dense trail is within reach of itself all the way to the puffer that lays it. */
  private *peel(cells: Cells): Task<void> {
    const islands = yield* groupsOf(
      cells,
      1,
      this.space.marginOf(boxOf(cells)) ? undefined : this.space,
    );
    if (islands.length === 1) return void this.active.push(cells);
    const later = yield* groupsOf(yield* this.afterCalm(cells), 1);
    const islandsLater = new Set(later.map((island) => island.join()));
    for (const island of islands) {
      const isCalm = islandsLater.has((yield* this.afterCalm(island)).join());
      const objects = isCalm && (yield* this.objectsOnTheirOwn(island));
      if (objects) this.add(objects);
      else this.active.push(island);
    }
  }

  private *afterCalm(start: Cells): Task<Cells> {
    let cells = start;
    for (let time = 0; time < CALM_GENERATIONS; time++) cells = step(this.space, cells, time);
    yield;
    return cells;
  }

  /** A spaceship that flies towards a dead edge is one until it gets there. */
  private *objectsOnTheirOwn(cells: Cells): Task<Sighted[] | null> {
    const { space, plane } = this;
    if (space.marginOf(boxOf(cells)) === 0) {
      const onBoard = yield* this.objectsIn(space, cells);
      if (onBoard || space.joined) return onBoard;
    }
    if (sizeOf(cells) > MAX_REMEMBERED_CELLS) return yield* this.objectsIn(plane, cells);
    const [x, y] = cells;
    const shape = shapeOf(cells);
    if (!this.byShape.has(shape)) {
      this.byShape.set(shape, yield* this.objectsIn(plane, moved(cells, -x, -y)));
    }
    const objects = this.byShape.get(shape);
    return objects?.map((object) => ({ ...object, cells: moved(object.cells, x, y) })) ?? null;
  }

  private *objectsIn(space: Space, cells: Cells): Task<Sighted[] | null> {
    const long = Math.min(LONG_TRY.perCell * sizeOf(cells), this.spareWork / 8);
    const work = long + Math.min(SHORT_TRY.perCell * sizeOf(cells), SHORT_TRY.most);
    const convoys = yield* decompose(space, cells, { longestPeriod: MAX_PERIOD, work });
    if (!convoys) {
      this.spareWork -= long;
      return null;
    }
    const sorter = Sorter.of(space.rule);
    const objects: Sighted[] = [];
    for (const { orbits } of convoys) {
      for (const object of yield* sorter.split(orbits)) {
        objects.push({ sort: yield* sorter.sortOf(object), cells: object.start });
      }
    }
    return objects;
  }

  private add(objects: readonly Sighted[]): void {
    for (const object of objects) this.objects.push(object);
  }
}
