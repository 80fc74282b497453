import { Injectable } from '@angular/core';
import { CANCELLED, type Result } from '../../../life/errors/result';
import type { Job, Jobs } from '../../../workers/protocol/jobs-api';
import { JobRunner } from './job-runner';

interface Turn {
  /** Someone waits for it, so it goes before all that have not started. */
  readonly isUrgent?: boolean;
  /** Asked when its turn comes. */
  readonly isWanted?: () => boolean;
}

/** Runs short jobs one after another, in a worker that the whole page shares. */
@Injectable({ providedIn: 'root' })
export class JobQueue {
  private readonly jobs = new JobRunner();
  private readonly waiting: (() => Promise<void>)[] = [];
  private isWorking = false;

  run<Type extends keyof Jobs>(
    job: Job<Type>,
    { isUrgent = false, isWanted = () => true }: Turn = {},
  ): Promise<Result<Jobs[Type]['answer']>> {
    return new Promise((resolve) => {
      const start = async (): Promise<void> =>
        resolve(isWanted() ? await this.jobs.run<Type>(job) : CANCELLED);
      if (isUrgent) this.waiting.unshift(start);
      else this.waiting.push(start);
      if (!this.isWorking) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (let start; (start = this.waiting.shift());) await start();
    this.isWorking = false;
  }
}
