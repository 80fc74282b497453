import type { Task } from '../../life/common/task';
import type { SearchSpec, Tally } from '../../life/search/tally';
import type { SweepSpec, Trial } from '../../life/sweep/plan';
import type { TrialResult } from '../../life/sweep/report';
import { runTrial } from '../../life/sweep/run-trial';

export interface SoupsJob {
  readonly kind: 'soups';
  readonly spec: SearchSpec;
  readonly from: number;
  readonly soups: number;
}

export interface TrialsJob {
  readonly kind: 'trials';
  readonly spec: Omit<SweepSpec, 'densities'>;
  readonly trials: readonly Trial[];
}

/** A batch of work that any thread can do. */
export type Job = SoupsJob | TrialsJob;

export type ResultOf<Kind extends Job> = Kind extends SoupsJob ? Tally : TrialResult[];

export function* runTrials({ spec, trials }: TrialsJob): Task<TrialResult[]> {
  const results: TrialResult[] = [];
  for (const trial of trials) {
    results.push(yield* runTrial(spec, trial));
    yield;
  }
  return results;
}
