import { ThreadPool, type Helper } from '../life/threads/thread-pool';
import type { Job } from './jobs/job';

/** The threads of a platform. None may keep a process alive once its work is done. */
export interface Threads {
  /** How many cores this process may use. */
  readonly cores: number;
  startHelper(): Helper;
  /** Starts a thread that does one job at a time, until the signal aborts. */
  startWorker(signal: AbortSignal): (job: Job) => Promise<unknown>;
}

type Provider = () => Promise<Threads | undefined>;

let provider: Provider | undefined;
let provided: ReturnType<Provider> | undefined;

/** Without this, the calling thread does all the work. The provider is first asked when there is work. */
export function provideThreads(given: Provider): void {
  provider = given;
}

export const platformThreads = async (): ReturnType<Provider> => (provided ??= provider?.());

/** Boards share their helpers, so that a thousand boards do not start a thousand threads. */
const pools = new Map<number, ThreadPool>();

export async function poolOf(count?: number): Promise<ThreadPool | undefined> {
  const threads = count === 1 ? undefined : await platformThreads();
  if (!threads || (count ??= threads.cores) < 2) return undefined;
  if (!pools.has(count)) pools.set(count, new ThreadPool(threads.startHelper, count));
  return pools.get(count);
}
