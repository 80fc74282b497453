import { DestroyRef, inject, signal } from '@angular/core';
import { wrap, type Remote } from 'comlink';
import type { Job, Jobs, JobsApi } from '../../workers/protocol/jobs-api';
import { CANCELLED, type Result } from '../../life/errors/result';
import { WORKERS, type WorkerHandle } from '../workers';

const PROGRESS_MS = 150;
const CRASHED = {
  ok: false,
  message: 'The background worker stopped before it had finished.',
} as const;

/**
 * Runs one job at a time in a worker of its own. Create it in an injection context: the worker
 * starts with the first job, and ends with its owner.
 */
export class JobRunner {
  readonly busy = signal(false);
  readonly share = signal<number | null>(null);
  private readonly workers = inject(WORKERS);
  private worker?: { handle: WorkerHandle; remote: Remote<JobsApi> };
  private settle?: (result: Result<never>) => void;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.cancel());
  }

  /** Cancels the job before, if it is still going. */
  run<Type extends keyof Jobs>(job: Job<Type>): Promise<Result<Jobs[Type]['answer']>> {
    if (this.settle) this.cancel();
    const { remote } = (this.worker ??= this.start());
    const poll = setInterval(
      () => remote.progress().then((share) => this.share.set(share)),
      PROGRESS_MS,
    );
    this.busy.set(true);
    this.share.set(null);
    return new Promise((resolve) => {
      const settle = (result: Result<Jobs[Type]['answer']>): void => {
        if (this.settle !== settle) return;
        clearInterval(poll);
        this.settle = undefined;
        this.busy.set(false);
        resolve(result);
      };
      this.settle = settle;
      (remote.run(job) as Promise<Result<Jobs[Type]['answer']>>).then(settle, () =>
        settle(CRASHED),
      );
    });
  }

  cancel(): void {
    this.end(CANCELLED);
  }

  private start(): NonNullable<typeof this.worker> {
    const handle = this.workers.jobs();
    handle.addEventListener('error', () => this.worker?.handle === handle && this.end(CRASHED));
    return { handle, remote: wrap<JobsApi>(handle) };
  }

  private end(result: Result<never>): void {
    this.worker?.handle.terminate();
    this.worker = undefined;
    this.settle?.(result);
  }
}
