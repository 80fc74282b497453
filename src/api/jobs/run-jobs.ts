import type { Task } from '../../life/common/task';
import { drive } from '../drive';
import { platformThreads } from '../threads';
import type { Job, ResultOf } from './job';

/** Long enough that handing out a batch costs nothing, and short enough that little is lost at a stop. */
const BATCH_MS = 200;

/** Many items that can be done in any order, such as soups. */
export interface Workload<Kind extends Job> {
  /** How many have not been taken yet. */
  readonly left: () => number;
  /** A job of at most so many. */
  readonly take: (most: number) => Kind;
  /** Does a job on the calling thread. */
  readonly doHere: (job: Kind) => Task<ResultOf<Kind>>;
  readonly add: (result: ResultOf<Kind>) => void;
  /** Runs while the workers start, and may refuse the work by throwing. No result is added before it ends. */
  readonly check?: Task<void>;
}

/** Does a workload on some threads, the calling one among them. Ends early, and quietly, on `stop`. */
export async function runJobs<Kind extends Job>(
  work: Workload<Kind>,
  wanted: number | undefined,
  stop?: AbortSignal,
): Promise<void> {
  const threads = await platformThreads();
  if (stop?.aborted) return;
  const count = threads ? Math.min(wanted ?? threads.cores, work.left()) : 1;
  const ending = new AbortController();
  const { signal } = ending;
  stop?.addEventListener('abort', () => ending.abort(), { signal });

  const keepBusy = async (thread: (job: Kind) => Promise<unknown>): Promise<void> => {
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
    const all = [(job: Kind): Promise<unknown> => drive(work.doHere(job), { signal })];
    while (threads && all.length < count) all.unshift(threads.startWorker(signal));
    if (work.check) await drive(work.check, { signal });
    await Promise.all(all.map(keepBusy));
  } catch (error) {
    if (!stop?.aborted) throw error;
  } finally {
    ending.abort();
  }
}
