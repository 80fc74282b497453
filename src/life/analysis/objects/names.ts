import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { readPattern } from '../../formats/read';
import { library, type LibraryEntry } from '../../library/library';
import { populationOfEntry, readEntry } from '../../library/read-entry';
import { ORIGIN } from '../../patterns/geometry';
import { boundsOf, populationOf } from '../../patterns/pattern';
import type { Universe } from '../../patterns/universe';
import { UNBOUNDED } from '../../rules/edges';
import { LIFE } from '../../rules/life';
import type { LifeLikeRule } from '../../rules/rule';
import { COMMON_NAMES, nameOfApgcode } from '../common-names';
import { listCells } from './cells';
import { trace } from './orbit';
import { Space } from './space';
import { likenessOf } from './species';
import { shapeKey, symmetriesOf } from './symmetry';

export { nameOfApgcode } from '../common-names';

interface Named {
  readonly name: string;
  /** Null for what is not periodic. */
  readonly period: number | null;
  /** That of a still life, or of the start of what is not periodic. */
  readonly population?: number;
  read(): Task<Universe>;
}

/** More than any entry has. */
const MAX_CELLS = 5000;

function namedBy(entry: LibraryEntry): Named {
  const { name, claim } = entry;
  const read = (): Task<Universe> => readEntry(entry);
  if (claim.kind === 'still-life') return { name, period: 1, population: claim.population, read };
  const isPeriodic = claim.kind === 'oscillator' || claim.kind === 'spaceship';
  if (isPeriodic) return { name, period: claim.period, read };
  return { name, period: null, population: populationOfEntry(entry), read };
}

function namedAs([apgcode, name]: [string, string]): Named[] {
  const [, kind, figure] = /^x(.)(\d+)/.exec(apgcode) ?? [];
  function* read(): Task<Universe> {
    return (yield* readPattern(apgcode)).universe;
  }
  if (kind === 's') return [{ name, period: 1, population: Number(figure), read }];
  return kind ? [{ name, period: Number(figure), read }] : [];
}

let listed: readonly Named[] | undefined;

/** The common objects come first, since they are the likeliest. */
const catalogue = (): readonly Named[] =>
  (listed ??= [...Object.entries(COMMON_NAMES).flatMap(namedAs), ...library().map(namedBy)]);

interface Worked {
  readonly rule: LifeLikeRule;
  /** The likeness of a periodic entry, and the shape of any other. */
  readonly key: string;
}

/** An entry is only run when something might be it, since running all would slow every start. */
const worked = new Map<Named, Worked | null>();

function* workOut(named: Named): Task<Worked | null> {
  const { rule, pattern } = yield* named.read();
  if (rule.kind !== 'life-like') return null;
  const budget = new WorkBudget();
  const cells = yield* listCells(pattern, ORIGIN);
  const limits = { period: Infinity, work: Infinity, population: MAX_CELLS };
  const orbit =
    named.period && (yield* trace(new Space(rule, UNBOUNDED, 0), cells, limits, budget));
  const key = orbit ? (yield* likenessOf(orbit, budget)).key : shapeKey(cells, symmetriesOf(rule));
  return { rule, key };
}

function* nameAmong(
  candidates: readonly Named[],
  rule: LifeLikeRule,
  key: string,
): Task<string | null> {
  for (const named of candidates) {
    if (!worked.has(named)) worked.set(named, yield* workOut(named));
    const entry = worked.get(named);
    if (entry?.key === key && sameRule(entry.rule, rule)) return named.name;
  }
  return null;
}

export const sameRule = (a: LifeLikeRule, b: LifeLikeRule): boolean =>
  a.states === b.states && a.table.every((result, block) => result === b.table[block]);

/** An object that has the shape, period and speed of one of Life's has its name in any rule. */
export function* nameOfObject(
  rule: LifeLikeRule,
  likenessKey: string,
  apgcode?: string | null,
): Task<string | null> {
  // This spares running any entry for nearly every object that a soup leaves.
  const commonName = apgcode && sameRule(rule, LIFE) && nameOfApgcode(apgcode);
  if (commonName) return commonName;
  // A likeness starts with the period, and ends with three numbers for each cell.
  const period = parseInt(likenessKey);
  const size = likenessKey.split(',').length / 3;
  const candidates = catalogue().filter(
    (named) => named.period === period && (named.population ?? size) === size,
  );
  return (
    (yield* nameAmong(candidates, rule, likenessKey)) ??
    (yield* nameAmong(candidates, LIFE, likenessKey))
  );
}

/** The name of a gun, puffer or methuselah that stands as in the library, turned any way. */
export function* nameOfStart({ rule, pattern }: Universe<LifeLikeRule>): Task<string | null> {
  const bounds = boundsOf(pattern);
  const size = Number(populationOf(pattern));
  const candidates = catalogue().filter((named) => !named.period && named.population === size);
  if (!bounds || candidates.length === 0) return null;
  const shape = shapeKey(yield* listCells(pattern, bounds), symmetriesOf(rule));
  return yield* nameAmong(candidates, rule, shape);
}
