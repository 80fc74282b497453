import { inject, Injectable, signal } from '@angular/core';
import { quote } from '../../../life/errors/life-error';
import {
  NO_PROGRESS,
  Progress,
  progressKey,
  withWork,
  workIn,
  type StepWork,
} from '../../../life/lessons/progress';
import type { CheckedLesson } from '../../../workers/protocol/lessons';
import { Notices } from '../../core/notices';
import { readStored, writeStored } from './stored';

const NOT_STORED = 'Your progress is not being saved: the browser’s storage is full or blocked.';

/** What the student has done in each lesson. */
@Injectable({ providedIn: 'root' })
export class ProgressStore {
  private readonly notices = inject(Notices);
  /** What storage has not taken, by title. It is a new map after every change. */
  private readonly unstored = signal(new Map<string, Progress>());

  /** Storage is read each time, so that what another window has done stays. */
  of({ lesson: { title } }: CheckedLesson): Progress {
    return (
      this.unstored().get(title) ?? readStored(progressKey(title), Progress).value ?? NO_PROGRESS
    );
  }

  tally(checked: CheckedLesson): { done: number; tasks: number } {
    const progress = this.of(checked);
    const tasks = checked.digests.filter((_, at) => checked.lesson.steps[at].task);
    return {
      done: tasks.filter((digest) => workIn(progress, digest).done).length,
      tasks: tasks.length,
    };
  }

  moveTo(checked: CheckedLesson, at: string | undefined): void {
    this.store(checked, { ...this.of(checked), at });
  }

  note(checked: CheckedLesson, digest: string, work: StepWork): void {
    this.store(checked, withWork(this.of(checked), digest, work));
  }

  forget({ lesson: { title } }: CheckedLesson): void {
    writeStored(progressKey(title), null);
    this.hold(title, null);
  }

  private store({ lesson: { title } }: CheckedLesson, progress: Progress): void {
    const key = progressKey(title);
    const { fault } = readStored(key, Progress);
    const isStored = !fault && writeStored(key, progress);
    if (!isStored && !this.unstored().has(title)) {
      const kept = `Your stored progress in ${quote(title)} ${fault}. It is left as it is, and what you do now is not saved.`;
      this.notices.raise({ text: fault ? kept : NOT_STORED });
    }
    this.hold(title, isStored ? null : progress);
  }

  private hold(title: string, progress: Progress | null): void {
    const unstored = new Map(this.unstored());
    if (progress) unstored.set(title, progress);
    else unstored.delete(title);
    this.unstored.set(unstored);
  }
}
