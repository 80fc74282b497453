import { join } from 'node:path';
import { MAX_THREADS } from '../life/common/limits';
import { ThreadPool, type Helper } from '../life/threads/thread-pool';

/** Without a number, there is a thread for each core that this process may use. */
export async function poolOf(threads?: number): Promise<ThreadPool | undefined> {
  threads ??= Math.min(MAX_THREADS, (await import('node:os')).availableParallelism());
  if (threads < 2) return undefined;
  const { Worker } = await import('node:worker_threads');
  const start = (): Helper => {
    // A helper needs no environment, and starts sooner without. The pool notices if it fails.
    const options = { env: {}, execArgv: [], stdout: true, stderr: true };
    const worker = new Worker(join(__dirname, 'helper.cjs'), options).on('error', () => undefined);
    worker.unref();
    return worker;
  };
  return new ThreadPool(start, threads);
}
