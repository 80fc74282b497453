import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { RecentCache } from '../../kernel/cache';
import type { LifeLikeRule } from '../../rules/rule';
import type { CensusRow } from '../results';
import { apgcodeOf } from './apgcode';
import { boxOf, keyOfShape, merged, patternOf, picked, sizeOf } from './cells';
import { commonPeriod, type Convoy } from './convoys';
import { nameOfObject } from './names';
import { retrace, STEP_OVERHEAD, type Orbit } from './orbit';
import { kindOf, likenessOf, onPlane, speedOf } from './species';
import { splitOrbit } from './split';

/** What all the objects of one sort share. */
export type Sort = Omit<CensusRow, 'count' | 'cells'> & {
  /** The same for all of the sort, and for no other under the rule. */
  readonly key: string;
};

/** What is remembered, in characters of keys. Past this, all is forgotten. */
const MAX_REMEMBERED = 1 << 18;

/**
 * Splits orbits into objects, and says what each is. Ash has many copies of a few shapes, so each
 * shape is worked out once.
 */
export class Sorter {
  private static readonly byRule = new RecentCache<Sorter>(4);
  private readonly budget = new WorkBudget();
  private readonly splitsByShape = new Map<string, number[][]>();
  private readonly sortsByShape = new Map<string, Sort>();
  private readonly sortsByLikeness = new Map<string, Sort>();
  private remembered = 0;

  /** One that knows what earlier work under the rule has met. */
  static of(rule: LifeLikeRule): Sorter {
    return Sorter.byRule.get(rule.id, () => new Sorter());
  }

  /** The objects in some orbits of one velocity. They may touch in a later phase, so they go in together. */
  *split(orbits: readonly Orbit[]): Task<Orbit[]> {
    const orbit = yield* this.unite(orbits);
    const shape = shapeOf(orbit);
    const parts =
      this.splitsByShape.get(shape) ??
      this.remember(this.splitsByShape, shape, yield* splitOrbit(orbit, this.budget));
    if (this.budget.spend(4 * sizeOf(orbit.start) + STEP_OVERHEAD)) yield;
    if (parts.length === 1) return [orbit];
    const objects: Orbit[] = [];
    for (const part of parts) {
      objects.push(yield* retrace(orbit.space, picked(orbit.start, part), orbit, this.budget));
    }
    return objects;
  }

  /** An object near an edge is laid out on the plane as it stands at `time`. */
  *sortOf(object: Orbit, time = 0): Task<Sort> {
    const shape = shapeOf(object);
    return (
      this.sortsByShape.get(shape) ??
      this.remember(this.sortsByShape, shape, yield* this.classify(object, time))
    );
  }

  /** The sort of each object in some orbits of one velocity. */
  *sortsIn(orbits: readonly Orbit[]): Task<Sort[]> {
    const sorts: Sort[] = [];
    for (const object of yield* this.split(orbits)) sorts.push(yield* this.sortOf(object));
    return sorts;
  }

  *sortsInAll(convoys: readonly Convoy[]): Task<Sort[]> {
    const sorts: Sort[][] = [];
    for (const { orbits } of convoys) sorts.push(yield* this.sortsIn(orbits));
    return sorts.flat();
  }

  private *unite(orbits: readonly Orbit[]): Task<Orbit> {
    if (orbits.length === 1) return orbits[0];
    const period = commonPeriod(orbits);
    const [dx, dy] = orbits[0].travelled(period);
    const cells = merged(orbits.map(({ start }) => start));
    return yield* retrace(orbits[0].space, cells, { period, dx, dy }, this.budget);
  }

  private *classify(object: Orbit, time: number): Task<Sort> {
    const flat = yield* onPlane(object, time, this.budget);
    const form = flat ?? object;
    const { key: likeness, specimen } = yield* likenessOf(form, this.budget);
    const key = flat ? likeness : `held by the edges ${likeness}`;
    const known = this.sortsByLikeness.get(key);
    if (known) return known;
    const apgcode = flat && (yield* apgcodeOf(flat, this.budget));
    return this.remember(this.sortsByLikeness, key, {
      key,
      apgcode,
      name: flat && (yield* nameOfObject(flat.space.rule, likeness, apgcode)),
      kind: kindOf(form),
      period: form.period,
      speed: speedOf(form),
      population: sizeOf(specimen),
      specimen: patternOf([specimen]),
    });
  }

  private remember<Value>(values: Map<string, Value>, key: string, value: Value): Value {
    if (this.remembered > MAX_REMEMBERED) {
      for (const all of [this.splitsByShape, this.sortsByShape, this.sortsByLikeness]) all.clear();
      this.remembered = 0;
    }
    this.remembered += key.length;
    values.set(key, value);
    return value;
  }
}

/** Where an edge may be within its reach, an object's place matters as much as its shape. */
function shapeOf({ space, start, period }: Orbit): string {
  const anywhere = space.wraps || space.marginOf(boxOf(start)) > period;
  const place = anywhere ? '' : `${start[0]},${start[1]}`;
  return `${space.key};${period};${place};${keyOfShape(start)}`;
}
