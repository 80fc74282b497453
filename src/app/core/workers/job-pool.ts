import { DestroyRef, inject } from '@angular/core';
import { CANCELLED, type Failure, type Result } from '../../../life/errors/result';
import type { Job, Jobs, JobsApi } from '../../../workers/protocol/jobs-api';
import { Cores, type BoardLoad } from '../cores';
import { Supervisor } from './supervisor';
import { WORKERS } from './workers';

/** A batch takes about this long, so that a core which the page needs is soon free. */
const BATCH_MS = 100;
const IDLE_MS = 200;

/** Work that comes in batches, which may end in any order. */
export interface Batches<Type extends keyof Jobs> {
  /** A job for at most `size` items. Null when none are left to hand out. */
  next(size: number): Job<Type> | null;
  done(answer: Jobs[Type]['answer']): void;
}

/**
 * Runs batches in workers of its own, on as many cores as the page can spare at each moment.
 * Create it in an injection context.
 */
export class JobPool {
  private readonly startWorker = inject(WORKERS).jobs;
  private readonly cores = inject(Cores);
  private workers: Supervisor<JobsApi>[] = [];

  constructor(private readonly boardLoad: () => BoardLoad) {
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  /** Ends the work before it. Resolves to null when all is done, or to why it ended early. */
  async run<Type extends keyof Jobs>(batches: Batches<Type>): Promise<Failure | null> {
    this.stop();
    const workers = Array.from(
      { length: this.cores.most() },
      () => new Supervisor<JobsApi>(this.startWorker),
    );
    this.workers = workers;
    let failure: Failure | null = null;
    let isHandedOut = false;

    const work = async (worker: Supervisor<JobsApi>, place: number): Promise<void> => {
      for (let size = 1; !isHandedOut && !failure && workers === this.workers;) {
        if (place >= this.cores.forBackground(this.boardLoad())) {
          await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
          continue;
        }
        const job = batches.next(size);
        isHandedOut = !job;
        if (!job) return;
        const began = performance.now();
        const result = (await worker.call((jobs) => jobs.run(job))) as Result<Jobs[Type]['answer']>;
        if (workers !== this.workers) return;
        if (result.ok) batches.done(result.value);
        else failure ??= result;
        const fitting = (size * BATCH_MS) / Math.max(1, performance.now() - began);
        size = Math.ceil(Math.min(2 * size, fitting));
      }
    };
    await Promise.all(workers.map(work));
    if (workers !== this.workers) return CANCELLED;
    this.stop();
    return failure;
  }

  /** The batches in progress are lost. */
  stop(): void {
    for (const worker of this.workers) worker.close();
    this.workers = [];
  }
}
