// A worker thread of a search or a sweep.
import { parentPort } from 'node:worker_threads';
import { finish } from '../../life/common/task';
import { attempt } from '../../life/errors/result';
import '../../life/families/families';
import { Searcher } from '../../life/search/searcher';
import { runTrials, type Job } from '../jobs/job';

/** A worker serves one search, and its searcher keeps what it has learnt from job to job. */
let searcher: Searcher | undefined;

function doJob(job: Job): unknown {
  if (job.kind === 'trials') return finish(runTrials(job));
  return finish((searcher ??= new Searcher(job.spec)).search(job.from, job.soups));
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(attempt(() => doJob(job))));
