import { LifeError } from '../errors/life-error';
import { joinRanges, overlapOf, type Range } from './ranges';
import type { SymmetryName } from './symmetries';

export const DEFAULT_PREFIX = 'k_';
export const MAX_SAMPLES = 5;

/** Which soups are meant. A soup's seed is the prefix followed by its number. */
export interface SearchSpec {
  readonly rule: string;
  readonly symmetry: SymmetryName;
  readonly prefix: string;
}

export interface ObjectTally {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
  /** The lowest numbers of soups that hold it, so that no order of searching changes them. */
  readonly samples: readonly number[];
}

export interface GrowingSoup {
  readonly soup: number;
  readonly apgcode: string;
}

/** What some soups came to, as plain data. The rule has its canonical spelling. */
export interface Tally extends SearchSpec {
  /** The soups that are counted, in order. */
  readonly ranges: readonly Range[];
  /** The commonest first. */
  readonly objects: readonly ObjectTally[];
  readonly growing: readonly GrowingSoup[];
  readonly unsettled: readonly number[];
}

export const seedOf = ({ prefix }: Pick<SearchSpec, 'prefix'>, soup: number): string =>
  `${prefix}${soup}`;

export function emptyTally({ rule, symmetry, prefix }: SearchSpec): Tally {
  return { rule, symmetry, prefix, ranges: [], objects: [], growing: [], unsettled: [] };
}

/** The first thing in which two searches differ. */
export const differenceOf = (a: SearchSpec, b: SearchSpec): keyof SearchSpec | undefined =>
  (['rule', 'symmetry', 'prefix'] as const).find((field) => a[field] !== b[field]);

export const commonestFirst = (a: ObjectTally, b: ObjectTally): number =>
  b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1);

const ascending = (a: number, b: number): number => a - b;

/** The same in any order and grouping. Refuses tallies of different searches, or that share a soup. */
export function addTallies(a: Tally, b: Tally): Tally {
  const field = differenceOf(a, b);
  if (field) throw new LifeError('searches-differ', { field, one: a[field], other: b[field] });
  const overlap = overlapOf(a.ranges, b.ranges);
  if (overlap) {
    const first = seedOf(a, overlap[0]);
    throw new LifeError('searches-overlap', { first, last: seedOf(a, overlap[1] - 1) });
  }
  const objects = new Map(a.objects.map((row) => [row.apgcode, row]));
  for (const row of b.objects) {
    const known = objects.get(row.apgcode);
    objects.set(row.apgcode, known ? addRows(known, row) : row);
  }
  return {
    ...emptyTally(a),
    ranges: joinRanges([...a.ranges, ...b.ranges]),
    objects: [...objects.values()].sort(commonestFirst),
    growing: a.growing.concat(b.growing).sort((one, other) => one.soup - other.soup),
    unsettled: a.unsettled.concat(b.unsettled).sort(ascending),
  };
}

function addRows(a: ObjectTally, b: ObjectTally): ObjectTally {
  return {
    apgcode: a.apgcode,
    name: a.name ?? b.name,
    count: a.count + b.count,
    samples: a.samples.concat(b.samples).sort(ascending).slice(0, MAX_SAMPLES),
  };
}
