import { countIn } from '../life/search/ranges';
import { reportOf } from '../life/search/report';
import { Searcher } from '../life/search/searcher';
import { SYMMETRIES } from '../life/search/symmetries';
import { DEFAULT_PREFIX, emptyTally } from '../life/search/tally';
import * as is from './arguments';
import { runJobs } from './jobs/run-jobs';
import { MAX_SOUPS, soupsIn } from './jobs/soups';
import type { SearchOptions, SearchResult } from './types';

/** Runs seeded soups until they settle, and counts their objects, as `search --json` does. */
export async function search(options: SearchOptions): Promise<SearchResult> {
  const given = is.optionsIn(options, {
    soups: is.between(1, MAX_SOUPS),
    prefix: is.text,
    from: is.between(0, MAX_SOUPS),
    symmetry: is.oneOf(SYMMETRIES),
    rule: is.text,
    threads: is.threads,
  });
  const { soups, from = 0, rule = 'B3/S23', symmetry = 'C1', prefix = DEFAULT_PREFIX } = given;
  if (!soups) throw is.invalid('soups', 'the number of soups to search', soups);
  const searcher = new Searcher({ rule, symmetry, prefix });
  let total = emptyTally(searcher.spec);
  const work = soupsIn(searcher, [from, from + soups], total, (tally) => {
    total = tally;
    given.onProgress?.(countIn(tally.ranges) / soups);
  });
  await runJobs(work, given.threads, given.signal);
  given.signal?.throwIfAborted();
  return reportOf(total);
}
