import type { Task } from '../../life/common/task';
import { Searcher } from '../../life/search/searcher';
import { differenceOf, type SearchSpec, type Tally } from '../../life/search/tally';
import type { SweepSpec, Trial } from '../../life/sweep/plan';
import type { TrialResult } from '../../life/sweep/report';
import { runTrial } from '../../life/sweep/run-trial';

/** A batch of work that any thread can do. */
export type Job =
  | {
      readonly kind: 'soups';
      readonly spec: SearchSpec;
      readonly from: number;
      readonly soups: number;
    }
  | {
      readonly kind: 'trials';
      readonly spec: Omit<SweepSpec, 'densities'>;
      readonly trials: readonly Trial[];
    };

export type ResultOf<Kind extends Job> = Kind['kind'] extends 'soups' ? Tally : TrialResult[];

let searcher: Searcher | undefined;

/** This thread's searcher, which keeps what it has learnt from one job to the next. */
export function searcherFor(spec: SearchSpec): Searcher {
  if (!searcher || differenceOf(searcher.spec, spec)) searcher = new Searcher(spec);
  return searcher;
}

export function* doJob(job: Job): Task<Tally | TrialResult[]> {
  if (job.kind === 'soups') return yield* searcherFor(job.spec).search(job.from, job.soups);
  const results: TrialResult[] = [];
  for (const trial of job.trials) {
    results.push(yield* runTrial(job.spec, trial));
    yield;
  }
  return results;
}
