import { DestroyRef, inject, signal } from '@angular/core';
import type { Result } from '../../../life/errors/result';
import type { Job, Jobs, JobsApi } from '../../../workers/protocol/jobs-api';
import { Supervisor } from './supervisor';
import { WORKERS } from './workers';

const PROGRESS_MS = 150;

/**
 * Runs one job at a time in a worker of its own. Create it in an injection context: the worker
 * starts with the first job, and ends with its owner.
 */
export class JobRunner {
  readonly busy = signal(false);
  readonly share = signal<number | null>(null);
  private readonly worker = new Supervisor<JobsApi>(inject(WORKERS).jobs);
  private poll?: ReturnType<typeof setInterval>;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.worker.close());
  }

  /** Cancels the job before, if it is still going. */
  async run<Type extends keyof Jobs>(job: Job<Type>): Promise<Result<Jobs[Type]['answer']>> {
    if (this.busy()) this.cancel();
    const poll = (this.poll = setInterval(async () => {
      const share = await this.worker.call((jobs) => jobs.progress());
      if (typeof share === 'number') this.share.set(share);
    }, PROGRESS_MS));
    this.busy.set(true);
    this.share.set(null);
    const result = await this.worker.call((jobs) => jobs.run(job));
    clearInterval(poll);
    if (poll === this.poll) this.busy.set(false);
    return result as Result<Jobs[Type]['answer']>;
  }

  cancel(): void {
    this.worker.stop();
  }
}
