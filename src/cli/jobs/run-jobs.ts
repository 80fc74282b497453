import { once } from 'node:events';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { MAX_THREADS } from '../../life/common/limits';
import { LifeError, type ErrorCode } from '../../life/errors/life-error';
import type { Result } from '../../life/errors/result';
import { doJob, type Job, type ResultOf } from './job';

/** Long enough that handing out a batch costs nothing, and short enough that little is lost at a stop. */
const BATCH_MS = 200;
/** How long the main thread works before it hands out batches and looks for signals. */
const SLICE_MS = 2;

/** Many items that can be done in any order, such as soups. */
export interface Workload<Kind extends Job> {
  /** How many have not been taken yet. */
  readonly left: () => number;
  /** A job of at most so many. */
  readonly take: (most: number) => Kind;
  readonly add: (result: ResultOf<Kind>) => void;
  /** Runs while the workers start, and may refuse the work by throwing. No result is added before it ends. */
  readonly check?: () => void;
}

type Thread = (job: Job) => Promise<unknown>;

/** Does a workload on some threads, the main one among them. Ends early, and quietly, on `stop`. */
export async function runJobs<Kind extends Job>(
  work: Workload<Kind>,
  threads: number | undefined,
  stop: AbortSignal,
): Promise<void> {
  const cores = Math.min(MAX_THREADS, (await import('node:os')).availableParallelism());
  const count = Math.min(threads ?? cores, work.left());
  const ending = new AbortController();
  const signal = AbortSignal.any([stop, ending.signal]);

  const keepBusy = async (thread: Thread): Promise<void> => {
    for (let size = 1; work.left() > 0 && !signal.aborted;) {
      const start = performance.now();
      // Batches shrink towards the end, so that all threads finish together.
      const job = work.take(Math.min(size, Math.ceil(work.left() / (2 * count))));
      work.add((await thread(job)) as ResultOf<Kind>);
      const fitting = Math.ceil((size * BATCH_MS) / (performance.now() - start));
      size = Math.min(4 * size, fitting, work.left());
    }
  };
  try {
    const others: Thread[] = [];
    while (others.length < count - 1) others.push(await workerThread(signal));
    work.check?.();
    await Promise.all([...others, mainThread(signal)].map(keepBusy));
  } catch (error) {
    if (!stop.aborted) throw error;
  } finally {
    ending.abort();
  }
}

function mainThread(signal: AbortSignal): Thread {
  let sliceEnd = 0;
  return async (job) => {
    for (const task = doJob(job); ;) {
      if (performance.now() > sliceEnd) {
        await setImmediate();
        signal.throwIfAborted();
        sliceEnd = performance.now() + SLICE_MS;
      }
      const step = task.next();
      if (step.done) return step.value;
    }
  };
}

async function workerThread(signal: AbortSignal): Promise<Thread> {
  const { Worker } = await import('node:worker_threads');
  // A worker needs no environment, and starts sooner without.
  const worker = new Worker(join(__dirname, 'worker.cjs'), { env: {}, execArgv: [] });
  // Each thread has a signal of its own, since Node warns of more than ten listeners to one.
  const own = AbortSignal.any([signal]);
  own.addEventListener('abort', () => void worker.terminate());
  return async (job) => {
    worker.postMessage(job);
    const [result] = (await once(worker, 'message', { signal: own })) as [Result<unknown>];
    if (result.ok) return result.value;
    throw new LifeError<ErrorCode>(result.error.code, result.error.params as never);
  };
}
