import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { WorkBudget } from '../common/work-budget';
import { LifeError } from '../errors/life-error';
import type { Universe } from '../patterns/universe';
import { asLifeLike } from './families';
import { apgcodeOf } from './objects/apgcode';
import { boxOf, normalised, patternOf, picked, sizeOf, type Cells } from './objects/cells';
import { nameOfObject } from './objects/names';
import { retrace, STEP_OVERHEAD, type Orbit } from './objects/orbit';
import { settle } from './objects/settle';
import { kindOf, likenessOf, onPlane, speedOf } from './objects/species';
import { splitOrbit } from './objects/split';
import { DEFAULT_MAX_GENERATIONS, type Census, type CensusRow } from './results';

export type { Census, CensusRow } from './results';

type Sort = Omit<CensusRow, 'count' | 'cells'>;

/** Runs a pattern until it settles, and counts its objects. Refuses one that is too large. */
export function* census(
  board: Universe,
  maxGenerations: bigint | number = DEFAULT_MAX_GENERATIONS,
): Task<Census> {
  const universe = asLifeLike(board);
  if (!universe) throw new LifeError('census-unsuitable');
  const outcome = yield* settle(universe, maxGenerations);
  if (outcome.settledAt === null) return { ...outcome, objects: [] };
  const { settledAt, orbits, origin, time } = outcome;

  const sorter = new Sorter(time);
  const found = new Map<Sort, Cells[]>();
  for (const orbit of orbits) {
    for (const object of yield* sorter.split(orbit)) {
      const sort = yield* sorter.sortOf(object);
      const alike = found.get(sort) ?? [];
      found.set(sort, alike);
      alike.push(object.at(time));
    }
  }
  const objects: CensusRow[] = [];
  for (const [sort, alike] of found) {
    objects.push({ ...sort, count: alike.length, cells: patternOf(alike, origin) });
    yield;
  }
  const code = ({ apgcode }: CensusRow): string => apgcode ?? '~';
  objects.sort(
    (a, b) => b.count - a.count || Number(code(a) > code(b)) - Number(code(a) < code(b)),
  );

  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const when = `at generation ${formatCount(settledAt)}`;
  const summary = total
    ? `Settles ${when} into ${formatCount(total)} object${total === 1 ? '' : 's'}.`
    : `Nothing is left ${when}.`;
  return { settledAt, summary, objects };
}

/** A settled soup has many copies of a few shapes, so each shape is split and classified once. */
class Sorter {
  private readonly budget = new WorkBudget();
  private readonly splitsByShape = new Map<string, number[][]>();
  private readonly sortsByShape = new Map<string, Sort>();
  private readonly sortsByLikeness = new Map<string, Sort>();

  constructor(private readonly time: number) {}

  *split(orbit: Orbit): Task<Orbit[]> {
    const shape = shapeOf(orbit);
    const parts = this.splitsByShape.get(shape) ?? (yield* splitOrbit(orbit, this.budget));
    this.splitsByShape.set(shape, parts);
    if (this.budget.spend(4 * sizeOf(orbit.start) + STEP_OVERHEAD)) yield;
    if (parts.length === 1) return [orbit];
    const objects: Orbit[] = [];
    for (const part of parts) {
      objects.push(yield* retrace(orbit.space, picked(orbit.start, part), orbit, this.budget));
    }
    return objects;
  }

  *sortOf(object: Orbit): Task<Sort> {
    const shape = shapeOf(object);
    const sort = this.sortsByShape.get(shape) ?? (yield* this.classify(object));
    this.sortsByShape.set(shape, sort);
    return sort;
  }

  private *classify(object: Orbit): Task<Sort> {
    const flat = yield* onPlane(object, this.time, this.budget);
    const form = flat ?? object;
    const { key, specimen } = yield* likenessOf(form, this.budget);
    const likeness = flat ? key : `held by the edges ${key}`;
    const sort = this.sortsByLikeness.get(likeness) ?? {
      apgcode: flat && (yield* apgcodeOf(flat, this.budget)),
      name: flat && (yield* nameOfObject(flat.space.rule, key)),
      kind: kindOf(form),
      period: form.period,
      speed: speedOf(form),
      population: sizeOf(specimen),
      specimen: patternOf([specimen]),
    };
    this.sortsByLikeness.set(likeness, sort);
    return sort;
  }
}

/** Where an edge may be within its reach, an object's place matters as much as its shape. */
function shapeOf({ space, start, period }: Orbit): string {
  const anywhere = space.wraps || space.marginOf(boxOf(start)) > period;
  return anywhere ? `${period} ${normalised(start).join()}` : `at ${start.join()}`;
}
