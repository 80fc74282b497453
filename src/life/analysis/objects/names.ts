import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { LIBRARY } from '../../library/library';
import { readEntry } from '../../library/read-entry';
import { ORIGIN } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { LIFE } from '../../rules/life';
import type { LifeLikeRule } from '../../rules/rule';
import { listCells } from './cells';
import { trace } from './orbit';
import { Space } from './space';
import { likenessOf } from './species';
import { shapeKey, symmetriesOf } from './symmetry';

interface Named {
  readonly name: string;
  readonly rule: LifeLikeRule;
  /** The likeness of a periodic entry, and the shape of any other. */
  readonly key: string;
}

const PERIODIC_CLAIMS = ['still-life', 'oscillator', 'spaceship'];
/** More than any entry has. */
const MAX_CELLS = 1000;

let catalogue: readonly Named[] | undefined;

function* namedByLibrary(): Task<readonly Named[]> {
  if (catalogue) return catalogue;
  const named: Named[] = [];
  const budget = new WorkBudget();
  for (const entry of LIBRARY) {
    const { rule, pattern } = yield* readEntry(entry);
    if (rule.kind !== 'life-like') continue;
    const cells = yield* listCells(pattern, ORIGIN);
    const limits = { period: Infinity, work: Infinity, population: MAX_CELLS };
    const orbit =
      PERIODIC_CLAIMS.includes(entry.claim.kind) &&
      (yield* trace(new Space(rule, UNBOUNDED, 0), cells, limits, budget));
    const key = orbit
      ? (yield* likenessOf(orbit, budget)).key
      : shapeKey(cells, symmetriesOf(rule));
    named.push({ name: entry.name, rule, key });
  }
  return (catalogue = named);
}

const sameRule = (a: LifeLikeRule, b: LifeLikeRule): boolean =>
  a.states === b.states && a.table.every((result, block) => result === b.table[block]);

/** An object that has the shape, period and speed of one of Life's has its name in any rule. */
export function* nameOfObject(rule: LifeLikeRule, likenessKey: string): Task<string | null> {
  const alike = (yield* namedByLibrary()).filter(({ key }) => key === likenessKey);
  const own = alike.find((named) => sameRule(named.rule, rule));
  return (own ?? alike.find((named) => sameRule(named.rule, LIFE)))?.name ?? null;
}

/** The name of a gun, puffer or methuselah that stands as in the library, turned any way. */
export function* nameOfStart({ rule, pattern }: Universe<LifeLikeRule>): Task<string | null> {
  const bounds = boundsOf(pattern);
  if (!bounds || populationOf(pattern) > MAX_CELLS) return null;
  const shape = shapeKey(yield* listCells(pattern, bounds), symmetriesOf(rule));
  const named = yield* namedByLibrary();
  return named.find((entry) => entry.key === shape && sameRule(entry.rule, rule))?.name ?? null;
}
