import { inject, Injectable } from '@angular/core';
import type { Result } from '../../../life/errors/result';
import type { Job, Jobs } from '../../../workers/protocol/jobs-api';
import type { CheckedLesson, LessonSource } from '../../../workers/protocol/lessons';
import type { Board } from '../../board/board';
import { JobQueue } from '../../core/workers/job-queue';

/** The work that lessons hand to the jobs worker. Someone waits for all of it. */
@Injectable({ providedIn: 'root' })
export class LessonJobs {
  private readonly queue = inject(JobQueue);

  run<Type extends keyof Jobs>(job: Job<Type>): Promise<Result<Jobs[Type]['answer']>> {
    return this.queue.run<Type>(job, { isUrgent: true });
  }

  read(source: LessonSource): Promise<Result<CheckedLesson>> {
    return this.run({ type: 'read-lesson', source });
  }

  /** A board as it stands, in the form that a step holds. */
  async textOf({ simulation }: Board): Promise<Result<string>> {
    const taken = await simulation.client.query({ type: 'pack' });
    return taken.ok ? this.run({ type: 'step-board', packed: taken.value.packed }) : taken;
  }
}
