import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Build } from '../../../../life/lessons/lesson';
import { describeBuild } from '../../../../life/lessons/words';
import type { Feedback } from '../../../../workers/protocol/lessons';
import { Board } from '../../../board/board';
import { Notices } from '../../../core/notices';
import { LessonJobs } from '../lesson-jobs';
import { Verdict } from '../verdict';
import { StepTask } from './step-task';

@Component({
  selector: 'lw-build-step',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, Verdict],
  template: `
    <p class="quiet">{{ demand() }}</p>
    <div class="row pinned"><button matButton="filled" (click)="check()">Check</button></div>
    <lw-task-verdict [of]="feedback()" />
  `,
  styleUrl: '../task.scss',
})
export class BuildStep extends StepTask {
  readonly task = input.required<Build>();
  private readonly board = inject(Board);
  private readonly jobs = inject(LessonJobs);
  private readonly notices = inject(Notices);
  protected readonly demand = computed(() => describeBuild(this.task()));
  /** An edit ends it. */
  protected readonly feedback = linkedSignal<unknown, Feedback | null>({
    source: this.board.simulation.edits,
    computation: () => null,
  });

  protected async check(): Promise<void> {
    const packed = (await this.board.simulation.query({ type: 'pack' }))?.packed;
    if (!packed) return;
    const ask = { packed, task: this.task(), board: this.visit.step.board };
    const feedback = this.notices.unwrap(await this.jobs.run({ type: 'judge-build', ...ask }));
    this.feedback.set(feedback ?? null);
    if (feedback?.isRight) this.succeed();
  }
}
