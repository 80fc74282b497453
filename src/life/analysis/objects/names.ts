import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { readPattern } from '../../formats/read';
import { LIBRARY } from '../../library/library';
import { readEntry } from '../../library/read-entry';
import { ORIGIN } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { LIFE } from '../../rules/parse-rule';
import type { Rule } from '../../rules/rule';
import { COMMON_NAMES } from '../common-names';
import { listCells } from './cells';
import { trace } from './orbit';
import { Space } from './space';
import { likenessOf } from './species';
import { shapeKey, symmetriesOf } from './symmetry';

export { nameOfApgcode } from '../common-names';

interface Named {
  readonly name: string;
  readonly rule: Rule;
  /** The likeness of a periodic entry, and the shape of any other. */
  readonly key: string;
}

const PERIODIC_CLAIMS = ['still-life', 'oscillator', 'spaceship'];
/** More than any entry has. */
const MAX_CELLS = 1000;

let catalogue: readonly Named[] | undefined;

function* keyOf({ rule, pattern }: Universe, periodic: boolean): Task<string> {
  const budget = new WorkBudget();
  const cells = yield* listCells(pattern, ORIGIN);
  const limits = { period: Infinity, work: Infinity, population: MAX_CELLS };
  const orbit = periodic && (yield* trace(new Space(rule, UNBOUNDED, 0), cells, limits, budget));
  return orbit ? (yield* likenessOf(orbit, budget)).key : shapeKey(cells, symmetriesOf(rule));
}

function* namedByLibrary(): Task<readonly Named[]> {
  if (catalogue) return catalogue;
  const named: Named[] = [];
  for (const entry of LIBRARY) {
    const universe = yield* readEntry(entry);
    const key = yield* keyOf(universe, PERIODIC_CLAIMS.includes(entry.claim.kind));
    named.push({ name: entry.name, rule: universe.rule, key });
  }
  for (const [apgcode, name] of Object.entries(COMMON_NAMES)) {
    if (!apgcode.startsWith('x')) continue;
    const { universe } = yield* readPattern(apgcode);
    named.push({ name, rule: LIFE, key: yield* keyOf(universe, true) });
  }
  return (catalogue = named);
}

export const sameRule = (a: Rule, b: Rule): boolean =>
  a.states === b.states && a.table.every((result, block) => result === b.table[block]);

/** An object that has the shape, period and speed of one of Life's has its name in any rule. */
export function* nameOfObject(rule: Rule, likenessKey: string): Task<string | null> {
  const alike = (yield* namedByLibrary()).filter(({ key }) => key === likenessKey);
  const own = alike.find((named) => sameRule(named.rule, rule));
  return (own ?? alike.find((named) => sameRule(named.rule, LIFE)))?.name ?? null;
}

/** The name of a gun, puffer or methuselah that stands as in the library, turned any way. */
export function* nameOfStart({ rule, pattern }: Universe): Task<string | null> {
  const bounds = boundsOf(pattern);
  if (!bounds || populationOf(pattern) > MAX_CELLS) return null;
  const shape = shapeKey(yield* listCells(pattern, bounds), symmetriesOf(rule));
  const named = yield* namedByLibrary();
  return named.find((entry) => entry.key === shape && sameRule(entry.rule, rule))?.name ?? null;
}
