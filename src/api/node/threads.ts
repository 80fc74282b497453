import { once } from 'node:events';
import { MAX_THREADS } from '../../life/common/limits';
import { LifeError, type ErrorCode } from '../../life/errors/life-error';
import type { Result } from '../../life/errors/result';
import type { Threads } from '../threads';

/** A thread needs no environment, and starts sooner without. */
const BARE = { env: {}, execArgv: [] };

/** Takes the paths of the built `helper.ts` and `worker.ts`. */
export async function nodeThreads(helperScript: string, workerScript: string): Promise<Threads> {
  const { availableParallelism } = await import('node:os');
  const { Worker } = await import('node:worker_threads');
  return {
    cores: Math.min(MAX_THREADS, availableParallelism()),
    startHelper() {
      const helper = new Worker(helperScript, { ...BARE, stdout: true, stderr: true });
      // The pool notices if a helper fails.
      helper.on('error', () => undefined).unref();
      return helper;
    },
    startWorker(signal) {
      const worker = new Worker(workerScript, BARE);
      // Each thread has a signal of its own, since Node warns of more than ten listeners to one.
      const own = AbortSignal.any([signal]);
      own.addEventListener('abort', () => void worker.terminate());
      return async (job) => {
        worker.postMessage(job);
        const [result] = (await once(worker, 'message', { signal: own })) as [Result<unknown>];
        if (result.ok) return result.value;
        throw new LifeError<ErrorCode>(result.error.code, result.error.params as never);
      };
    },
  };
}
