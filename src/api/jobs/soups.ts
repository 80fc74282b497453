import type { Task } from '../../life/common/task';
import { LifeError } from '../../life/errors/life-error';
import { countIn, missingFrom, type Range } from '../../life/search/ranges';
import type { Searcher } from '../../life/search/searcher';
import { addTallies, type Tally } from '../../life/search/tally';
import type { SoupsJob } from './job';
import type { Workload } from './run-jobs';

/** Twice this is still exact as a number. */
export const MAX_SOUPS = 10 ** 15;
/** A search of up to this many soups is run under any rule, so that one can look at those that explode. */
const MAX_EXPLODING = 100;

/** The soups of a range that a tally lacks. `onTally` gets that tally as it grows. */
export function soupsIn(
  searcher: Searcher,
  wanted: Range,
  tally: Tally,
  onTally: (tally: Tally) => void,
): Workload<SoupsJob> {
  const ranges = missingFrom(wanted, tally.ranges);
  return {
    left: () => countIn(ranges),
    take(most) {
      const [from, until] = ranges[0];
      const soups = Math.min(most, until - from);
      if (from + soups < until) ranges[0] = [from + soups, until];
      else ranges.shift();
      return { kind: 'soups', spec: searcher.spec, from, soups };
    },
    doHere: ({ from, soups }) => searcher.search(from, soups),
    add: (batch) => onTally((tally = addTallies(tally, batch))),
    check: countIn([wanted]) > MAX_EXPLODING ? refuseExploding(searcher) : undefined,
  };
}

function* refuseExploding(searcher: Searcher): Task<void> {
  if (!(yield* searcher.explodes())) return;
  throw new LifeError('search-explodes', { text: searcher.spec.rule, limit: MAX_EXPLODING });
}
