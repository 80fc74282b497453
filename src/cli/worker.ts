// A worker thread of `search` and `sweep`.
import { parentPort } from 'node:worker_threads';
import { finish } from '../life/common/task';
import { attempt } from '../life/errors/result';
import '../life/families/families';
import { doJob, type Job } from './jobs/job';

parentPort?.on('message', (job: Job) => parentPort?.postMessage(attempt(() => finish(doJob(job)))));
