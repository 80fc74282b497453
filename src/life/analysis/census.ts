import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { populationOf } from '../patterns/pattern';
import type { Universe } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';
import type { LifeLikeRule } from '../rules/rule';
import { asLifeLike } from './families';
import { patternOf, type Cells } from './objects/cells';
import { settle, type Settled, type Unsettled } from './objects/settle';
import { Sorter, type Sort } from './objects/sorter';
import { DEFAULT_MAX_GENERATIONS, type Census, type CensusRow } from './results';
import { ENDLESS, outcomeOf } from './start/start';

export type { Census, CensusRow } from './results';

/** Most small patterns have settled by then, and need not be watched for guns. */
const FIRST_WAIT = 8192;
/** Watching a large soup would cost more than waiting for it. */
const MAX_WATCHED_CELLS = 20_000n;

function* settleUnlessEndless(
  universe: Universe<LifeLikeRule>,
  limit: number,
  maxBytes?: number,
): Task<Settled | Unsettled> {
  const isWatched =
    isUnbounded(universe.edges) && populationOf(universe.pattern) <= MAX_WATCHED_CELLS;
  const early = yield* settle(universe, isWatched ? Math.min(limit, FIRST_WAIT) : limit, maxBytes);
  if (!isWatched || early.settledAt !== null || !early.timedOut) return early;
  const outcome = yield* outcomeOf(universe, limit, maxBytes);
  return 'emitter' in outcome ? ENDLESS : outcome;
}

/** Runs a pattern until it settles, and counts its objects. Refuses one that is too large. */
export function* census(
  board: Universe,
  maxGenerations: bigint | number = DEFAULT_MAX_GENERATIONS,
  maxBytes?: number,
): Task<Census> {
  const universe = asLifeLike(board);
  if (!universe) throw new LifeError('census-unsuitable');
  const outcome = yield* settleUnlessEndless(universe, Number(maxGenerations), maxBytes);
  if (outcome.settledAt === null) return { settledAt: null, summary: outcome.summary, objects: [] };
  const { settledAt, convoys, origin, time } = outcome;

  const sorter = Sorter.of(universe.rule);
  const found = new Map<string, { sort: Omit<Sort, 'key'>; alike: Cells[] }>();
  for (const { orbits } of convoys) {
    for (const object of yield* sorter.split(orbits)) {
      const { key, ...sort } = yield* sorter.sortOf(object, time);
      const row = found.get(key) ?? { sort, alike: [] };
      found.set(key, row);
      row.alike.push(object.at(time));
    }
  }
  const objects: CensusRow[] = [];
  for (const { sort, alike } of found.values()) {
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
